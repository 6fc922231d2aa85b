"""A teacher's controls: pausing, clearing the chat, striking, looking first and practising."""

from dataclasses import replace
from typing import assert_never

from game.core.paletteduck import commands as c
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.phases import Phases
from game.core.paletteduck.results import hardest
from game.core.paletteduck.seats import spared
from game.core.paletteduck.state import RECALLED, Exhibit, Offered, Paused, Phase, Practice
from game.core.room import Drop, Table
from game.core.words import Verdict, judge


def keep_order(state: HostState, phases: Phases, command: c.ClassCommand, table: Table, now: float) -> None:
    """`now` runs on during a pause, where the table's time does not."""
    turn = state.turn
    match command:
        case c.Pause(True) if state.paused.since is None and turn.phase not in (Phase.LOBBY, Phase.PODIUM):
            state.paused = Paused(now)
        case c.Pause(False) if state.paused.since is not None:
            _go_on(state, now - state.paused.since)
        case c.ClearChat():
            state.clear_chat()
            for exhibit in state.gallery:
                state.exhibit(replace(exhibit, guesses=()))
        case c.Strike(picture):
            if (struck := state.exhibit_of(picture)) and not struck.struck and struck.drawer != spared(table):
                _strike(state, phases, struck, table)
        case c.LeaveOut(state.sketching.turn, seat) if seat != spared(table):
            phases.sketches.leave_out(seat)
        case c.ShowPictures(turn.id) if turn.phase is Phase.REVIEW:
            phases.end_review(table)
        case c.Practise(turn.id) if turn.phase is Phase.PODIUM:
            entries = tuple(word.wording.entry for word in hardest(state.gallery))
            state.practice = Practice(state.standings.game + 1, entries)
        case c.Pause() | c.LeaveOut() | c.ShowPictures() | c.Practise():
            pass  # late, or so already
        case _:
            assert_never(command)


def _go_on(state: HostState, lost: float) -> None:
    turn, away = state.turn, state.turn.drawer_away_since
    away = None if away is None else away + lost
    state.turn = replace(turn, began=turn.began + lost, deadline=turn.deadline + lost, drawer_away_since=away)
    state.paused = Paused()


def _strike(state: HostState, phases: Phases, exhibit: Exhibit, table: Table) -> None:
    """The points that it has brought stand."""
    is_on_show = exhibit.turn == state.turn.id
    if is_on_show and state.turn.has_secret:
        phases.disclose()
        exhibit = state.exhibit_of(exhibit.turn) or exhibit
    struck = replace(exhibit, struck=True, guesses=(), likes=frozenset(), dislikes=frozenset())
    state.exhibit(replace(struck, word="", wording=None) if exhibit.own_word else struck)
    state.discard(exhibit.turn)
    state.emit(Drop(RECALLED))
    if exhibit.own_word:
        _forget_word(state, exhibit.wording.entry if exhibit.wording else "")
    if is_on_show:
        phases.next_turn(table)


def _forget_word(state: HostState, entry: str) -> None:
    """The whole chat goes, since any line may speak of it."""
    state.clear_chat()
    offered = state.offered
    state.offered = Offered(
        *(tuple(e for e in kept if e != entry) for kept in (offered.entries, offered.drawn))
    )
    for exhibit in state.gallery:
        guesses = tuple(each for each in exhibit.guesses if judge(each.text, entry) is Verdict.WRONG)
        state.exhibit(replace(exhibit, guesses=guesses))
