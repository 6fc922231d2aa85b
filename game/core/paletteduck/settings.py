"""What the owner sets before a game, and how long that game can take."""

from dataclasses import dataclass
from typing import Annotated

from game.core.paletteduck.words import MAX_LIST_LENGTH as MAX_LIST_LENGTH
from game.core.paletteduck.words import Source as Source
from game.core.paletteduck.words import Words as Words
from game.core.room import Between

MIN_PLAYERS, MAX_PLAYERS = 2, 21
ONE_ROUND_FROM = 7  # players

COUNTDOWN_TIME = 3
CHOOSING_TIME = 20
RESULT_TIME = 5
PODIUM_TIME = 120  # as released; the podium now stays until the owner moves on

ROUNDS = Between(1, 10)
DRAW_TIME = Between(30, 240)
CHOICES = Between(2, 4)
TURN_LIMIT = Between(1, 210)


@dataclass(frozen=True)
class Settings:
    rounds: Annotated[int | None, ROUNDS] = None  # None goes by the number of players
    draw_time: Annotated[int, DRAW_TIME] = 80
    choices: Annotated[int, CHOICES] = 3
    turn_limit: Annotated[int | None, TURN_LIMIT] = None
    automatic_initial: bool = True
    free_chat: bool = True
    own_words: bool = True
    dislikes: bool = True

    def rounds_for(self, players: int) -> int:
        return self.rounds or (1 if players >= ONE_ROUND_FROM else 2)

    def turns_for(self, players: int) -> int:
        turns = players * self.rounds_for(players)
        return min(turns, self.turn_limit or turns)

    def longest_game(self, players: int) -> int:
        """Seconds until the podium, if every choice and every drawing takes all of its time."""
        return COUNTDOWN_TIME + self.turns_for(players) * (CHOOSING_TIME + self.draw_time + RESULT_TIME)
