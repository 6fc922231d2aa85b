"""One box for guesses and chat: what a message earns, and who may read it."""

from dataclasses import replace

from game.core.paletteduck.commands import Say, Think
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.sketches import Sketches
from game.core.paletteduck.scoring import LAST_RANK, Arithmetic
from game.core.paletteduck.state import Award, Line, Phase, Thought
from game.core.room import Chatter, Seat, Table
from game.core.words import Verdict, spellings

MAX_HELD_PER_SEAT = 10  # messages, while a new host waits for the word or the game is paused


class Chat:
    def __init__(self, state: HostState, sketches: Sketches) -> None:
        self._state, self._sketches = state, sketches
        self._chatter = Chatter.on_host()
        self._held: list[tuple[Seat, Say | Think]] = []

    def take(self, seat: Seat, message: Say | Think, table: Table, now: float) -> bool:
        """Whether it was heard at once. `now` runs on during a pause."""
        if isinstance(message, Say):
            message = Say(message.turn, " ".join(message.text.split()))
            is_open = self._state.turn.phase is not Phase.SKETCHING
            if not (is_open and message.text and self._chatter.allows(seat.id, now)):
                return False
        elif not seat.computer:
            return False
        if not self._must_hold:
            self._hear(seat, message, table)
            return True
        if sum(sender.id == seat.id for sender, _ in self._held) < MAX_HELD_PER_SEAT:
            self._held.append((seat, message))
        return False

    def hear_held(self, table: Table) -> None:
        """All of them came in time, so all are heard before the clock is looked at again."""
        if self._held and not self._must_hold:
            held, self._held = self._held, []
            for sender, message in held:
                if message.turn == self._state.turn.id:
                    self._hear(sender, message, table)

    @property
    def _must_hold(self) -> bool:
        """Without the word, a message can be neither judged nor safely shown. Nor is it judged in a pause."""
        state = self._state
        return state.turn.phase is Phase.DRAWING and (state.paused.since is not None or not state.secret)

    def _hear(self, seat: Seat, message: Say | Think, table: Table) -> None:
        if isinstance(message, Say):
            line = Line("say", seat.id, message.text, turn=message.turn)
            self._route(seat, line, self._judge([message.text]), table)
            return
        # The duck guesses a thing and not a spelling, since each screen names it in its own language.
        thought = message.thought
        line = Line("say", seat.id, thought.name(), thought, message.turn)
        if thought.entries:
            names = [each for _, entry in thought.entries for each in spellings(entry)]
            self._route(seat, line, self._judge(names), table)
        elif self._is_heard(seat, table):
            self._state.post(line)

    def _judge(self, texts: list[str]) -> Verdict:
        secret = self._state.secret if self._state.turn.phase is Phase.DRAWING else None
        verdicts = [secret.wording.judge(text) for text in texts] if secret else []
        return min(verdicts, key=list(Verdict).index, default=Verdict.WRONG)

    def _is_heard(self, seat: Seat, table: Table) -> bool:
        return not seat.muted and (self._state.settings.free_chat or seat.id == table.in_charge)

    def _route(self, seat: Seat, line: Line, verdict: Verdict, table: Table) -> None:
        state, turn = self._state, self._state.turn
        is_drawing = turn.phase is Phase.DRAWING
        is_inside = turn.has_secret and seat.id in turn.knowers
        is_guessing = is_drawing and seat.player and seat.id in turn.guessers and not is_inside
        sender = frozenset({seat.id})
        if is_guessing and verdict is Verdict.RIGHT:
            self._award(seat.id)
            pride = Thought("got-it", line.thought.wording) if line.thought else None
            state.post(replace(line, kind="right", text="", thought=pride))
        elif is_guessing and verdict is Verdict.CLOSE:
            state.post(replace(line, kind="close"), sender)
        elif not line.thought and table.refuses(line.text, state.spoken.languages.get(seat.id, "")):
            state.post(replace(line, kind="rude", text=""), sender)
        elif not self._is_heard(seat, table):
            state.post(replace(line, kind="unheard"), sender)
        elif self._sketches.gives_away(seat.id, line.text, is_guess=is_drawing):
            state.post(replace(line, kind="inside") if is_inside else line, sender)
        elif is_inside:
            state.post(replace(line, kind="inside"), turn.knowers)
        elif verdict is not Verdict.WRONG:
            state.post(line, turn.knowers | sender)
        elif (is_drawing or (state.standings.everyone and not turn.is_over)) and not line.thought:
            # Addressed by name like the lines above, or its sender could tell them apart on the wire.
            state.post(line, frozenset(each.id for each in table.seats))
        else:
            state.post(line)

    def _award(self, seat: int) -> None:
        turn, secret, dealt = self._state.turn, self._state.secret, self._sketches.secret_of(seat)
        rank, guessers = 1 + sum(not award.same_word for award in turn.awards), len(turn.guessers)
        if same_word := bool(dealt and secret and dealt.entry == secret.entry):
            rank = guessers = LAST_RANK
        self._state.award(Award(seat, Arithmetic(rank, guessers, turn.initials, turn.letters), same_word))
