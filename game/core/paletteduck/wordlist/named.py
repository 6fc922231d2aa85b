"""A list as a device keeps it."""

from dataclasses import asdict, dataclass, field

MAX_NAME = 30
NO_COLUMN = -1  # as a choice: words in every column, or meanings in none


@dataclass(frozen=True)
class Choices:
    """What the owner has said of a table. None leaves it to the first reading."""

    words: int | None = None
    meanings: int | None = None
    header: bool | None = None


@dataclass(frozen=True)
class NamedList:
    name: str = ""
    text: str = ""
    choices: Choices = field(default_factory=Choices)
    mixed_with: str = ""  # which built-in words are played with it, as the picker names them

    def record(self) -> dict[str, object]:
        return {"name": self.name, "text": self.text, "mixed-with": self.mixed_with, **asdict(self.choices)}


def from_record(record: object) -> NamedList:
    """Takes whatever is sound. Before lists had names, the one list was kept as its bare text."""
    fields = record if isinstance(record, dict) else {"text": record}
    name, text, mixed = (
        value if isinstance(value := fields.get(key), str) else "" for key in ("name", "text", "mixed-with")
    )
    words, meanings = (
        value if type(value := fields.get(key)) is int else None for key in ("words", "meanings")
    )
    header = fields.get("header")
    return NamedList(
        name[:MAX_NAME], text, Choices(words, meanings, header if type(header) is bool else None), mixed
    )
