"""Bots for the fault simulation of rooms of several languages, and of Everyone draws with up to 40 people."""

import re
from dataclasses import replace
from functools import partial
from itertools import product

from game.core.drawing import Stroke
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME, PaletteDuck
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import Phase
from game.core.room import MarkDone, Sketch, rounds
from game.core.room.view import Watch
from game.core.words.things import Things
from tests.paletteduck.bots import NOT_HANGUL, WORDS, DuckBots, signed

# Three made-up languages, all in Hangul and with no syllable in common, so that one search finds any word.
LANGUAGES = ("ko", "xa", "xb")
COLUMNS = (
    WORDS.entries,
    tuple(map("".join, product("거너더러머버", "그느드르므", "기니디리미"))),
    tuple(map("".join, product("카타파하차자", "코토포호초", "쿠투푸후추", "켜"))),
)
ROWS = [",".join([f"w{number},play,easy,,", *row]) for number, row in enumerate(zip(*COLUMNS, strict=True))]
THINGS = Things("\n".join([",".join(["key,category,difficulty,doodle,emoji", *LANGUAGES]), *ROWS]).encode())
PRIVATE = re.compile(r'"(task|ink|preview)(?:/\d+)?/(\d+)","(?:put|add)"')


class MixedBots(DuckBots):
    game = replace(GAME, host=partial(PaletteDuck, things=lambda: THINGS))
    words = Words("ko", (), WORDS.entries, translated=True)

    def act(self, tab, view):
        spoken = r.spoken(tab.room.replica).languages
        if view.me not in spoken or self.random.random() < 0.02 / len(view.seats):
            tab.send(c.Speak(self.random.choice(LANGUAGES)))
        super().act(tab, view)


class EveryoneBots(MixedBots):
    """Each draws in the colour of its seat's number, so that ink can be traced."""

    most_people = 40
    longest_game = 300.0

    def settings(self):
        return Settings(draw_time=30, choices=2, turn_limit=2, everyone=True, guess_time=10, look_first=True)

    def act(self, tab, view):
        replica = tab.room.replica
        turn = r.turn_of(replica)
        if turn.phase is Phase.SKETCHING:
            self._sketch(tab, turn)
        elif turn.phase is Phase.REVIEW and view.me == view.in_charge and self.random.random() < 0.3:
            tab.send(c.ShowPictures(turn.id))
        elif self.random.random() < 0.2 / len(view.seats):
            self._misbehave(tab, turn)
        if tab.device == "0":  # who watches, like a teacher, while there are players enough
            me = next(seat for seat in view.seats if seat.id == view.me)
            is_crowd = sum(seat.player and seat.here for seat in view.seats if seat is not me) >= 4
            if is_crowd != me.watching and not (is_crowd and view.playing):
                tab.ask(Watch(is_crowd))
        if view.me == view.in_charge and (replica.state(s.PAUSED, s.Paused) or s.Paused()).since is not None:
            tab.send(c.Pause(False))
        super().act(tab, view)

    def _sketch(self, tab, turn):
        replica, me = tab.room.replica, tab.room.me
        sketching = r.sketching(replica)
        inked = len(r.inked(replica, sketching.ink_key(me)))
        if inked < 3:
            tab.send(Sketch(turn.id, (Stroke(me, 8, (inked, 7)),), inked), passing=True)
        elif me not in sketching.done(replica) and self.random.random() < 0.3:
            tab.send(MarkDone(turn.id))

    def _misbehave(self, tab, turn):
        """Blurts out its own word, and tries the teacher's pause."""
        if dealt := r.dealt(tab.room.replica, tab.room.me):
            tab.send(c.Say(turn.id, signed(tab, self.random.choice(dealt.wording.entries))))
        tab.send(c.Pause(True))

    def _draw(self, tab, turn):
        if not turn.replayed:
            super()._draw(tab, turn)

    def shared(self, replica):
        return super().shared(replica), rounds(replica), r.sketching(replica).done(replica)

    def watch(self, tab, updates):
        super().watch(tab, updates)
        turn = tab.room.replica.state(s.TURN, s.Turn)
        if turn and tab.room.replica.state(s.STANDINGS, s.Standings).everyone:
            colours = {stroke.colour for stroke in r.inked(tab.room.replica, s.PICTURE)}
            assert colours <= {turn.drawer}, f"{tab.device} sees a picture before its turn"

    def overhear(self, sender, receiver, frame):
        if not frame.split(" ", 2)[2].startswith('.["Submission"'):
            for kind, seat in PRIVATE.findall(frame):
                to = seat_of(sender, receiver)
                is_owners = kind == "preview" and receiver.device == "0"  # the only one who ever watches
                assert is_owners or (kind != "preview" and int(seat) == to), (
                    f"{kind} was sent to {receiver.device}"
                )
        super().overhear(sender, receiver, frame)

    def _check_message(self, sender, receiver, message):
        if '"preview/' in message and receiver.device == "0":
            return
        super()._check_message(sender, receiver, message)
        rest = re.sub(signed(receiver, "[가-힣]+"), "", message.replace(self._list_on_the_wire, ""))
        if not (letters := NOT_HANGUL.sub("", rest)):
            return
        ledger, to = sender.room._ledger, seat_of(sender, receiver)
        sketching, turn = r.sketching(ledger.replica), r.turn_of(ledger.replica)
        unshown = sketching.untaken - {each.drawer for each in r.gallery(ledger.replica)}
        if turn.is_over or not unshown:
            return
        # Two parts of a split room may have dealt one word twice.
        known = {word for seat in sketching.seats - unshown | {to} for word in dealt(ledger, sketching, seat)}
        hidden = {word for seat in unshown for word in dealt(ledger, sketching, seat)} - known
        leaked = [word for word in hidden if word in letters]
        assert not leaked, f"a dealt word was sent to {receiver.device}: {leaked} in {rest}"


def dealt(ledger, sketching, seat):
    row = ledger.store.row(GAME.name, sketching.task_key(seat))
    return row[-1].value.wording.entries if row and row[-1].value else ()


def seat_of(sender, receiver):
    seats = sender.room._ledger.roster.seats
    return next((seat.id for seat in seats if seat.name == f"P{receiver.device}"), None)
