"""Deals from the room's list, in the languages of those who play."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from game.core.paletteduck.commands import Repertoire
from game.core.paletteduck.dealing.deck import deal, deal_evenly, playable
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.host_state import HostState
from game.core.paletteduck.seats import ducks, players
from game.core.paletteduck.state import Secret
from game.core.room import Presence, Table
from game.core.words import LoadedThings

DOWNLOAD_PATIENCE = 10  # how long a turn waits for the duck's eye and pictures, or for a language


class Dealer:
    """`things` may gain languages as the host's page downloads them. Without it, none is translated."""

    def __init__(self, state: HostState, random: Random, things: LoadedThings | None) -> None:
        self.repertoire: Repertoire | None = None
        self.last_game: set[str] = set()
        self._state, self._random, self._things = state, random, things
        self._waiting_since: float | None = None

    @property
    def practised(self) -> Sequence[str]:
        """The few words of this game, if it is one for practice."""
        state = self._state
        return state.practice.entries if state.practice.game == state.standings.game else ()

    def languages(self, table: Table) -> dict[int, str]:
        """Of each seat whose page is not in the language of the built-in words."""
        words, spoken = self._state.words, self._state.spoken.languages
        if not words or not words.language:
            return {}
        present = (seat.id for seat in table.seats if seat.presence is not Presence.GONE)
        return {seat: spoken[seat] for seat in present if spoken.get(seat, words.language) != words.language}

    def is_waiting(self, table: Table) -> bool:
        lacks_duck = not self.repertoire and bool(ducks(table))
        if not lacks_duck and not self._lacks_language(table):
            self._waiting_since = None
            return False
        if self._waiting_since is None:
            self._waiting_since = table.now
        return table.now - self._waiting_since < DOWNLOAD_PATIENCE

    def offer(self, table: Table | None) -> Secret:
        """The choices of this turn's drawer."""
        state, count = self._state, self._state.settings.choices
        pool = self._pool(table, state.turn.drawer, count)
        hand = deal(pool, state.offered, self.last_game, count, self._random, self._own)
        return self.worded(Secret(state.turn.id, hand))

    def deal_to_all(self, seats: Sequence[int], table: Table) -> dict[int, Secret]:
        """A word each, for Everyone draws. A duck that can draw none of the list gets none."""
        state = self._state
        dealt: dict[int, str] = {}
        offered, computers = state.offered, ducks(table)
        for group in (
            [seat for seat in seats if seat in computers],
            [s for s in seats if s not in computers],
        ):
            pool = self._pool(table, group[0], len(group)) if group else ()
            entries = deal_evenly(pool, offered, self.last_game, len(group), self._random, self._own)
            dealt |= dict(zip(group, entries, strict=False))
            offered = replace(offered, drawn=(*offered.drawn, *entries))
        return {seat: self.worded(Secret(state.turn.id, (entry,), entry)) for seat, entry in dealt.items()}

    def worded(self, secret: Secret) -> Secret:
        """With each choice's meaning, and its word in each language of this turn."""
        wordings = (self._wording(secret.wording_of(entry)) for entry in secret.choices)
        return replace(secret, wordings=tuple(each for each in wordings if not each.is_plain))

    @property
    def _own(self) -> Sequence[str]:
        words = self._state.words
        return words.entries[: words.own] if words else ()

    def _wording(self, known: Wording) -> Wording:
        words, entry = self._state.words, known.entry
        if not words:
            return known
        wanted = () if entry in self._own else self._loaded(self._state.turn.languages.values())
        others = {code: other for code in wanted if (other := self._translate(entry, code))}
        wording = replace(
            known,
            others=known.others | others,
            translated=words.translated,
            meaning=words.meaning_of(entry),
            language=words.language,
        )
        return wording.knowing(self._things()) if self._things and entry not in self._own else wording

    def _pool(self, table: Table | None, drawer: int, count: int) -> Sequence[str]:
        state, computers = self._state, ducks(table) if table else []
        if not (words := state.words):
            return ()
        pool = playable(words, self.repertoire if computers else None, drawer in computers, count)
        if practised := self.practised:
            return (
                [entry for entry in practised if entry in pool] or pool if drawer in computers else practised
            )
        spoken = map(state.turn.language_of, players(table) if table and words.translated else ())
        own = set(self._own)
        for code in self._loaded(list(spoken)):
            pool = [entry for entry in pool if entry in own or self._translate(entry, code)] or pool
        return pool

    def _loaded(self, languages: Collection[str]) -> list[str]:
        words, loaded = self._state.words, self._things().languages if self._things else ()
        return [code for code in loaded if code in languages] if words and words.language in loaded else []

    def _translate(self, entry: str, language: str) -> str:
        assert self._things and self._state.words
        return self._things().translate(entry, self._state.words.language, language)

    def _lacks_language(self, table: Table) -> bool:
        wanted = set(self.languages(table).values())
        if (words := self._state.words) and words.language:
            wanted.add(words.language)
        return self._things is not None and len(self._loaded(wanted)) < len(wanted)
