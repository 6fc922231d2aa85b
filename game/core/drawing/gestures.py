"""Tells drawing from a resting palm and from a stray second tap. Places are x + yj in CSS pixels."""

from dataclasses import dataclass
from math import inf

# On an iPad a fingertip is up to 52 px across, a flat thumb up to 129, and a hand 230 or more.
FLAT_SIZE, PALM_SIZE = 80, 180
STYLUS_MEMORY = 2.0  # For this long after a stylus was near, any touch is the hand that holds it.
SECOND_THOUGHTS = 1.0  # A touch found to be a palm within this time is taken back.
DOUBLE_TAP, DOUBLE_TAP_REACH = 0.5, 40
STILL = 12  # A contact that has stayed this near to where it landed has not moved.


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


Gesture = Begin | Move | End | TakeBack


class Gestures:
    """One pointer draws at a time."""

    def __init__(self) -> None:
        self._held: Contact | None = None  # as it landed
        self._moved = False
        self._begun = False
        self._stylus_at = -inf
        self._tap_place, self._tap_at = complex(inf), -inf

    def lift(self) -> None:
        self._held = None

    def no_fingers_down(self) -> None:
        """A finger whose release never reached the page must not keep the next one from drawing."""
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
        held, before = self._held, []
        if held and held.id != contact.id and held.kind == "touch":
            resting = not self._moved and held.size >= FLAT_SIZE > contact.size
            if contact.kind == "touch" and not resting:
                return []
            before = self._take_back()
        elif held:  # Its release never reached the page.
            before = self._end()
        near = abs(contact.place - self._tap_place) < DOUBLE_TAP_REACH
        self._held, self._moved = contact, False
        self._begun = not (near and contact.time - self._tap_at < DOUBLE_TAP)
        return [*before, Begin(contact.place)] if self._begun else before

    def move(self, contact: Contact) -> list[Gesture]:
        is_palm, held = self._is_palm(contact), self._held
        if not held or held.id != contact.id:
            return []
        if is_palm and contact.time - held.time < SECOND_THOUGHTS:
            return self._take_back()
        self._moved = self._moved or abs(contact.place - held.place) > STILL
        if self._begun:
            return [Move(contact.place)]
        self._begun = self._moved
        return [Begin(held.place), Move(contact.place)] if self._begun else []

    def up(self, contact: Contact) -> list[Gesture]:
        if not self._held or self._held.id != contact.id:
            return []
        return self.move(contact) + self._end()

    def cancel(self, contact: Contact) -> list[Gesture]:
        """How a system says that it has found a touch to be a palm."""
        held = self._held
        if not held or held.id != contact.id:
            return []
        early = held.kind == "touch" and contact.time - held.time < SECOND_THOUGHTS
        return self._take_back() if early else self._end()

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
