"""A list as a device keeps it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Literal

from game.core.paletteduck.wordlist.writing import write_words

MAX_NAME = 30
NO_COLUMN = -1  # as a choice: words in every column, or meanings or readings in none

# How much the reader may guess. Earlier releases read columns that look alike as a grid of words, and a list
# that they stored stays one. A list that the site wrote out itself leaves nothing to guess.
Guesses = Literal["all", "grid", "none"]


@dataclass(frozen=True)
class Choices:
    """What the owner has said of a table. None leaves it to the first reading."""

    words: int | None = None
    meanings: int | None = None
    header: bool | None = None
    readings: int | None = None
    guesses: Guesses = "all"


@dataclass(frozen=True)
class NamedList:
    name: str = ""
    text: str = ""
    choices: Choices = field(default_factory=Choices)
    mixed_with: str = ""  # which built-in words are played with it, as the picker names them

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def record(self) -> dict[str, object]:
        return {"name": self.name, "text": self.text, "mixed-with": self.mixed_with, **asdict(self.choices)}


def from_words(name: str, words: Iterable[str], meanings: Iterable[str] = ()) -> NamedList:
    return NamedList(name[:MAX_NAME], write_words(words, meanings), Choices(guesses="none"))


def from_record(record: object) -> NamedList:
    """Takes whatever is sound. Before lists had names, the one list was kept as its bare text."""
    fields = record if isinstance(record, dict) else {"text": record}
    name, text, mixed = (
        value if isinstance(value := fields.get(key), str) else "" for key in ("name", "text", "mixed-with")
    )
    words, meanings, readings = (
        value if type(value := fields.get(key)) is int else None for key in ("words", "meanings", "readings")
    )
    header, guesses = fields.get("header"), fields.get("guesses")
    choices = Choices(
        words,
        meanings,
        header if type(header) is bool else None,
        readings,
        guesses if guesses in ("all", "none") else "grid" if text else "all",
    )
    return NamedList(name[:MAX_NAME], text, choices, mixed)
