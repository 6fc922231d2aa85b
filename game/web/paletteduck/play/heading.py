"""The clock, the round, and the word as this seat may see it."""

from math import ceil

from game.core.paletteduck.direction import is_right_to_left, joined
from game.core.paletteduck.hints import HIDDEN, Mask, lengths
from game.core.paletteduck.state import Phase, Turn
from game.core.room import characters
from game.core.shell.languages import LANGUAGES
from game.core.words import prompt
from game.web.paletteduck.play import cues
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.shell.dom import Js, document, find, show_value
from game.web.shell.language import say, text
from game.web.shell.scope import Scope

HURRY = 10  # seconds
TICKING = 5


class Heading:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._session = session
        self._clock, self._time, self._count = (find(root, name) for name in ("clock", "time", "count"))
        self._round, self._caption, self._word = (find(root, name) for name in ("round", "caption", "word"))
        self._turn = Turn()
        self._seconds = -1
        self._cells: Mask = ()
        self._paused: float | None = None
        self._meaning = find(root, "meaning")
        self._explained: object = None
        scope.every(0.1, self._tick)

    def show(self, scene: Scene) -> None:
        turn, standings = scene.turn, scene.standings
        if turn.deadline != self._turn.deadline:
            self._seconds = -1
        self._turn, self._paused = turn, scene.paused
        self._tick()
        key, number, of = "paletteduck.round", standings.round, standings.rounds
        if standings.everyone and turn.replayed:
            key, number, of = "classroom.picture", standings.pictures, standings.turns
        say(self._round.previousElementSibling, key)
        show_value(self._round, number, f"{number}/{of}")
        self._caption.textContent = _caption(scene)
        wording, word = scene.wording, scene.word
        if wording and (scene.may_draw or scene.is_sketching):
            word = prompt(wording.entry_in(scene.language))
        cells = tuple(characters(word)) if word else scene.mask
        if cells != self._cells:
            self._spell(cells)
            tag_language(self._word, wording.language_in(scene.language) if wording else "")
        if (explained := (wording, turn.phase)) != self._explained:
            self._explained = explained
            self._explain(scene)
        self._word.setAttribute("aria-label", word or (cues.describe_mask(cells) if cells else "?"))

    def _explain(self, scene: Scene) -> None:
        """Its meaning, and at the reveal the word in the room's other languages."""
        self._meaning.replaceChildren()
        if not (wording := scene.wording):
            return
        others = wording.others_than(scene.language) if scene.turn.phase is Phase.RESULT else {}
        for code, word in [("", wording.meaning_in(scene.language)), *others.items()]:
            if word:
                part = document.createElement("bdi")
                part.textContent = word
                tag_language(part, code)
                self._meaning.append(part)

    def _spell(self, cells: Mask) -> None:
        self._cells = cells
        self._word.setAttribute("data-value", _written(cells))
        self._word.style.setProperty("--cells", len(cells))
        self._word.toggleAttribute("data-masked", HIDDEN in cells)
        self._word.dir = "rtl" if self._turn.right_to_left or is_right_to_left(*cells) else "ltr"
        self._word.replaceChildren()
        for cell in joined(cells):
            box = document.createElement("span")
            box.className = {HIDDEN: "blank", " ": "gap"}.get(cell, "")
            box.textContent = cell or "_"
            self._word.append(box)

    def _tick(self) -> None:
        turn = self._turn
        length = turn.deadline - turn.began
        now = self._session.clock() if self._paused is None else self._paused
        seconds = max(0, min(round(length), ceil(turn.deadline - now)))
        is_timed = turn.has_secret or turn.phase is Phase.SKETCHING
        if seconds == self._seconds:
            return
        self._seconds = seconds
        show_value(self._time, seconds)
        self._clock.dataset.digits = len(str(seconds))
        self._clock.style.setProperty("--left", seconds / length if length else 0)
        self._clock.toggleAttribute("data-hurry", is_timed and seconds <= HURRY)
        if turn.phase is Phase.COUNTDOWN:
            self._count.textContent = max(seconds, 1)
        if 0 < seconds <= TICKING and turn.phase in (Phase.COUNTDOWN, Phase.DRAWING, Phase.SKETCHING):
            cues.play("tick")


def _written(cells: Mask) -> str:
    return "".join(cell or "_" for cell in cells)


def tag_language(element: Js, code: str) -> None:
    """So that a Japanese word has Japanese glyphs on a Chinese page."""
    if code in LANGUAGES:
        element.lang = LANGUAGES[code].tag
    else:
        element.removeAttribute("lang")


def _caption(scene: Scene) -> str:
    turn = scene.turn
    if turn.phase is Phase.RESULT:
        return text("team.well-done" if scene.team and turn.awards else f"paletteduck.ending.{turn.ending}")
    if scene.is_sketching:
        so_far, of = len(scene.done), len(scene.sketching.seats)
        return f"{text('paletteduck.caption.drawer')} · {text('classroom.done', so_far=so_far, of=of)}"
    if turn.phase is not Phase.DRAWING:
        return text("games.paletteduck")
    role = "guesser" if scene.overlooked else scene.role
    if scene.may_draw and turn.mask and not scene.overlooked:
        return text("paletteduck.caption.they-see", mask=_as_they_see(scene))
    is_asked = turn.replayed and scene.role in ("guesser", "spectator")
    key = "classroom.caption.guesser" if is_asked else f"paletteduck.caption.{role}"
    caption = text(
        "classroom.caption.artist" if scene.role == "artist" else key, name=scene.name(turn.drawer)
    )
    if scene.mask and not scene.word:
        count = "+".join(map(str, lengths(scene.mask)))
        return f"{caption} · {text('paletteduck.length', count=count)}"
    return caption


def _as_they_see(scene: Scene) -> str:
    """The mask in the drawer's language if a guesser has that, and else the first guesser's."""
    masks = [scene.turn.mask_for(seat) for seat in sorted(scene.turn.guessers)]
    mask = scene.mask if scene.mask in masks or not masks else masks[0]
    written = " ".join(cell.replace(" ", "/") or "_" for cell in joined(mask))
    return f"\u2067{written}\u2069" if is_right_to_left(scene.word) else written
