"""A teacher's controls, the fair share of turns and words, and what is kept of a lesson."""

from dataclasses import replace
from random import Random

import pytest

from game.core.drawing import Stroke
from game.core.gallery import hung, kept
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.dealing.deck import deal
from game.core.paletteduck.results import hardest
from game.core.paletteduck.settings import Settings, Words, read_stored
from game.core.paletteduck.state import Phase
from tests.paletteduck.party import ENTRIES, Party

TEACHER = 3
DOT = Stroke(0, 8, (5, 5))


def lesson(**settings):
    return Party(3, watchers=1, host=TEACHER, **settings).start()


def drawn(party, own=None):
    party.choose(own).send(party.turn.drawer, c.Draw(party.turn.id, 0, (DOT,)))
    return party


def test_forty_can_play():
    party = Party(40).start().play_turn()
    assert len(party.standings.points) == 40
    assert all(party.standings.points.values())


def test_those_who_have_drawn_least_in_the_room_draw_first():
    party, drawers = Party(5, turn_limit=2), []
    for _ in range(4):
        party.start()
        for _ in range(2):
            drawers.append(party.turn.drawer)
            party.play_turn()
    assert drawers == [0, 1, 2, 3, 4, 0, 1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_no_word_is_drawn_twice_while_another_has_not_been(seed):
    party = Party(2, entries=ENTRIES[:7], rounds=7, seed=seed).start()
    for _ in range(14):
        party.play_turn()
    words = [exhibit.word for exhibit in r.gallery(party.seen_by(0))]
    assert sorted(words[:7]) == sorted(words[7:]) == sorted(ENTRIES[:7])


def test_each_hand_from_a_mixed_list_has_one_of_the_owners_words():
    entries = ("mine", "delta", *(f"w{number}" for number in range(500)))
    assert all(
        "delta" in deal(entries, s.Offered(("mine",)), set(), 3, Random(n), entries[:2]) for n in range(5)
    )


def test_settings_stored_by_the_first_release_open_whole():
    stored = '["Settings",null,45,4,null,false,false,false,false]'
    assert read_stored(stored) == Settings(None, 45, 4, None, False, False, False, False)
    assert {read_stored(text) for text in ("None", "7", "{}", '["Settings",null,1]', '"x"')} == {Settings()}


def test_a_pause_stops_the_clock_the_hints_and_the_guessing():
    party = drawn(lesson()).wait(10)
    assert party.send(1, c.Pause(True)) == []
    party.send(TEACHER, c.Pause(True))
    party.wait(100).say(1, party.secret.word)
    assert (party.turn.phase, party.turn.mask, party.turn.awards) == (Phase.DRAWING, (), ())
    party.send(TEACHER, c.Pause(False))
    assert party.turn.deadline - party.table.now == 70
    assert party.turn.gains[1] == 300, "a guess that crossed with the pause is not lost"


def test_a_pause_outlasts_a_skip_and_a_host_but_not_the_game():
    party = lesson()
    party.send(TEACHER, c.Pause(True))
    party.wait(30).send(TEACHER, c.Skip(party.turn.id))
    party.succeed(2)
    party.wait(30).send(2, c.Pause(False))
    assert (party.turn.drawer, party.turn.deadline - party.table.now) == (1, 20)
    party.send(2, c.Pause(True))
    party.end_early()
    assert party.start().turn.phase is Phase.CHOOSING


def test_clearing_the_chat_takes_its_quotations_too():
    party = drawn(lesson())
    party.say(1, "rude")
    assert r.gallery(party.wait(80).seen_by(2))[0].guesses
    party.send(TEACHER, c.ClearChat())
    assert (party.chat(2), r.gallery(party.seen_by(2))[0].guesses) == ([], ())


@pytest.mark.parametrize(
    "after", [0, 80, 85, 400], ids=["while drawn", "at its result", "later", "on the podium"]
)
def test_a_struck_picture_and_own_word_are_gone_from_all_that_any_seat_holds(after):
    party = drawn(lesson(rounds=1), own="궁둥이")
    turn = party.turn.id
    party.say(1, "궁둥이")
    party.say(1, "궁둥이 ㅋㅋ")
    assert party.wait(after).send(2, c.Strike(turn)) == []
    party.send(TEACHER, c.Strike(turn))
    for seat in range(4):
        seen = party.seen_by(seat)
        assert "궁둥이" not in repr(seen.rows)
        assert not r.inked(seen, s.PICTURE)
        assert turn not in kept(seen)
    assert party.standings.points[1] == 300
    assert party.wait(400).turn.phase is Phase.PODIUM
    assert [each.removed for each in hung(party.seen_by(1))] == [True, False, False]


def test_the_filter_tells_only_the_sender_and_never_blocks_a_right_guess():
    party = Party(3, entries=("darn it",))
    party.table = replace(party.table, refuses=lambda text, language: "darn" in text)
    assert party.start().choose("darned").turn.phase is Phase.CHOOSING
    party.choose().say(1, "darn you")
    party.say(1, "darn it")
    assert party.chat(0) == [("rude", 0, ""), ("right", 1, "")]
    assert party.chat(1) == [("rude", 1, ""), ("right", 1, "")]


def played():
    """All get the first word, one the second, and nobody the third."""
    party = Party(3, watchers=1, host=TEACHER, rounds=1, entries=())
    party.send(TEACHER, c.UseWords(Words("own", (), ENTRIES[:3], ("one", "two", "three"))))
    party.start().play_turn().choose().say(0, party.secret.word)
    return party.wait(85).choose().wait(85)


def test_the_podium_lists_the_words_that_fewest_got_and_can_start_a_game_of_just_those():
    party = played()
    gallery = r.gallery(party.seen_by(0))
    assert [(each.wording.entry, each.got, each.tried) for each in hardest(gallery)] == [
        (gallery[2].word, 0, 2), (gallery[1].word, 1, 2),
    ]  # fmt: skip
    assert {each.wording.meaning for each in hardest(gallery)} < {"one", "two", "three"}
    party.send(TEACHER, c.Practise(party.turn.id))
    party.stop()
    assert party.start().play_turn().play_turn().turn.phase is Phase.PODIUM
    assert {each.word for each in r.gallery(party.seen_by(0))} == {gallery[1].word, gallery[2].word}
    assert len(party.start().secret.choices) == 3, "the game after it has the whole list again"
