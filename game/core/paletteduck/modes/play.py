"""What the phases share: the state, the dealer, and the steps that several of them take."""

from dataclasses import replace
from random import Random

from game.core.gallery import MAX_PICTURES
from game.core.paletteduck.dealing.dealer import Dealer
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.modes.sketches import Sketches
from game.core.paletteduck.seats import Absences
from game.core.paletteduck.state import Ending, Phase, Turn, WrongGuess
from game.core.paletteduck.wrong_guesses import best_wrong_guesses
from game.core.room import Replica, Table
from game.core.words import LoadedThings, Verdict

REMINDER_PATIENCE = 8  # how long a new host waits for the word from a drawer who is here


class Play:
    def __init__(self, replica: Replica, random: Random, things: LoadedThings | None) -> None:
        self.state, self.random = HostState(replica), random
        self.dealer = Dealer(self.state, random, things)
        self.sketches = Sketches(self.state, replica)
        self.absences = Absences()
        self.one_phone = False  # guesses are called out, and the drawer judges them

    @property
    def limit(self) -> int:
        """Of turns. One at a time, a game for practice has one of each word."""
        state, practised = self.state, self.dealer.practised
        limit = state.settings.turn_limit or MAX_PICTURES
        return min(limit, len(practised)) if practised and not state.standings.everyone else limit

    def count_turns(self, left_in_round: int, in_a_round: int) -> None:
        standings = self.state.standings
        turns = standings.pictures + left_in_round + in_a_round * (standings.rounds - standings.round)
        self.state.standings = replace(standings, turns=min(turns, self.limit))

    def open_turn(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        """Leaves the turn behind for a new one, which commands meant for the old one cannot touch."""
        state, turn = self.state, self.state.turn
        if turn.has_secret:
            self.disclose()
        if turn.phase in (Phase.DRAWING, Phase.RESULT):
            picture = self.sketches.take_shown() if turn.replayed else state.picture
            state.wall.keep(turn.id, picture, state.standings.turns)
        languages = self.dealer.languages(table)
        state.begin_turn(Turn(turn.id + 1, phase, table.now, table.now + seconds, languages=languages))

    def move_on(self, phase: Phase, table: Table, seconds: float = 0) -> None:
        """To another phase of the same turn."""
        self.state.turn = replace(self.state.turn, phase=phase, began=table.now, deadline=table.now + seconds)

    def wait(self, table: Table) -> None:
        if self.state.turn.phase is not Phase.WAITING:
            self.open_turn(Phase.WAITING, table)

    def disclose(self) -> None:
        """Makes public the word of a turn that is over, and the words that were offered with it."""
        state, turn, secret = self.state, self.state.turn, self.state.secret
        if not secret or not state.words or turn.word:
            return
        wording = secret.wording
        state.retire(secret.choices, secret.entry)
        if not (exhibit := state.exhibit_of(turn.id)):
            return

        def was_hidden(guess: WrongGuess) -> bool:
            is_near = wording.judge(guess.text) is not Verdict.WRONG
            return is_near or self.sketches.gives_away(guess.seat, guess.text, is_guess=True)

        state.turn = replace(turn, word=secret.word, wording=wording)
        guesses = best_wrong_guesses(state.wrong_guesses, secret.entry, state.words.entries, was_hidden)
        got = turn.knowers - {turn.drawer}
        missed = turn.guessers - got if turn.ending is Ending.TIME_UP else frozenset()
        state.exhibit(
            replace(exhibit, word=secret.word, guesses=guesses, wording=wording, got=got, missed=missed)
        )

    def strike(self, picture: int) -> None:
        """Takes it from every screen, with its word if that was the drawer's own. Its points stand."""
        state = self.state
        if picture == state.turn.id:
            self.disclose()
        state.wall.remove(picture)
        if exhibit := state.exhibit_of(picture):
            struck = replace(exhibit, guesses=())
            state.exhibit(replace(struck, word="", wording=None) if exhibit.own_word else struck)
            if exhibit.own_word:
                state.forget_word(exhibit.wording.entry if exhibit.wording else "")
