import json
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.room.match import Presence
from game.core.room.wire.codec import MAX_DEPTH, Between, Codec, Longest, Malformed


@dataclass(frozen=True)
class Dot:
    x: Annotated[int, Between(0, 9)]


@dataclass(frozen=True)
class Word:
    text: str

    def __post_init__(self):
        if self.text == "forbidden":
            raise ValueError("not that")


@dataclass(frozen=True)
class Everything:
    flag: bool = True
    number: int = 1
    real: float = 0.5
    text: Annotated[str, Longest(3)] = "곰"
    data: bytes = b"\x00\xff"
    choice: Literal[1, "a"] = "a"
    presence: Presence = Presence.AWAY
    pair: tuple[int, str] = (1, "a")
    dots: Annotated[tuple[Dot, ...], Longest(2)] = (Dot(1),)
    seats: frozenset[int] = frozenset([3])
    either: Dot | Word | None = None
    table: dict[int, Dot] | None = None


CODEC = Codec(Everything | Word)
FIELDS = list(Everything.__dataclass_fields__)


@pytest.mark.parametrize("value", [Everything(), Everything(either=Word("x"), table={2: Dot(9)}), Word("")])
def test_a_value_comes_back_as_it_was(value):
    assert CODEC.decode(CODEC.encode(value)) == value


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        *[("flag", wrong) for wrong in (1, None, "true")],
        *[("number", wrong) for wrong in (True, 1.0, "1", 2**53 + 1, [])],
        *[("real", wrong) for wrong in (float("nan"), float("inf"), 10**400, False)],
        *[("text", wrong) for wrong in ("four", 4, "\ud800")],
        *[("data", wrong) for wrong in ("not base64!", "곰", 1)],
        *[("choice", wrong) for wrong in (True, 1.0, "b", [])],
        *[("presence", wrong) for wrong in ("asleep", {}, None)],
        *[("pair", wrong) for wrong in ([1], [1, "a", 2], ["a", 1], "ab")],
        *[("dots", wrong) for wrong in ([[1]] * 3, [[10]], [1], {})],
        *[("seats", wrong) for wrong in ([[1]], 3)],
        *[("either", wrong) for wrong in (["Everything"], [["Dot"], 1], [], ["Word", "forbidden"])],
        *[("table", wrong) for wrong in ({"1": [1]}, [[[1], [1]]])],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_each_field_is_checked(field, wrong):
    data = json.loads(CODEC.encode(Everything()))
    data[1 + FIELDS.index(field)] = wrong
    with pytest.raises(Malformed):
        CODEC.decode(json.dumps(data))


@pytest.mark.parametrize(
    "text",
    ["[" * 100_000, "[" * 5_000 + "]" * 5_000, '{"a":' * 5_000, '["\\\\",' + "[" * 5_000, '["]",' * 5_000],
    ids=range(5),
)
def test_deep_nesting_never_reaches_the_parser(text, monkeypatch):
    monkeypatch.setattr(json, "loads", lambda text: pytest.fail("it was parsed"))
    with pytest.raises(Malformed):
        CODEC.decode(text)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(alphabet='[]{}"\\,곰\n', min_size=MAX_DEPTH, max_size=80))
def test_brackets_and_quotes_in_text_are_only_text(text):
    assert CODEC.decode(CODEC.encode(Word(text))) == Word(text)


def test_a_type_that_cannot_travel_is_refused_when_the_codec_is_made():
    @dataclass(frozen=True)
    class Loose:
        anything: object

    with pytest.raises(TypeError, match="cannot carry"):
        Codec(Loose)
