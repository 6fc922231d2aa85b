"""A turn under a new host."""

from dataclasses import replace

from game.core.drawing.operations import More, Stroke
from game.core.gallery import kept
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.modes.play import REMINDER_PATIENCE
from game.core.paletteduck.state import Ending, Phase
from game.core.room.match import Presence
from tests.paletteduck.party import ENTRIES, Party


def mid_turn(host):
    party = Party(5, host=host).start().choose("고양이")
    party.send(0, c.Draw(party.turn.id, 0, (Stroke(0, 8, (1, 1)),)))
    party.hint("initial")
    party.say(1, "고양이")
    return party


def test_the_turn_goes_on_and_guesses_made_meanwhile_count_in_order():
    party = mid_turn(host=4)
    before = party.turn
    reminders = party.succeed(2)
    assert party.say(3, "고양이 맞죠") == party.say(3, "고양이") == []
    assert party.turn == before
    assert party.send(0, c.Draw(before.id, 0, (More((2, 2)),))) != []
    party.send(0, reminders[0])
    assert party.chat(2) == [("right", 1, ""), ("right", 3, "")]
    party.say(2, "고양이")
    assert party.standings.points == {0: 64 + 57 + 51, 1: 275, 2: 135, 3: 195, 4: 0}


def test_a_successor_who_has_guessed_needs_no_reminder():
    party = mid_turn(host=4)
    party.succeed(1)
    party.say(2, "고양이")
    assert party.standings.points[2] == 195


def test_a_guess_held_past_the_deadline_still_counts():
    party = mid_turn(host=4).wait(79)
    reminders = party.succeed(2)
    party.say(3, "고양이")
    party.wait(2).send(0, reminders[0])
    assert (party.wait().turn.ending, party.standings.points[3]) == (Ending.TIME_UP, 195)


def test_a_drawer_who_was_host_has_15_seconds_to_come_back_and_keeps_the_turn():
    party = mid_turn(host=0)
    reminders = party.succeed(2)
    party.say(3, "고양이")
    party.wait(14.5).change(0, presence=Presence.HERE).send(0, reminders[0])
    assert (party.wait(30).turn.phase, party.standings.points[3]) == (Phase.DRAWING, 195)


def test_if_they_do_not_the_turn_ends_its_awards_stand_and_a_guesser_names_the_word():
    party = mid_turn(host=0)
    points = party.standings.points
    party.send(1, party.succeed(2)[1])
    party.say(3, "어디 갔어")
    assert (party.wait(14.5).turn.phase, party.turn.word) == (Phase.DRAWING, "")
    assert (party.wait(0.5).turn.ending, party.standings.points) == (Ending.DRAWER_LEFT, points)
    assert party.turn.word == r.gallery(party.seen_by(3))[0].word == "고양이"
    assert party.chat(4)[-1] == ("say", 3, "어디 갔어")
    assert party.wait(5).turn.drawer == 1
    assert set(party.secret.choices) < set(ENTRIES)


def test_a_reopened_room_goes_on_from_the_next_turn_with_its_points_and_gallery():
    party = mid_turn(host=4)
    points = party.standings.points
    assert party.reopen(1).turn.ending is Ending.INTERRUPTED
    assert (party.wait(5).turn.drawer, party.standings.points) == (1, points)
    assert [exhibit.word for exhibit in r.gallery(party.seen_by(3))] == ["고양이"]
    assert kept(party.seen_by(3))


def test_a_drawer_who_had_yet_to_choose_keeps_the_turn_in_a_reopened_room():
    party = Party(4, host=3).start().reopen(2).wait(0.5)
    assert (party.choose().turn.drawer, party.turn.phase) == (0, Phase.DRAWING)


def test_only_the_drawer_can_name_the_word_and_only_one_that_fits_the_hints():
    party = mid_turn(host=4)
    reminders = party.succeed(2)
    secret = reminders[0].secret
    assert party.send(1, reminders[1]) == party.send(3, reminders[0]) == []
    for entry in ("", "곰", "호랑이"):
        assert party.send(0, c.Remind(replace(secret, entry=entry))) == []
    assert party.send(0, reminders[0]) != []
    assert party.send(0, c.Remind(replace(secret, entry="강아지"))) == []


def test_a_word_that_nobody_remembers_ends_the_turn():
    party = mid_turn(host=4)
    party.succeed(2)
    assert party.wait(REMINDER_PATIENCE).turn.ending is Ending.DRAWER_LEFT


def test_a_host_who_never_learns_the_word_still_withdraws_it_when_the_turn_is_over():
    party = mid_turn(host=4)
    party.succeed(2)
    party.end_early()
    assert party.seen_by(0).state(s.SECRET, s.Secret) is None


def test_a_drawer_who_is_away_when_the_host_goes_can_still_come_back():
    party = mid_turn(host=4).change(0, presence=Presence.AWAY)
    reminders = party.succeed(2)
    party.wait(14).change(0, presence=Presence.HERE).send(0, reminders[0])
    assert party.wait(30).turn.phase is Phase.DRAWING


def test_the_choices_and_the_words_already_offered_outlive_the_host():
    party = Party(4, host=3, entries=ENTRIES[:9]).start()
    first = party.secret.choices
    second = party.play_turn().secret.choices
    party.send(1, party.succeed(2)[1])
    assert party.secret.choices == second
    assert {*first, *second, *party.wait(15).play_turn().secret.choices} == set(ENTRIES[:9])


def test_choices_that_nobody_remembers_are_dealt_again():
    party = Party(4, host=3).start()
    party.succeed(2)
    assert party.wait(REMINDER_PATIENCE).choose().turn.phase is Phase.DRAWING
