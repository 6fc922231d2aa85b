"""Tells drawing from a pinch, a resting palm and a stray second tap. Places are x + yj in CSS pixels."""

from dataclasses import dataclass
from math import inf

# On an iPad a fingertip is up to 52 px across, a flat thumb up to 129, and a hand 230 or more.
FLAT_SIZE, PALM_SIZE = 80, 180
STYLUS_MEMORY = 2.0  # For this long after a stylus was near, any touch is the hand that holds it.
SECOND_THOUGHTS = 1.0  # A touch found to be a palm within this time is taken back.
DOUBLE_TAP, DOUBLE_TAP_REACH = 0.5, 40
STILL = 12  # A contact that has stayed this near to where it landed has not moved.
TREMOR = 3  # A finger draws once it has moved this far, or lifts: until then it may be half of a pinch.
TOGETHER = 0.2  # Two fingers that land within this time are a pinch, however the first has moved.


@dataclass(slots=True)
class Contact:
    """A pointer at one moment."""

    id: int
    kind: str  # "mouse", "pen" or "touch"
    place: complex
    time: float
    size: float = 1


@dataclass(slots=True)
class Begin:
    place: complex


@dataclass(slots=True)
class Move:
    place: complex


@dataclass(slots=True)
class End:
    pass


@dataclass(slots=True)
class TakeBack:
    """What began was not meant as drawing."""


@dataclass(slots=True)
class Pinch:
    """The point between two fingers has moved, and their distance has grown by `factor`."""

    before: complex
    after: complex
    factor: float


Gesture = Begin | Move | End | TakeBack | Pinch


class Gestures:
    """One pointer draws at a time."""

    def __init__(self) -> None:
        self._held: Contact | None = None  # as it landed
        self._place = 0j  # where it is now
        self._moved = False
        self._begun = False
        self._doubtful = False  # It may be a second tap.
        self._pinching: dict[int, complex] = {}
        self._stylus_at = -inf
        self._tap_place, self._tap_at = complex(inf), -inf

    def lift(self) -> None:
        self._held = None

    def no_fingers_down(self) -> None:
        """A finger whose release never reached the page must not keep the next one from drawing."""
        self._pinching = {}
        if self._held and self._held.kind == "touch":
            self.lift()

    def tap_elsewhere(self, place: complex, time: float) -> None:
        """A button over the sheet may go at the first tap of two, and leave the second to the sheet."""
        self._tap_place, self._tap_at = place, time

    def uncover(self, time: float) -> None:
        """The sheet can be drawn on from now, which may be the late answer to a tap."""
        self._tap_at = time

    def down(self, contact: Contact) -> list[Gesture]:
        if self._is_palm(contact):
            return []
        held, is_touch = self._held, contact.kind == "touch"
        if is_touch and self._pinching:
            if len(self._pinching) == 1:
                self._pinching[contact.id] = contact.place
            return []
        if is_touch and held and held.kind == "pen":
            return []
        if not held or held.id == contact.id or held.kind != "touch":
            return self._end() + self._hold(contact)  # Any release before this never reached the page.
        resting = not self._moved and held.size >= FLAT_SIZE > contact.size
        if resting or not is_touch:
            return self._take_back() + self._hold(contact)
        if self._moved and contact.time - held.time > TOGETHER:
            return []
        self._pinching = {held.id: self._place, contact.id: contact.place}
        return self._take_back()

    def move(self, contact: Contact) -> list[Gesture]:
        is_palm, held = self._is_palm(contact), self._held
        if contact.id in self._pinching:
            return self._pinch(contact)
        if not held or held.id != contact.id:
            return []
        if is_palm and contact.time - held.time < SECOND_THOUGHTS:
            return self._take_back()
        self._place, gone = contact.place, abs(contact.place - held.place)
        self._moved = self._moved or gone > STILL
        if self._begun:
            return [Move(contact.place)]
        self._begun = gone > (STILL if self._doubtful else TREMOR)
        return [Begin(held.place), Move(contact.place)] if self._begun else []

    def up(self, contact: Contact) -> list[Gesture]:
        self._pinching.pop(contact.id, None)
        if not self._held or self._held.id != contact.id:
            return []
        last = self.move(contact)
        if self._held and not self._begun and not self._doubtful:
            last, self._begun = [Begin(self._held.place)], True
        return last + self._end()

    def cancel(self, contact: Contact) -> list[Gesture]:
        """How a system says that it has found a touch to be a palm."""
        self._pinching.pop(contact.id, None)
        held = self._held
        if not held or held.id != contact.id:
            return []
        early = held.kind == "touch" and contact.time - held.time < SECOND_THOUGHTS
        return self._take_back() if early else self._end()

    def _hold(self, contact: Contact) -> list[Gesture]:
        self._held, self._place, self._moved, self._pinching = contact, contact.place, False, {}
        near = abs(contact.place - self._tap_place) < DOUBLE_TAP_REACH
        self._doubtful = near and contact.time - self._tap_at < DOUBLE_TAP
        self._begun = not self._doubtful and contact.kind != "touch"
        return [Begin(contact.place)] if self._begun else []

    def _pinch(self, contact: Contact) -> list[Gesture]:
        was, self._pinching[contact.id] = self._pinching[contact.id], contact.place
        others = [place for finger, place in self._pinching.items() if finger != contact.id]
        return [
            Pinch(
                (was + other) / 2, (contact.place + other) / 2, abs(contact.place - other) / abs(was - other)
            )
            for other in others
            if other not in (was, contact.place)
        ]

    def _end(self) -> list[Gesture]:
        held, self._held = self._held, None
        return [End()] if held and self._begun else []

    def _take_back(self) -> list[Gesture]:
        return [TakeBack()] if self._end() else []

    def _is_palm(self, contact: Contact) -> bool:
        if contact.kind == "pen":
            self._stylus_at = contact.time
        near_stylus = contact.time - self._stylus_at < STYLUS_MEMORY
        return contact.kind == "touch" and (near_stylus or contact.size >= PALM_SIZE)
