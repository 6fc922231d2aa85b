"""What one change in a room of PaletteDuck costs each guest, in bytes. `bench/room/growth.py` reports it."""

from collections import Counter

from game.core.paletteduck import commands as c
from game.core.paletteduck import reading
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.paletteduck.settings import Words
from game.core.room.view import Ready
from tests.room.party import Party

WORDS = Words("own", (), ("giraffe", "lighthouse", "umbrella", "bicycle", "volcano", "penguin"))


def _most_to_a_guest(party, cause):
    """Before compression, which would flatter the larger room.

    Heartbeats and readings of the clock are left out: they come whether or not anything changes.
    """
    party.settle()
    host, guests, sent = party.host, party.present(), Counter()

    def count(sender, receiver, frame):
        text = frame.split(" ", 2)[2]
        is_idle = text == "-" or (text.startswith('.["Delta"') and ",[]," in text[:40])
        if sender is host and receiver in guests and not is_idle:
            sent[receiver] += len(frame.encode())

    party.world.tap = count
    cause()
    party.world.run(1)
    party.world.tap = None
    assert party.agreed() and len(sent) == len(guests) - 1
    return max(sent.values())


def costs(people):
    """For the last arrival (its own welcome aside), a Ready and a turn's first right guess."""
    party = Party.of(people - 1, GAME, tick=0.25)
    party[0].send(c.UseWords(WORDS))
    found = {"an arrival": _most_to_a_guest(party, lambda: party.join(str(people - 1)))}
    assert len(party.host.room.view.seats) == people
    found["a Ready"] = _most_to_a_guest(party, lambda: party[2].ask(Ready(True)))
    party.start()
    replica = party.host.room.replica
    party.wait(lambda: reading.turn_of(replica).phase is s.Phase.CHOOSING)
    turn = reading.turn_of(replica)
    drawer, guesser = party[turn.drawer], party[people - 1 if turn.drawer != people - 1 else 1]
    drawer.send(c.Choose(turn.id, 0))
    party.settle()
    word = drawer.room.replica.state(s.SECRET, s.Secret).word
    found["a right guess"] = _most_to_a_guest(party, lambda: guesser.send(c.Say(turn.id, word)))
    assert len(reading.turn_of(replica).awards) == 1
    return found
