"""Who reads what."""

import pytest

from game.core.paletteduck import commands as c
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.room.match import Drop
from tests.paletteduck.party import Party

DRAWER, KNOWER, GUESSER, OTHER, WATCHER = EVERYONE = range(5)


def mid_turn(**settings):
    party = Party(4, watchers=1, host=WATCHER, **settings).start().choose("사과나무/능금나무")
    party.say(KNOWER, "능금 나무!")
    return party


def readers(party, sender, text):
    party.say(sender, text)
    lines = {seat: party.chat(seat)[-1] for seat in EVERYONE}
    return {seat: kind for seat, (kind, author, said) in lines.items() if (author, said) == (sender, text)}


def test_a_right_guess_is_never_shown_and_the_room_is_told_who():
    party = mid_turn()
    assert [party.chat(seat) for seat in EVERYONE] == [[("right", KNOWER, "")]] * 5


@pytest.mark.parametrize(
    ("sender", "text", "kind", "seats"),
    [
        (GUESSER, "<b>배</b>", "say", EVERYONE),
        (WATCHER, "멋져요", "say", EVERYONE),
        (GUESSER, "사과나물", "close", [GUESSER]),
        (GUESSER, "혹시 사과 나무?", "say", [DRAWER, KNOWER, GUESSER]),
        (WATCHER, "사과나무", "say", [DRAWER, KNOWER, WATCHER]),
        (WATCHER, "사과나물", "say", [DRAWER, KNOWER, WATCHER]),
        (DRAWER, "빨간 거", "inside", [DRAWER, KNOWER]),
        (DRAWER, "사과나무", "inside", [DRAWER, KNOWER]),
        (KNOWER, "사과나무", "inside", [DRAWER, KNOWER]),
    ],
)
def test_who_reads_a_line(sender, text, kind, seats):
    party = mid_turn()
    standings = party.standings
    assert readers(party, sender, text) == dict.fromkeys(seats, kind)
    assert party.standings == standings


def test_a_sender_cannot_tell_from_the_wire_that_a_line_held_the_word():
    party = mid_turn()
    [ordinary], [held] = party.say(GUESSER, "배 감 귤"), party.say(GUESSER, "배 사과나무 귤")
    assert (ordinary.value.kind, ordinary.only is None) == (held.value.kind, held.only is None)


def test_the_drawer_cannot_read_out_the_choices():
    party = Party().start()
    party.say(0, party.secret.choices[0])
    assert party.chat(1) == []


def test_everyone_chats_again_once_the_turn_is_over():
    assert readers(mid_turn().wait(80), DRAWER, "사과나무") == dict.fromkeys(EVERYONE, "say")


def test_a_muted_player_is_unheard_and_still_scores():
    party = mid_turn()
    party.change(GUESSER, muted=True)
    assert readers(party, GUESSER, "바보") == {GUESSER: "unheard"}
    party.say(GUESSER, "사과나무")
    assert party.standings.points[GUESSER] == 220
    party.change(GUESSER, muted=False)
    assert readers(party, GUESSER, "미안") == dict.fromkeys([DRAWER, KNOWER, GUESSER], "inside")


def test_a_muted_drawer_has_no_own_word():
    assert Party().start().change(0, muted=True).choose("바보").turn.phase is s.Phase.CHOOSING


def test_a_flood_is_not_judged_until_it_lets_up():
    party = mid_turn()
    assert sum(bool(party.say(GUESSER, f"배 {number}")) for number in range(100)) == 20
    assert party.say(GUESSER, "사과나무") == []
    assert party.say(OTHER, "배") != []
    party.wait(1).say(GUESSER, "사과나무")
    assert party.standings.points[GUESSER] == 220


def test_without_free_chat_only_the_owner_is_heard():
    party = mid_turn(free_chat=False)
    assert party.standings.points[KNOWER] == 300
    assert readers(party, GUESSER, "배") == {GUESSER: "unheard"}
    assert readers(party, GUESSER, "사과나물") == {GUESSER: "close"}
    assert readers(party, KNOWER, "쉽다") == {KNOWER: "unheard"}
    assert readers(party, WATCHER, "집중하세요") == dict.fromkeys(EVERYONE, "say")


def test_a_blank_message_or_one_for_an_earlier_turn_does_nothing():
    party = mid_turn()
    assert party.say(GUESSER, " \n ") == party.send(GUESSER, c.Say(party.turn.id - 1, "사과나무")) == []


def test_what_a_guesser_is_sent_depends_on_neither_the_word_nor_the_hosts_seed():
    parties = [Party(seed=seed).start().choose().wait(39) for seed in (1, 2)]
    first, second = (party.seen_by(GUESSER).rows for party in parties)
    assert parties[0].secret.word != parties[1].secret.word
    assert first == second


def test_nothing_sent_to_those_still_guessing_tells_the_word():
    party = mid_turn()
    for kind in ["initial", "letter"] * 3:
        party.hint(kind)
    party.say(GUESSER, "능금나무 아니면 사과나무")
    party.wait(79.5)
    for seat in (OTHER, WATCHER):
        effects = [each for each in party.effects if not isinstance(each, Drop)]
        wire = "".join(GAME.values.encode(e.value) for e in effects if e.only is None or seat in e.only)
        assert "나무" not in wire
        assert "사과나무" not in "".join(filter(str.isalpha, wire))
    assert party.seen_by(KNOWER).state(s.SECRET, s.Secret).word == "사과나무"
