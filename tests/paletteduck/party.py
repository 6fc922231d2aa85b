"""A match at a table with no network, where each seat knows only what the effects let it see."""

from dataclasses import replace
from random import Random

from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.paletteduck.settings import Settings, Words
from game.core.room.match import Append, Drop, Finish, Presence, Put, Seat, Table

ENTRIES = tuple(f"{first}{second}쿵" for first in "가너도루미버소우지" for second in "악언옫울임업옷웅잊")


class Notes:
    """A `Replica` that keeps what one seat was sent, after a trip through the codec."""

    def __init__(self, seat, effects):
        self.rows, self.seat, self.effects, self._read = {}, seat, effects, 0
        self.catch_up()

    def catch_up(self):
        news, self._read = self.effects[self._read :], len(self.effects)
        for effect in news:
            may_see = not isinstance(effect, Drop) and (effect.only is None or self.seat in effect.only)
            if not isinstance(effect, Append):
                self.rows[effect.key] = []
            if may_see:
                self.rows.setdefault(effect.key, []).append(effect.value)

    def log(self, key, kind):
        return [value for value in self.rows.get(key, []) if isinstance(value, kind)]

    def state(self, key, kind):
        return next(reversed(self.log(key, kind)), None)


class Party:
    def __init__(self, players=3, watchers=0, entries=ENTRIES, host=0, seed=1, game=GAME, **settings):
        seats = tuple(Seat(i, f"p{i}", player=i < players) for i in range(players + watchers))
        self.table = Table(100.0, seats, host, playing=False)
        self.effects, self.game = [], game
        self._public = self.seen_by(None)
        self.match = game.host(self.seen_by(host), Random(seed))
        self.send(host, c.Configure(Settings(**settings)))
        if entries:
            self.send(host, c.UseWords(Words("own", (), entries)))

    def _take(self, effects):
        for effect in effects:
            if isinstance(effect, Finish):
                self.table = replace(self.table, playing=False)
            elif isinstance(effect, Put | Append):
                self.effects.append(
                    replace(effect, value=GAME.values.decode(GAME.values.encode(effect.value)))
                )
            else:
                self.effects.append(effect)
        return effects

    def seen_by(self, seat):
        return Notes(seat, self.effects)

    @property
    def public(self):
        if self._public.effects is not self.effects:
            self._public = self.seen_by(None)
        self._public.catch_up()
        return self._public

    @property
    def turn(self):
        return r.turn_of(self.public)

    @property
    def standings(self):
        return r.standings_of(self.public)

    @property
    def secret(self):
        return self.seen_by(self.turn.drawer).state(s.SECRET, s.Secret)

    def chat(self, seat):
        return [(line.kind, line.seat, line.text) for line in self.seen_by(seat).log(s.CHAT, s.Line)]

    def send(self, seat, command):
        return self._take(
            self.match.apply(seat, GAME.commands.decode(GAME.commands.encode(command)), self.table)
        )

    def say(self, seat, text):
        return self.send(seat, c.Say(self.turn.id, text))

    def hint(self, kind):
        turn = self.turn
        return self.send(turn.drawer, c.GiveHint(turn.id, kind, turn.initials + turn.letters))

    def wait(self, seconds=0):
        self._take(self.match.advance(self.table))
        for _ in range(round(seconds * 2)):
            self.table = replace(self.table, now=self.table.now + 0.5)
            self._take(self.match.advance(self.table))
        return self

    def start(self):
        """Begin a game and sit through its countdown."""
        self.table = replace(self.table, playing=True)
        self._take(self.match.start(self.table))
        return self.wait(3)

    def stop(self):
        self._take(self.match.stop(self.table))
        self.table = replace(self.table, playing=False)

    def end_early(self):
        return self._take(self.match.end_early(self.table))

    def choose(self, own=None):
        turn = self.turn
        self.send(turn.drawer, c.ChooseOwn(turn.id, own) if own else c.Choose(turn.id, 0))
        return self

    def play_turn(self):
        """Everyone who is here guesses the word, in order of seats."""
        word = self.choose().secret.word
        for seat in self.table.seats:
            if seat.here and seat.id in self.turn.guessers:
                self.say(seat.id, word)
        return self.wait(5)

    def reopen(self, host):
        """Every page has gone, and `host` opens the room again from its copy."""
        self.table = replace(self.table, in_charge=host, reopened=True)
        self.match = self.game.host(self.seen_by(host), Random(host))
        self._take(self.match.advance(self.table))
        self.table = replace(self.table, reopened=False)
        return self

    def change(self, *ids, **changes):
        seats = tuple(replace(seat, **changes) if seat.id in ids else seat for seat in self.table.seats)
        self.table = replace(self.table, seats=seats)
        return self.wait()

    def join(self):
        seat = Seat(len(self.table.seats), "late")
        self.table = replace(self.table, seats=(*self.table.seats, seat))
        return seat.id

    def succeed(self, host):
        """The host goes and `host` takes over. Returns each seat's reminder, for the test to deliver."""
        old, self.table = self.table.in_charge, replace(self.table, in_charge=host)
        reminders = {seat.id: GAME.reminder(self.seen_by(seat.id), seat.id) for seat in self.table.seats}
        self.match = self.game.host(self.seen_by(host), Random(host))
        self.change(old, presence=Presence.AWAY)
        return reminders
