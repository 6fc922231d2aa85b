"""The commands of the seat in charge."""

from dataclasses import replace
from typing import assert_never

from game.core.paletteduck import commands as c
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.flow import Flow
from game.core.paletteduck.modes.play import Play
from game.core.paletteduck.modes.rules import NEXT_TURN
from game.core.paletteduck.results import hardest
from game.core.paletteduck.seats import spared
from game.core.paletteduck.state import Paused, Phase, Practice
from game.core.paletteduck.wordlist import are_sound
from game.core.room import Table


def obey_owner(play: Play, flow: Flow, command: c.OwnerCommand, table: Table, now: float) -> None:
    """`now` runs on during a pause, where the table's time does not."""
    state, turn, owner = play.state, play.state.turn, spared(table)
    match command:
        case c.Configure(settings):
            state.settings = settings
        case c.UseWords(words) if turn.is_over or not (turn.has_secret or play.sketches.hand_in.rounds):
            if are_sound(words.entries):
                state.words = replace(words, entries=tuple(dict.fromkeys(words.entries)))
                play.dealer.repertoire = None
        case c.Skip(turn.id) if turn.drawer != owner:
            flow.go(flow.current.skip(table), table)
        case c.Wipe(turn.id) if turn.phase in (Phase.DRAWING, Phase.RESULT) and turn.drawer != owner:
            state.new_sheet()
            state.turn = replace(turn, sheet=turn.sheet + 1)
        case c.Pause(True) if state.paused.since is None and not turn.is_over:
            state.paused = Paused(now)
        case c.Pause(False) if state.paused.since is not None:
            _go_on(state, now - state.paused.since)
        case c.ClearChat():
            state.clear_chat()
            for exhibit in state.gallery:
                state.exhibit(replace(exhibit, guesses=()))
        case c.Strike(picture) if (hung := state.wall.get(picture)) and hung.artist != owner:
            play.strike(picture)
            flow.go(NEXT_TURN if picture == turn.id else None, table)
        case c.LeaveOut(turn.id, seat) if turn.phase is Phase.REVIEW and seat != owner:
            play.sketches.leave_out(seat)
        case c.ShowPictures(turn.id) if turn.phase is Phase.REVIEW:
            play.sketches.pass_previewed(table.in_charge)
            flow.go(NEXT_TURN, table)
        case c.Practise(turn.id) if turn.phase is Phase.PODIUM:
            entries = tuple(word.wording.entry for word in hardest(state.gallery))
            state.practice = Practice(state.standings.game + 1, entries)
        case c.UseWords() | c.Skip() | c.Wipe() | c.Pause() | c.Strike():
            pass  # late, so already, or aimed at the owner
        case c.LeaveOut() | c.ShowPictures() | c.Practise():
            pass
        case _:
            assert_never(command)


def _go_on(state: HostState, lost: float) -> None:
    turn, away = state.turn, state.turn.drawer_away_since
    away = None if away is None else away + lost
    state.turn = replace(turn, began=turn.began + lost, deadline=turn.deadline + lost, drawer_away_since=away)
    state.paused = Paused()
