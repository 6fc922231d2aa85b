"""Which things the team is dealt. Each has an emoji, which is its picture for a child who cannot read."""

from collections.abc import Sequence
from random import Random

from game.core.paletteduck.duck.team import PICTURES, Level
from game.core.words import Thing, Things

FEWEST_AT_A_LEVEL = 24
ANSWERS_SHOWN = 6
# An older phone has no picture for the newest emoji, joined ones, or those that only OpenMoji has.
_OLD_EMOJI = (range(0x2300, 0x2C00), range(0xFE0F, 0xFE10), range(0x1F000, 0x1FA70))


def known(things: Things, *, duck_draws: bool) -> list[Thing]:
    """Those that it can draw, or else those that it can recognise."""
    return [
        thing
        for thing in things
        if thing.emoji
        and (duck_draws or thing.doodle)
        and all(any(ord(sign) in block for block in _OLD_EMOJI) for sign in thing.emoji)
    ]


def at_level(pool: Sequence[Thing], level: Level, language: str) -> list[Thing]:
    """The duck knows few hard things, so the longest normal words make up the number."""
    named = [thing for thing in pool if thing.entry(language)]
    found = [thing for thing in named if thing.difficulty == level]
    spare = [thing for thing in named if thing.difficulty == "normal" != level]
    spare.sort(key=lambda thing: -len(thing.word(language)))
    return found + spare[: max(FEWEST_AT_A_LEVEL - len(found), 0)]


def of_the_day(things: Things, day: int) -> list[Thing]:
    """The player's first and then the duck's, by turns. They are the same in every language."""
    random = Random(f"duck {day}")
    picked: list[Thing] = []
    pools = [known(things, duck_draws=duck_draws) for duck_draws in (False, True)]
    for index in range(PICTURES):
        is_easy = index < PICTURES // 2
        pool = [thing for thing in pools[index % 2] if (thing.difficulty == "easy") == is_easy]
        pool = [thing for thing in pool if thing not in picked]
        # random() is the one method whose sequence Python promises to keep from version to version.
        picked.append(pool[int(random.random() * len(pool))])
    return picked


def answers_for(right: Thing, things: Things, random: Random) -> tuple[str, ...]:
    """Each of another category, so that no two pictures could both be what the duck draws."""
    pool = known(things, duck_draws=True)
    by_category = {thing.category: thing for thing in random.sample(pool, len(pool))}
    others = [thing.key for category, thing in by_category.items() if category != right.category]
    return tuple(random.sample([right.key, *random.sample(others, ANSWERS_SHOWN - 1)], ANSWERS_SHOWN))
