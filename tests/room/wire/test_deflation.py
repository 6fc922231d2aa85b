import zlib
from base64 import b64encode
from random import Random

import pytest

from game.core.room.view import SetAvatar
from game.core.room.wire.codec import Malformed
from game.core.room.wire.deflation import LONGEST, LONGEST_VALUE, Deflater, Inflater, pack_value, unpack_value
from game.core.room.wire.link import Link
from game.core.room.wire.messages import MESSAGES, Bye, Passing
from game.core.room.wire.transport import MAX_FRAME
from tests.room.party import Party
from tests.room.tally import Note


def opened(actions):
    link = Link("link", None, actions, 0)
    link.begin(0)
    return link


def test_messages_of_any_size_arrive_whole_and_once():
    random, sent = Random(1), []
    host, guest = opened(sent), opened([])
    host.compress()
    guest.trust(0)
    for length in (1, 200, 2_740, 2_750, 16_000, 200):
        message = Passing("game", "".join(chr(random.randrange(0x10000, 0x110000)) for _ in range(length)))
        sent.clear()
        host.send(message, 0)
        assert all(len(each.frame) <= MAX_FRAME for each in sent)
        heard = [guest.receive(each.frame, 0) for each in sent for _ in range(2)]
        assert list(filter(None, heard)) == [message]


def test_only_a_host_may_compress():
    frame = f"1 0 z{Deflater().pack(MESSAGES.encode(Bye()))}"
    from_host = opened([])
    from_host.trust(0)
    assert (from_host.receive(frame, 0), opened([]).receive(frame, 0)) == (Bye(), None)


def deflated(data, flush=zlib.Z_SYNC_FLUSH):
    stream = zlib.compressobj(wbits=-12)
    return b64encode(stream.compress(data) + stream.flush(flush)).decode()


@pytest.mark.parametrize(
    "packed",
    ["곰", "////", deflated(b"\xff"), deflated(b"a" * 100 * LONGEST), deflated(b"a", zlib.Z_FINISH)],
    ids=["not base64", "not deflate", "not text", "too long", "the end"],
)
def test_bad_compression_is_refused(packed):
    with pytest.raises(Malformed):
        Inflater().unpack(packed)


def test_a_large_room_is_sent_less_than_it_is_told():
    party, told = Party.of(11, tick=0.25), []
    before = sum(end.sent for end in party[0].ends.values())
    party.world.tap = lambda sender, _, frame: sender is party[0] and told.append(len(frame))
    for tab in party.present():
        tab.ask(SetAvatar(5))
        party.world.run(0.3)
    assert party.agreed()
    assert sum(end.sent for end in party[0].ends.values()) - before < 0.6 * sum(told)


@pytest.mark.parametrize(
    "packed",
    ["곰", "////", pack_value("a" * 1000)[:8], pack_value("a" * 5 * LONGEST_VALUE)],
    ids=["not base64", "not deflate", "cut short", "too long"],
)
def test_a_badly_packed_value_is_refused(packed):
    with pytest.raises(Malformed):
        unpack_value(packed)


def test_a_large_rooms_welcome_has_its_lists_packed():
    party, told = Party.of(10, tick=0.25), []
    listed = Note(" ".join(f"곰zq{number}" for number in range(3000)))
    party[0].send(listed)
    party.settle()
    guest = party.join("10")
    party.world.tap = lambda _, receiver, frame: receiver is guest and told.append(len(frame))
    party.settle()
    assert guest.room.replica.state("note/0", Note) == listed
    assert sum(told) < 0.6 * len(listed.text)
