"""What the screen has for the team alone: the options, the word's picture and voice, and picture answers."""

from typing import Any

from game.core.paletteduck.duck.team import ANSWERS, Answer, Answers, Options, TeamArithmetic
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import WORDS, Phase
from game.core.words import Thing, headword
from game.web.paletteduck.play import cues
from game.web.paletteduck.play.scene import Scene, read_scene
from game.web.room import Session
from game.web.shell import language, speech, storage
from game.web.shell.dom import Js, find, show_value
from game.web.shell.language import clone, number, say
from game.web.shell.scope import Scope
from game.web.words import loaded_things

OPTIONS = "paletteduck.team"


def stored_options() -> Options:
    match storage.load(OPTIONS):
        case ["easy" | "normal" | "hard" as level, bool(picture_answers)]:
            return Options(level, picture_answers)
    return Options()


class TeamPanel:
    def __init__(self, scope: Scope, root: Js, session: Session[Any, Any]) -> None:
        self._root, self._session, self._scene = root, session, read_scene(session)
        self._options, self._model = clone("team-options"), clone("team-model")
        self._row = clone("team-answers")
        self._answers = Answers()
        self._spoken: object = None
        root.toggleAttribute("data-team", True)
        find(root, "choose").append(self._options)
        find(root, "word").after(self._model)
        find(root, "guess-form").after(self._row)
        scope.listen(self._options, "change", self._choose)
        scope.listen(self._row, "click", self._answer)
        for part in (self._options, self._model):
            scope.listen(find(part, "speak"), "click", lambda _: self._speak())
        speech.follow_voice(scope, lambda has_voice: root.toggleAttribute("data-voice", has_voice))

    def show(self, scene: Scene) -> None:
        """After the cards, whose choices it gives their pictures."""
        self._scene, team, turn = scene, scene.team, scene.turn
        if not team:
            return
        levels = find(self._options, "levels")
        levels.hidden = bool(team.today or scene.standings.pictures)
        levels.querySelector(f"[value={team.options.level}]").checked = True
        find(self._options, "picture-answers").checked = team.options.picture_answers
        if turn.phase is Phase.CHOOSING and scene.secret:
            buttons = find(self._root, "choices").children
            for button, entry in zip(buttons, scene.secret.choices, strict=False):
                button.dataset.picture = self._picture(entry)
        show_value(find(self._model, "picture"), self._picture(scene.wording.entry) if scene.wording else "")
        self._model.hidden = not scene.word
        is_guessing = turn.phase is Phase.DRAWING and scene.role == "guesser"
        answers = self._session.replica.state(ANSWERS, Answers)
        self._show_answers(answers if answers and is_guessing and answers.turn == turn.id else Answers())
        self._root.toggleAttribute("data-types", is_guessing and not self._answers.keys)
        if (spoken := (turn.id, turn.phase)) != self._spoken:
            self._spoken = spoken
            if team.options.picture_answers and turn.phase is not Phase.CHOOSING and scene.word:
                self._speak()

    def _show_answers(self, answers: Answers) -> None:
        row, before, self._answers = self._row, self._answers, answers
        row.hidden = not answers.keys
        if answers.keys != before.keys:
            things = loaded_things()
            row.replaceChildren(*(_answer_button(things[key], self._language) for key in answers.keys))
        elif answers.wrong != before.wrong:
            cues.play("nobody")
        for button in row.children:
            button.disabled = button.value in answers.wrong

    def _choose(self, _: Js) -> None:
        level = self._options.querySelector("[type=radio]:checked").value
        options = Options(level, find(self._options, "picture-answers").checked)
        storage.save(OPTIONS, [options.level, options.picture_answers])
        self._session.send(options)

    def _answer(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._session.send(Answer(self._answers.turn, button.value))

    @property
    def _language(self) -> str:
        """The words', which follows the page's only when a turn has ended."""
        words = self._session.replica.state(WORDS, Words)
        return words.language if words else language.current()

    def _speak(self) -> None:
        word, secret = self._scene.word, self._scene.secret
        speech.speak([word] if word else map(headword, secret.choices if secret else ()), self._language)

    def _picture(self, entry: str) -> str:
        thing = loaded_things().find(entry, self._language)
        return thing.emoji if thing else ""


def _answer_button(thing: Thing, code: str) -> Js:
    button = clone("team-answer")
    button.value, button.textContent = thing.key, thing.emoji
    button.setAttribute("aria-label", thing.word(code))
    return button


def team_result(scene: Scene) -> Js:
    """A turn's points, with their sum behind a tap."""
    sheet, turn = clone("team-result"), scene.turn
    terms = next(
        (each.arithmetic for each in turn.awards if isinstance(each.arithmetic, TeamArithmetic)), None
    )
    points = terms.guesser_points if terms else 0
    show_value(find(sheet, "points"), points, f"+{number(points)}")
    who = "team.duck-got-it" if scene.my_turn else "team.you-got-it"
    say(find(sheet, "who"), who if terms else "team.missed")
    if terms:
        key = "team.sum.less" if terms.cost else "team.sum"
        say(find(sheet, "sum"), key, time=terms.for_time, cost=terms.cost)
    else:
        say(find(sheet, "sum"), "team.sum.none")
    return sheet
