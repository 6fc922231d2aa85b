"""What lies over the sheet between drawings: the countdown, the wait, and the choice of a word."""

from game.core.paletteduck.commands import Choose, ChooseOwn
from game.core.paletteduck.guessing import prompt
from game.core.paletteduck.offers import may_choose_own
from game.core.paletteduck.state import Phase, Secret
from game.core.paletteduck.wordlist import fault_of, tidy_entry
from game.web.paletteduck.scene import DuckSession, Scene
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
        scope.listen(self._choices, "click", self._on_choice)

    def show(self, scene: Scene) -> None:
        phase = scene.turn.phase
        offer = scene.secret if phase is Phase.CHOOSING and scene.my_turn else None
        self._choose.hidden = not offer
        self._root.toggleAttribute("data-choosing", bool(offer))
        self._own.hidden = not may_choose_own(scene.me, scene.settings, scene.standings, scene.muted)
        self._pause.hidden = bool(offer) or phase in (Phase.DRAWING, Phase.RESULT, Phase.PODIUM)
        keys = {Phase.CHOOSING: "paletteduck.choosing", Phase.WAITING: scene.waiting_for}
        key = keys.get(phase, "paletteduck.get-ready")
        say(find(self._pause, "pause-text"), key, name=scene.name(scene.turn.drawer))
        if offer and offer != self._offer:
            self._deal(offer)
        self._offer = offer

    def _deal(self, offer: Secret) -> None:
        self._choices.replaceChildren()
        self._box.field.value, self._fault.hidden = "", True
        for index, entry in enumerate(offer.choices):
            button = clone("duck-choice")
            button.textContent, button.value = prompt(entry), index
            self._choices.append(button)
        # The card and not a word, so that a key meant for the chat picks nothing.
        if not getattr(document.activeElement, "value", ""):
            self._choose.focus()

    def _on_choice(self, event: Js) -> None:
        if self._offer and (button := event.target.closest("button")):
            self._session.send(Choose(self._offer.turn, int(button.value)))

    def _choose_own(self, typed: str) -> bool:
        fault = fault_of(tidy_entry(typed))
        self._fault.hidden = not fault
        if fault:
            say(self._fault, f"paletteduck.own.{fault}")
        elif self._offer:
            self._session.send(ChooseOwn(self._offer.turn, tidy_entry(typed)))
        return not fault
