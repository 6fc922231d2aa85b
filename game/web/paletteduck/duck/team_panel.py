"""What the screen has for the team alone: the options, the word's picture and voice, and picture answers."""

from typing import Any

from game.core.paletteduck.duck.team import ANSWERS, Answer, Answers, Options, TeamArithmetic
from game.core.paletteduck.state import Phase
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
        self._options, self._bar = clone("team-options"), clone("team-bar")
        self._answers = Answers()
        self._spoken: object = None
        root.toggleAttribute("data-team", True)
        find(root, "choose").append(self._options)
        find(root, "guess-form").after(self._bar)
        scope.listen(self._options, "change", self._choose)
        scope.listen(find(self._bar, "answers"), "click", self._answer)
        for part in (self._options, self._bar):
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
            for button, entry in zip(
                find(self._root, "choices").children, scene.secret.choices, strict=False
            ):
                button.dataset.picture = _picture(entry)
        picture = _picture(scene.wording.entry) if scene.wording else ""
        show_value(find(self._bar, "picture"), picture)
        has_model = bool(scene.word) and (scene.may_draw or turn.phase is Phase.RESULT)
        find(self._bar, "model").hidden = not has_model
        is_guessing = turn.phase is Phase.DRAWING and scene.role == "guesser"
        answers = self._session.replica.state(ANSWERS, Answers)
        self._show_answers(answers if answers and is_guessing and answers.turn == turn.id else Answers())
        self._bar.hidden = not (has_model or self._answers.keys)
        self._root.toggleAttribute("data-types", is_guessing and not self._answers.keys)
        if (spoken := (turn.id, turn.phase)) != self._spoken:
            self._spoken = spoken
            if team.options.picture_answers and turn.phase is not Phase.CHOOSING and scene.word:
                self._speak()

    def _show_answers(self, answers: Answers) -> None:
        row, before, self._answers = find(self._bar, "answers"), self._answers, answers
        row.hidden = not answers.keys
        if answers.keys != before.keys:
            things = loaded_things()
            row.replaceChildren(*(_answer_button(things[key]) for key in answers.keys))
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

    def _speak(self) -> None:
        scene = self._scene
        speech.speak(
            *([scene.word] if scene.word else map(headword, scene.secret.choices if scene.secret else ()))
        )


def _picture(entry: str) -> str:
    thing = loaded_things().find(entry, language.current())
    return thing.emoji if thing else ""


def _answer_button(thing: Thing) -> Js:
    button = clone("team-answer")
    button.value, button.textContent = thing.key, thing.emoji
    button.setAttribute("aria-label", thing.word(language.current()))
    return button


def team_result(scene: Scene) -> Js:
    """A turn's points, with their sum behind a tap."""
    sheet, turn = clone("team-result"), scene.turn
    terms = next(
        (each.arithmetic for each in turn.awards if isinstance(each.arithmetic, TeamArithmetic)), None
    )
    points = terms.guesser_points if terms else 0
    show_value(find(sheet, "points"), points, f"+{number(points)}")
    say(
        find(sheet, "who"),
        f"team.{'missed' if not terms else 'duck-got-it' if scene.my_turn else 'you-got-it'}",
    )
    if terms:
        say(
            find(sheet, "sum"),
            "team.sum.less" if terms.cost else "team.sum",
            time=terms.for_time,
            cost=terms.cost,
        )
    else:
        say(find(sheet, "sum"), "team.sum.none")
    return sheet
