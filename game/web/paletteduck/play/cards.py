"""What lies over the sheet between drawings: the countdown, the wait, and the choice of a word."""

from game.core.paletteduck.commands import Choose, ChooseOwn
from game.core.paletteduck.offers import may_choose_own
from game.core.paletteduck.state import Phase, Secret
from game.core.paletteduck.wordlist import fault_of, tidy_entry
from game.core.words import prompt
from game.web.paletteduck.duck.own_word import OwnWordCheck
from game.web.paletteduck.play.heading import tag_language
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.room import TypingBox
from game.web.shell.dom import Js, document, find
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


class Cards:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._root, self._session = root, session
        self._pause, self._choose = find(root, "pause"), find(root, "choose")
        self._choices, self._own, self._fault = (find(root, n) for n in ("choices", "own-form", "own-fault"))
        self._box = TypingBox(scope, self._own, self._choose_own)
        self._offer: Secret | None = None
        self._duck_check = OwnWordCheck(scope)
        scope.listen(self._choices, "click", self._on_choice)

    def show(self, scene: Scene) -> None:
        phase = scene.turn.phase
        self._duck_check.show(scene)
        offer = scene.secret if phase is Phase.CHOOSING and scene.my_turn and scene.paused is None else None
        self._choose.hidden = not offer
        self._root.toggleAttribute("data-choosing", bool(offer))
        mine = (seat for seat in scene.seats if seat.id == scene.me)
        self._own.hidden = not any(may_choose_own(seat, scene.settings, scene.standings) for seat in mine)
        is_paused = scene.paused is not None
        is_clear = bool(offer) or scene.has_sheet or phase in (Phase.RESULT, Phase.PODIUM)
        self._pause.hidden = is_clear and not is_paused
        self._root.toggleAttribute("data-paused", is_paused)
        keys = {
            Phase.CHOOSING: "paletteduck.choosing",
            Phase.WAITING: scene.waiting_for,
            Phase.SKETCHING: "classroom.sketching",
            Phase.COLLECTING: "classroom.collecting",
            Phase.REVIEW: "classroom.reviewing",
        }
        key = "classroom.paused" if is_paused else keys.get(phase, "paletteduck.get-ready")
        say(find(self._pause, "pause-text"), key, name=scene.name(scene.turn.drawer))
        if offer and offer != self._offer:
            self._deal(offer, scene.language)
        self._offer = offer

    def _deal(self, offer: Secret, code: str) -> None:
        self._choices.replaceChildren()
        self._box.field.value, self._fault.hidden = "", True
        for index, entry in enumerate(offer.choices):
            button = clone("duck-choice")
            wording = offer.wording_of(entry)
            button.textContent, button.value = prompt(wording.entry_in(code)), index
            tag_language(button, wording.language_in(code))
            if meaning := wording.meaning_in(code):
                button.dataset.meaning = meaning
            self._choices.append(button)
        # The card and not a word, so that a key meant for the chat picks nothing.
        if not getattr(document.activeElement, "value", ""):
            self._choose.focus()

    def _on_choice(self, event: Js) -> None:
        if self._offer and (button := event.target.closest("button")):
            self._session.send(Choose(self._offer.turn, int(button.value)))

    def _choose_own(self, typed: str) -> bool:
        fault = fault_of(tidy_entry(typed))
        is_rude = not fault and self._session.refuses(typed)
        self._fault.hidden = not (fault or is_rude)
        if fault or is_rude:
            say(self._fault, f"paletteduck.own.{fault}" if fault else "room.chat.rude")
        elif self._duck_check.must_tell(tidy_entry(typed)):
            say(self._fault, "duck.unknown-word")
            self._fault.hidden = False
            return False
        elif self._offer:
            self._session.send(ChooseOwn(self._offer.turn, tidy_entry(typed)))
        return not (fault or is_rude)
