"""What the owner sets before a game, and how long that game can take."""

import json
from dataclasses import dataclass
from math import ceil
from typing import Annotated

from game.core.paletteduck.dealing.room_list import MAX_LIST_LENGTH as MAX_LIST_LENGTH
from game.core.paletteduck.dealing.room_list import Source as Source
from game.core.paletteduck.dealing.room_list import Words as Words
from game.core.room import Between, Codec

MIN_PLAYERS, MAX_PLAYERS = 2, 40
MOST_ON_ONE_PHONE = 10
EVERYONE_FROM = 3  # players
ONE_ROUND_FROM = 7  # players

COUNTDOWN_TIME = 3
CHOOSING_TIME = 20
COLLECTING_TIME = 3
RESULT_TIME = 5

ROUNDS = Between(1, 10)
DRAW_TIME = Between(30, 240)
GUESS_TIME = Between(10, 40)
CHOICES = Between(2, 4)
TURN_LIMIT = Between(1, 210)


@dataclass(frozen=True)
class Settings:
    """Devices store these by position, so a new one goes last, with a default."""

    rounds: Annotated[int | None, ROUNDS] = None  # None goes by the number of players
    draw_time: Annotated[int, DRAW_TIME] = 80
    choices: Annotated[int, CHOICES] = 3
    turn_limit: Annotated[int | None, TURN_LIMIT] = None
    automatic_initial: bool = True
    free_chat: bool = True
    own_words: bool = True
    dislikes: bool = True
    everyone: bool = False  # Everyone draws, and not one at a time
    guess_time: Annotated[int, GUESS_TIME] = 20  # for each of its pictures
    look_first: bool = False  # an owner who watches sees them before they are shown

    def everyone_for(self, players: int) -> bool:
        return self.everyone and players >= EVERYONE_FROM

    def rounds_for(self, players: int) -> int:
        return self.rounds or (1 if players >= ONE_ROUND_FROM or self.everyone_for(players) else 2)

    def turns_for(self, players: int) -> int:
        turns = players * self.rounds_for(players)
        return min(turns, self.turn_limit or turns)

    def longest_game(self, players: int) -> int:
        """Seconds until the podium, if every choice and every drawing takes all of its time."""
        turns = self.turns_for(players)
        if self.everyone_for(players):
            drawing = ceil(turns / players) * (self.draw_time + COLLECTING_TIME)
            return COUNTDOWN_TIME + drawing + turns * (self.guess_time + RESULT_TIME)
        return COUNTDOWN_TIME + turns * (CHOOSING_TIME + self.draw_time + RESULT_TIME)


def read_stored(text: str) -> Settings:
    """Settings that any release has stored. What came after it takes its default, as does anything spoilt."""
    codec: Codec[Settings] = Codec(Settings)
    try:
        stored, defaults = json.loads(text), json.loads(codec.encode(Settings()))
        return codec.decode(json.dumps([*stored, *defaults[len(stored) :]]))
    except (ValueError, TypeError):
        return Settings()
