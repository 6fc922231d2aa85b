"""One box for guesses and chat: what a message earns, and who may read it."""

from dataclasses import replace

from game.core.paletteduck.guessing import Verdict, judge, spellings
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.scoring import Arithmetic
from game.core.paletteduck.state import Award, Line, Phase, Thought
from game.core.room import Seat, Table


def hear(record: HostState, seat: Seat, text: str, table: Table) -> None:
    _route(record, seat, Line("say", seat.id, text, turn=record.turn.id), _verdicts(record, [text])[0], table)


def hear_thought(state: HostState, seat: Seat, thought: Thought, table: Table) -> None:
    """The duck guesses a thing and not a spelling, since each screen names it in its own language."""
    line = Line("say", seat.id, thought.name(), thought, state.turn.id)
    if thought.entries:
        verdicts = _verdicts(state, [each for _, entry in thought.entries for each in spellings(entry)])
        _route(state, seat, line, min(verdicts, key=list(Verdict).index, default=Verdict.WRONG), table)
    elif _is_heard(state, seat, table):
        state.post(line)


def _verdicts(state: HostState, texts: list[str]) -> list[Verdict]:
    secret = state.secret if state.turn.phase is Phase.DRAWING else None
    return [judge(text, secret.entry) if secret else Verdict.WRONG for text in texts]


def _is_heard(state: HostState, seat: Seat, table: Table) -> bool:
    return not state.is_muted(seat) and (state.settings.free_chat or seat.id == table.in_charge)


def _route(state: HostState, seat: Seat, line: Line, verdict: Verdict, table: Table) -> None:
    turn = state.turn
    is_drawing = turn.phase is Phase.DRAWING
    is_inside = turn.has_secret and seat.id in turn.knowers
    is_guessing = is_drawing and seat.player and seat.id in turn.guessers and not is_inside
    sender = frozenset({seat.id})
    if is_guessing and verdict is Verdict.RIGHT:
        _award(state, seat.id)
        pride = Thought("got-it", line.thought.wording) if line.thought else None
        state.post(replace(line, kind="right", text="", thought=pride))
    elif is_guessing and verdict is Verdict.CLOSE:
        state.post(replace(line, kind="close"), sender)
    elif not _is_heard(state, seat, table):
        state.post(replace(line, kind="unheard"), sender)
    elif is_inside:
        state.post(replace(line, kind="inside"), turn.knowers)
    elif verdict is not Verdict.WRONG:
        state.post(line, turn.knowers | sender)
    elif is_drawing and not line.thought:
        # Addressed by name like the line above, or its sender could tell the two apart on the wire.
        state.post(line, frozenset(each.id for each in table.seats))
    else:
        state.post(line)


def _award(state: HostState, seat: int) -> None:
    turn = state.turn
    arithmetic = Arithmetic(len(turn.awards) + 1, len(turn.guessers), turn.initials, turn.letters)
    state.turn = replace(turn, awards=(*turn.awards, Award(seat, arithmetic)))
    state.add_points({seat: arithmetic.guesser_points, turn.drawer: arithmetic.drawer_award})
