"""The named word lists that this device keeps, a record each, by number."""

from game.core.paletteduck.dealing.room_list import OWN
from game.core.paletteduck.wordlist.named import NamedList, from_record
from game.web.shell import storage
from game.web.shell.language import text

PREFIX = "paletteduck.list."
LAST_USED = "paletteduck.last-list"
SOURCE = "paletteduck.word-source"  # which words the next room starts with
ONLY_LIST = "paletteduck.words"  # from before lists had names: it is the first
FIRST = 1


def load(number: int) -> NamedList | None:
    record = storage.load(f"{PREFIX}{number}")
    if record is None and number == FIRST:
        record = storage.load(ONLY_LIST)
    return None if record is None else from_record(record)


def load_all() -> dict[int, NamedList]:
    return {number: named for number in sorted({FIRST, *_numbers()}) if (named := load(number))}


def save(number: int, named: NamedList) -> bool:
    """False if it will not outlast the page."""
    is_saved = storage.save(f"{PREFIX}{number}", named.record())
    if is_saved and number == FIRST:
        storage.remove(ONLY_LIST)
    return is_saved


def remove(number: int) -> None:
    storage.remove(f"{PREFIX}{number}")
    if number == FIRST:
        storage.remove(ONLY_LIST)


def free_number() -> int:
    return max(_numbers() or [FIRST if load(FIRST) else 0]) + 1


def label(number: int, named: NamedList) -> str:
    return named.name.strip() or text("word-lists.list.unnamed", number=number)


def labels() -> dict[int, str]:
    """Of the lists that are not blank."""
    return {number: label(number, named) for number, named in load_all().items() if not named.is_blank}


def last_used() -> int:
    last = storage.load(LAST_USED)
    return last if isinstance(last, int) and load(last) else min(load_all(), default=FIRST)


def note_used(number: int) -> None:
    storage.load(LAST_USED)  # which no tab needs to defend against another
    storage.save(LAST_USED, number)


def note_source(source: str) -> None:
    storage.load(SOURCE)
    storage.save(SOURCE, source)


def play_next(number: int | None) -> None:
    """Has the next room that this device opens play that list, or with None the built-in words."""
    if number is not None:
        note_used(number)
        note_source(OWN)
    elif storage.load(SOURCE) == OWN:
        storage.remove(SOURCE)


def name_in_use() -> str:
    """That of the own list last played, or "" if the built-in words were."""
    return labels().get(last_used(), "") if storage.load(SOURCE) == OWN else ""


def _numbers() -> list[int]:
    names = (name.removeprefix(PREFIX) for name in storage.names(PREFIX))
    return [int(name) for name in names if name.isdecimal()]
