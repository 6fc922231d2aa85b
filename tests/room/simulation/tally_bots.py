"""Bots for the tally, whose points come fast and can be checked one by one."""

from dataclasses import replace
from functools import partial
from itertools import count

from game.core.room.match import Append, Put
from tests.room.simulation import Bots
from tests.room.tally import TALLY, Board, Note, Score, Tally, Wave


class TallyBots(Bots):
    game = replace(TALLY, host=partial(Tally, seconds=8.0))

    def __init__(self, random):
        super().__init__(random)
        self._marks = count()

    def act(self, tab, view):
        board, chance = tab.room.replica.state("board", Board), self.random.random() * len(view.seats)
        if board and view.playing and chance < 1.5:
            tab.send(Score(board.game, next(self._marks)))
        elif chance < 1.7:
            tab.send(Wave(1), passing=True)
        elif chance < 1.8:
            tab.send(Note(f"secret of <{tab.device}>", private=True))

    def points(self, replica):
        board = replica.state("board", Board)
        return {(board.game, seat): points for seat, points in board.points.items()} if board else {}

    def over(self, replica):
        board = replica.state("board", Board)
        return board is not None and board.ends is None

    def shared(self, replica):
        return replica.state("board", Board), replica.log("marks", Score)

    def watch(self, tab, updates):
        if any(isinstance(update, Append | Put) for update in updates):
            marks = tab.room.replica.log("marks", Score)
            assert len(marks) == len(set(marks)), "a point was counted twice"
            assert len(marks) == sum(self.points(tab.room.replica).values()), "half a change arrived"

    def overhear(self, sender, receiver, frame):
        if "secret of <" in frame and '["Submission"' not in frame:
            assert frame.count("secret of <") == frame.count(f"secret of <{receiver.device}>"), (
                "a secret leaked"
            )
