"""Puts together, from a replica, what travels in pieces."""

from dataclasses import dataclass, replace
from itertools import takewhile

from game.core.drawing import Operation
from game.core.gallery import MAX_PICTURES
from game.core.paletteduck import state as s
from game.core.paletteduck.state import Award, Exhibit, Ink, Secret, Spoken, Standings, Turn
from game.core.room import Replica, Round, Sketch, rounds


def turn_of(replica: Replica) -> Turn:
    """With its awards."""
    turn = replica.state(s.TURN, Turn) or Turn()
    awards = {award.seat: award for award in replica.log(s.AWARDS, Award) if award.seat in turn.guessers}
    return replace(turn, awards=tuple(awards.values())) if awards or turn.awards else turn


def standings_of(replica: Replica) -> Standings:
    """With what this turn has brought so far."""
    standings, turn = replica.state(s.STANDINGS, Standings) or Standings(), turn_of(replica)
    return standings.plus(turn.gains) if turn.awards else standings


def spoken(replica: Replica) -> Spoken:
    return Spoken(
        {seat: code for each in replica.log(s.SPOKEN, Spoken) for seat, code in each.languages.items()}
    )


def gallery(replica: Replica) -> list[Exhibit]:
    """The labels of this game's pictures so far, in order."""
    found = (replica.state(s.exhibit_key(index), Exhibit) for index in range(MAX_PICTURES))
    return [exhibit for exhibit in takewhile(bool, found) if exhibit]


def inked(replica: Replica, key: str) -> list[Operation]:
    """Of the turn's picture, or of one that is being handed in."""
    inks: list[Ink | Sketch] = [*replica.log(key, Ink), *replica.log(key, Sketch)]
    return [operation for ink in inks for operation in ink.operations]


def sketching(replica: Replica) -> Round:
    """The latest round of Everyone draws."""
    return [Round(), *rounds(replica)][-1]


def dealt(replica: Replica, seat: int) -> Secret | None:
    return replica.state(sketching(replica).task_key(seat), Secret)


def owed(replica: Replica) -> frozenset[int]:
    """Once a game is over: whose pictures have yet to reach the room."""
    return frozenset(seat for each in rounds(replica) for seat in each.untaken)


@dataclass(frozen=True)
class Record:
    """The game as screens may show it."""

    turn: Turn
    standings: Standings
    gallery: list[Exhibit]


def record_of(replica: Replica, removed: frozenset[int]) -> Record:
    """With no trace of those who were removed, but for pictures that had their turn on a word of the list.

    The room still holds the rest, since the owner can undo a removal.
    """
    turn, standings, exhibits = turn_of(replica), standings_of(replica), gallery(replica)
    if not removed:
        return Record(turn, standings, exhibits)
    awards = tuple(award for award in turn.awards if award.seat not in removed)
    return Record(
        replace(turn, awards=awards, guessers=turn.guessers - removed),
        replace(standings, points={seat: n for seat, n in standings.points.items() if seat not in removed}),
        [
            replace(
                each,
                guesses=tuple(guess for guess in each.guesses if guess.seat not in removed),
                got=each.got - removed,
                missed=each.missed - removed,
            )
            for each in exhibits
            if each.drawer not in removed or not (each.own_word or each.turn < 0)
        ],
    )
