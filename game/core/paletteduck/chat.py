"""One box for guesses and chat: what a message earns, and who may read it."""

from dataclasses import replace

from game.core.paletteduck.guessing import Verdict, judge
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.state import Award, Line, Phase
from game.core.room import Seat, Table


def hear(record: HostState, seat: Seat, text: str, table: Table) -> None:
    turn = record.turn
    is_drawing = turn.phase is Phase.DRAWING
    is_inside = turn.has_secret and seat.id in turn.knowers
    is_guessing = is_drawing and seat.player and seat.id in turn.guessers and not is_inside
    verdict = judge(text, record.secret.entry) if is_drawing and record.secret else Verdict.WRONG
    sender = frozenset({seat.id})
    if is_guessing and verdict is Verdict.RIGHT:
        _award(record, seat.id)
    elif is_guessing and verdict is Verdict.CLOSE:
        record.post(Line("close", seat.id, text), sender)
    elif seat.id in record.muted.seats or not (record.settings.free_chat or seat.id == table.host):
        record.post(Line("unheard", seat.id, text), sender)
    elif is_inside:
        record.post(Line("inside", seat.id, text), turn.knowers)
    elif verdict is not Verdict.WRONG:
        record.post(Line("say", seat.id, text), turn.knowers | sender)
    elif is_drawing:
        # Addressed by name like the line above, or its sender could tell the two apart on the wire.
        record.post(Line("say", seat.id, text), frozenset(each.id for each in table.seats))
    else:
        record.post(Line("say", seat.id, text))


def _award(record: HostState, seat: int) -> None:
    turn = record.turn
    arithmetic = Arithmetic(len(turn.awards) + 1, len(turn.guessers), turn.initials, turn.letters)
    record.turn = replace(turn, awards=(*turn.awards, Award(seat, arithmetic)))
    record.add_points({seat: arithmetic.guesser_points, turn.drawer: arithmetic.drawer_award})
    record.post(Line("right", seat))
