"""The built-in things, and judging a guess. A game imports these names and no others."""

from game.core.words.folding import is_optional, letters_of, normalise
from game.core.words.judging import (
    Mentions,
    Verdict,
    accepted,
    headword,
    judge,
    prompt,
    spellings,
)
from game.core.words.things import LoadedThings, Thing, Things

__all__ = [
    "LoadedThings",
    "Mentions",
    "Thing",
    "Things",
    "Verdict",
    "accepted",
    "headword",
    "is_optional",
    "judge",
    "letters_of",
    "normalise",
    "prompt",
    "spellings",
]
