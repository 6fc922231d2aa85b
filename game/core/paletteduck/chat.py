"""One box for guesses and chat: what a message earns, and who may read it."""

from dataclasses import replace

from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.sketches import Sketches
from game.core.paletteduck.scoring import LAST_RANK, Arithmetic
from game.core.paletteduck.state import Award, Line, Phase, Thought
from game.core.room import Seat, Table
from game.core.words import Verdict, spellings


def hear(record: HostState, seat: Seat, text: str, table: Table, sketches: Sketches | None = None) -> None:
    line = Line("say", seat.id, text, turn=record.turn.id)
    _route(record, seat, line, _verdicts(record, [text])[0], table, sketches)


def hear_thought(state: HostState, seat: Seat, thought: Thought, table: Table, sketches: Sketches) -> None:
    """The duck guesses a thing and not a spelling, since each screen names it in its own language."""
    line = Line("say", seat.id, thought.name(), thought, state.turn.id)
    if thought.entries:
        verdicts = _verdicts(state, [each for _, entry in thought.entries for each in spellings(entry)])
        best = min(verdicts, key=list(Verdict).index, default=Verdict.WRONG)
        _route(state, seat, line, best, table, sketches)
    elif _is_heard(state, seat, table):
        state.post(line)


def _verdicts(state: HostState, texts: list[str]) -> list[Verdict]:
    secret = state.secret if state.turn.phase is Phase.DRAWING else None
    return [secret.wording.judge(text) if secret else Verdict.WRONG for text in texts]


def _is_heard(state: HostState, seat: Seat, table: Table) -> bool:
    return not state.is_muted(seat) and (state.settings.free_chat or seat.id == table.in_charge)


def _route(
    state: HostState, seat: Seat, line: Line, verdict: Verdict, table: Table, sketches: Sketches | None
) -> None:
    turn = state.turn
    is_drawing = turn.phase is Phase.DRAWING
    is_inside = turn.has_secret and seat.id in turn.knowers
    is_guessing = is_drawing and seat.player and seat.id in turn.guessers and not is_inside
    sender = frozenset({seat.id})
    if is_guessing and verdict is Verdict.RIGHT:
        dealt = sketches.secret_of(seat.id) if sketches else None
        _award(state, seat.id, same_word=bool(dealt and state.secret and dealt.entry == state.secret.entry))
        pride = Thought("got-it", line.thought.wording) if line.thought else None
        state.post(replace(line, kind="right", text="", thought=pride))
    elif is_guessing and verdict is Verdict.CLOSE:
        state.post(replace(line, kind="close"), sender)
    elif not line.thought and table.refuses(line.text, state.spoken.languages.get(seat.id, "")):
        state.post(replace(line, kind="rude", text=""), sender)
    elif not _is_heard(state, seat, table):
        state.post(replace(line, kind="unheard"), sender)
    elif sketches and sketches.gives_away(seat.id, line.text):
        state.post(replace(line, kind="inside") if is_inside else line, sender)
    elif is_inside:
        state.post(replace(line, kind="inside"), turn.knowers)
    elif verdict is not Verdict.WRONG:
        state.post(line, turn.knowers | sender)
    elif (is_drawing or state.sketching.drawers) and not line.thought:
        # Addressed by name like the lines above, or its sender could tell them apart on the wire.
        state.post(line, frozenset(each.id for each in table.seats))
    else:
        state.post(line)


def _award(state: HostState, seat: int, *, same_word: bool) -> None:
    turn = state.turn
    rank, guessers = 1 + sum(not award.same_word for award in turn.awards), len(turn.guessers)
    if same_word:
        rank = guessers = LAST_RANK
    award = Award(seat, Arithmetic(rank, guessers, turn.initials, turn.letters), same_word)
    state.turn = replace(turn, awards=(*turn.awards, award))
    state.add_points({seat: award.arithmetic.guesser_points, turn.drawer: award.drawer_award})
