"""What this browser remembers: a nickname, an avatar, the secret behind its seats, and its recent rooms."""

import os
from functools import cache
from hashlib import sha256
from random import Random

from game.web.room.widgets.avatars import AVATARS
from game.web.shell import storage

RECENT_ROOMS = 8
SECRET_BYTES = 16
# By room, the nickname of whoever had this device before it was first passed on, and of whoever was removed.
FIRST_USERS, REMOVED_USERS = "passed-on", "removed-as"


def _load(name: str) -> object:
    for_this_tab = storage.load(name, "sessionStorage")
    return storage.load(name) if for_this_tab is None else for_this_tab


def _save(name: str, value: object) -> None:
    """Where lasting storage is full the tab's own takes over, so that a reload loses nothing."""
    if storage.save(name, value):
        storage.remove(name, "sessionStorage")
    else:
        storage.save(name, value, "sessionStorage")


def nickname() -> str:
    saved = _load("nickname")
    return saved if isinstance(saved, str) else ""


def set_nickname(name: str) -> None:
    _save("nickname", name)


def avatar() -> int:
    """One is dealt at random, so that nobody has to choose."""
    saved = _load("avatar")
    if type(saved) is not int or saved not in range(len(AVATARS)):
        set_avatar(saved := Random().randrange(len(AVATARS)))
    return saved


def set_avatar(number: int) -> None:
    _save("avatar", number)


@cache
def _own_secret() -> str:
    """Kept for the tab as well, so that a reload finds its seat even when lasting storage is full."""
    areas = ("sessionStorage", "localStorage")
    saved = (storage.load("secret", area) for area in areas)
    kept = (value for value in saved if isinstance(value, str) and len(value) == 2 * SECRET_BYTES)
    value = next(kept, None) or os.urandom(SECRET_BYTES).hex()
    for area in areas:
        storage.save("secret", value, area)
    return value


def _by_room(record: str) -> dict[str, object]:
    saved = _load(record)
    return saved if isinstance(saved, dict) else {}


def _note(record: str, code: str, name: object) -> None:
    others = [each for each in _by_room(record).items() if each[0] != code]
    _save(record, dict([*others, (code, name)][-RECENT_ROOMS:]))


def _user(code: str) -> object:
    return _by_room(REMOVED_USERS).get(code) or nickname()


def secret(code: str | None = None) -> str:
    """In a room where the device has been passed on, each nickname has a secret and a seat of its own."""
    user = _user(code or "")
    if _by_room(FIRST_USERS).get(code or "", user) == user:
        return _own_secret()
    return sha256(f"{_own_secret()} {user}".encode()).hexdigest()[: 2 * SECRET_BYTES]


def pass_on(code: str) -> None:
    """Forgets who is using the device, so that the room asks the next person for a nickname."""
    _note(FIRST_USERS, code, _by_room(FIRST_USERS).get(code, _user(code)))
    _note(REMOVED_USERS, code, None)
    set_nickname("")
    _save("avatar", None)


def note_removal(code: str, name: str) -> None:
    """Or on a device that has been passed on, a new nickname would be a way back in."""
    _note(REMOVED_USERS, code, _by_room(REMOVED_USERS).get(code) or name)


def _recent_rooms() -> list[object]:
    saved = _load("rooms")
    return saved if isinstance(saved, list) else []


def has_been_in(code: str) -> bool:
    return code in _recent_rooms()


def note_visit(code: str) -> None:
    others = [other for other in _recent_rooms() if other != code]
    _save("rooms", [code, *others][:RECENT_ROOMS])
