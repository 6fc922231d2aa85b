"""The phases of a game."""

import re
from dataclasses import replace

import pytest

from game.core.drawing.operations import Fill, More, Stroke
from game.core.gallery import Rate, hung
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.offers import hint_offer
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import Ending, Phase
from game.core.room.match import Presence
from tests.paletteduck.party import ENTRIES, Party

AWAY, HERE, GONE = Presence.AWAY, Presence.HERE, Presence.GONE
DOT = Stroke(0, 8, (5, 5))


def drawers(party):
    order = []
    while party.turn.phase is Phase.CHOOSING:
        order.append(party.turn.drawer)
        party.play_turn()
    return order


def test_a_whole_game_scores_as_the_worked_example_and_its_podium_stays():
    party = Party(4, rounds=1).start().play_turn()
    assert party.standings.points == {0: 164, 1: 300, 2: 220, 3: 160}
    assert drawers(party) == [1, 2, 3]
    assert party.turn.phase is Phase.PODIUM
    assert party.standings.places() == [(1, 0, 1064), (2, 1, 904), (3, 2, 764), (4, 3, 644)]
    assert [(each.drawer, each.word in ENTRIES) for each in r.gallery(party.seen_by(3))] == [
        (seat, True) for seat in range(4)
    ]
    assert party.wait(600).turn.phase is Phase.PODIUM


def test_a_full_room_scores_every_guesser():
    points = Party(21).start().play_turn().standings.points
    assert list(points.values()) == [284, 300, 220, 160, 120, 90] + [70] * 15


def test_equal_points_share_a_place():
    assert s.Standings(points={0: 5, 1: 9, 2: 9}).places() == [(1, 1, 9), (1, 2, 9), (3, 0, 5)]


def test_nobody_wins_without_a_point():
    assert s.Standings(points={0: 0, 1: 0}).winners() == []
    assert s.Standings(points={0: 0, 1: 9, 2: 9}).winners() == [1, 2]


def test_a_game_left_alone_takes_as_long_as_the_lobby_said():
    party = Party(2, rounds=1, draw_time=30).start()
    phases = [Phase.COUNTDOWN] * 3
    while party.turn.phase is not Phase.PODIUM:
        phases.append(party.turn.phase)
        party.wait(1)
    assert phases[3:] == ([Phase.CHOOSING] * 20 + [Phase.DRAWING] * 30 + [Phase.RESULT] * 5) * 2
    assert len(phases) == Settings(rounds=1, draw_time=30).longest_game(2)


@pytest.mark.parametrize(
    ("players", "settings", "order"),
    [
        (3, {}, [0, 1, 2] * 2),
        (6, {}, [*range(6)] * 2),
        (7, {}, [*range(7)]),
        (2, {"rounds": 3}, [0, 1] * 3),
        (3, {"turn_limit": 4}, [0, 1, 2, 0]),
    ],
)
def test_everyone_draws_once_a_round(players, settings, order):
    party = Party(players, **settings).start()
    assert party.standings.turns == len(order)
    assert drawers(party) == order


def test_playing_again_starts_from_nothing_with_other_words():
    party = Party(2, rounds=1, entries=ENTRIES[:9]).start()
    first_turn = party.turn.id
    drawers(party)
    last_game = [entry for hand in party.public.log(s.OFFERED, s.Offered) for entry in hand.entries]
    party.start()
    assert (party.standings.points, r.gallery(party.seen_by(0)), party.chat(0)) == ({0: 0, 1: 0}, [], [])
    assert set(party.secret.choices) == set(ENTRIES[:9]) - set(last_game)
    assert party.send(0, c.Choose(first_turn, 0)) == []


@pytest.mark.parametrize("seed", range(10))
def test_no_word_is_offered_twice_until_the_list_is_used_up(seed):
    party, hands = Party(2, entries=ENTRIES[:7], seed=seed).start(), []
    for _ in range(4):
        hands.append(set(party.secret.choices))
        party.play_turn()
    assert [len(hand) for hand in hands] == [3] * 4
    assert not hands[0] & hands[1]
    assert hands[0] | hands[1] | hands[2] == set(ENTRIES[:7])
    assert hands[3] - hands[2], "what was not offered last comes back first"


@pytest.mark.parametrize(("entries", "choices", "offered"), [(9, 2, 2), (9, 4, 4), (1, 3, 1)])
def test_number_of_choices(entries, choices, offered):
    party = Party(2, entries=ENTRIES[:entries], choices=choices).start().play_turn()
    assert len(party.secret.choices) == offered


def test_a_game_started_before_its_words_have_loaded_waits_for_them():
    party = Party(entries=()).start()
    assert party.turn.phase is Phase.WAITING
    party.send(0, c.UseWords(Words("ko", (), ENTRIES)))
    assert party.wait().turn.phase is Phase.CHOOSING
    assert party.send(0, c.UseWords(Words("own", (), ("곰",)))) == []


def test_an_own_word_once_a_game():
    party = Party(2).start()
    for unusable in ("?!", "가" * 31):
        assert party.choose(unusable).turn.phase is Phase.CHOOSING
    assert party.choose(" 우리  집 / 우리집 ").secret.word == "우리 집"
    party.wait(85).play_turn()
    assert party.choose("또").turn.phase is Phase.CHOOSING
    assert Party(own_words=False).start().choose("곰").turn.phase is Phase.CHOOSING


@pytest.mark.parametrize("draw_time", [80, 40])
def test_hints_come_by_themselves_at_a_quarter_and_a_half(draw_time):
    party = Party(draw_time=draw_time).start().choose("고양이")
    assert party.wait(draw_time / 4 - 0.5).turn.mask == ()
    assert party.wait(0.5).turn.mask == ("", "", "")
    party.say(1, "고양이")
    assert party.wait(draw_time / 4 - 0.5).turn.initials == 0
    assert party.wait(0.5).turn.mask == ("ㄱ", "", "")
    party.wait(10).say(2, "고양이")
    assert party.standings.points == {0: 60 + 57, 1: 300, 2: 195}


def test_no_automatic_initial_if_switched_off_or_after_a_hint():
    assert Party(automatic_initial=False).start().choose().wait(79).turn.initials == 0
    party = Party().start().choose()
    party.hint("letter")
    assert (party.wait(79).turn.initials, party.turn.letters) == (0, 1)


def test_the_drawer_sees_a_hints_cost_and_has_three_initials_and_two_letters():
    party, costs = Party().start().choose("가나다라마바사"), []
    for kind in ["initial"] * 4 + ["letter"] * 3:
        offer = hint_offer(kind, party.turn, party.secret.word)
        costs.append(offer and (offer.guesser_cost, offer.factor_now * 100, offer.factor_after * 100))
        assert bool(party.hint(kind)) == bool(offer)
    assert costs == [(25, 100, 85), (25, 85, 70), (25, 70, 60), None, (50, 60, 30), (50, 30, 30), None]


def test_a_double_tap_buys_one_hint():
    party = Party().start().choose()
    for _ in range(2):
        party.send(0, c.GiveHint(party.turn.id, "initial", 0))
    assert party.turn.initials == 1


def test_drawing_ends_when_every_guesser_has_it_and_says_so_only_if_that_is_true():
    party = Party().start().choose("곰")
    party.say(1, "곰")
    assert (party.turn.phase, party.turn.word) == (Phase.DRAWING, "")
    assert party.change(2, presence=AWAY).wait(14.5).turn.phase is Phase.DRAWING
    assert (party.wait(0.5).turn.ending, party.turn.word) == (Ending.REST_AWAY, "곰")
    party.wait(5).choose("말").say(0, "말")
    assert party.turn.ending is Ending.REST_AWAY, "one absence is waited for once"


def test_the_last_guesser_has_time_to_reload():
    party = Party().start().choose("곰")
    party.say(1, "곰")
    party.change(2, presence=AWAY).wait(14).change(2, presence=HERE).wait(20).say(2, "곰")
    assert party.turn.ending is Ending.ALL_GUESSED


def test_a_right_guess_costs_a_guest_the_same_among_forty_as_among_four():
    def sent(players, before):
        """To a guest who is still guessing, with each number counted as one character."""
        party = Party(players).start().choose("곰")
        for seat in range(1, before + 1):
            party.say(seat, "곰")
        seen = [each for each in party.say(before + 1, "곰") if each.only is None or players - 1 in each.only]
        return [(each.key, len(re.sub(r"\d+", "0", s.VALUES.encode(each.value)))) for each in seen]

    assert sent(40, before=37) == sent(4, before=1)
    assert [key for key, _ in sent(4, before=1)] == [s.AWARDS, s.CHAT]


def test_languages_are_a_log_that_cannot_grow_for_ever():
    party = Party(40)
    for seat in range(40):
        [arrival] = party.send(seat, c.Speak("ko"))
    assert arrival.value == s.Spoken({39: "ko"})
    for number in range(500):
        party.send(0, c.Speak(("de", "ja")[number % 2]))
    assert len(party.public.log(s.SPOKEN, s.Spoken)) <= 200
    assert r.spoken(party.public).languages == dict.fromkeys(range(40), "ko") | {0: "ja"}


def test_drawing_ends_once_the_drawer_has_been_away_for_15_seconds_on_end():
    party = Party(host=2).start().choose()
    party.change(0, presence=AWAY).wait(14).change(0, presence=HERE)
    assert party.change(0, presence=AWAY).wait(14.5).turn.phase is Phase.DRAWING
    assert party.wait(0.5).turn.ending is Ending.DRAWER_LEFT


def test_a_drawer_who_is_removed_or_away_while_choosing_is_passed_over():
    party = Party(4, host=3).start().change(0, presence=GONE)
    assert party.wait(10).change(1, presence=AWAY).wait(10).turn.drawer == 2
    assert party.chat(3) == [("passed", 0, ""), ("passed", 1, "")]
    assert party.standings.pictures == 0


def test_a_player_who_is_away_is_skipped_and_draws_on_return():
    party = Party(4, rounds=1).start().change(1, presence=AWAY).wait(15).play_turn()
    assert drawers(party.change(1, presence=HERE)) == [2, 1, 3]


@pytest.mark.parametrize("has_chosen", [False, True])
def test_with_every_guesser_away_the_game_waits(has_chosen):
    party = Party(rounds=1).start()
    if has_chosen:
        party.choose()
    party.change(1, 2, presence=AWAY).wait(20)
    assert party.turn.phase is (Phase.DRAWING if has_chosen else Phase.WAITING)
    assert party.wait(300).turn.phase is Phase.WAITING
    assert drawers(party.change(1, 2, presence=HERE)) == [0, 1, 2][has_chosen:]


def test_a_late_joiner_sees_the_picture_changes_nothing_and_plays_from_the_next_turn():
    party = Party(5, rounds=1).start().choose("곰")
    party.send(0, c.Draw(party.turn.id, 0, (DOT,)))
    before, late = party.turn, party.join()
    party.say(late, "곰")
    assert party.wait(1).turn == before
    assert party.seen_by(late).log(s.PICTURE, s.Ink) == [s.Ink((DOT,))]
    party.say(1, "곰")
    assert party.standings.points[0] == 75
    assert party.wait(78.5).turn.phase is Phase.DRAWING
    assert drawers(party.wait(5.5)) == [1, 2, 3, 4, late]


def test_only_the_drawers_sound_operations_on_the_current_sheet_count():
    party = Party().start()
    turn = party.turn.id
    assert party.send(0, c.Draw(turn, 0, (DOT,))) == []
    party.choose()
    assert party.send(1, c.Draw(turn, 0, (DOT,))) == []
    party.send(0, c.Draw(turn, 0, (More((1, 1)), DOT, Fill(0, -1, 0))))
    assert party.seen_by(1).log(s.PICTURE, s.Ink) == [s.Ink((DOT,))]
    party.send(0, c.Wipe(turn))
    assert party.send(0, c.Draw(turn, 0, (DOT,))) == []
    assert party.seen_by(1).log(s.PICTURE, s.Ink) == []
    assert party.send(0, c.Draw(turn, 1, (DOT,))) != []


def test_a_teacher_watches_skips_and_ends_the_game():
    party = Party(3, watchers=1, host=3).start()
    party.send(3, c.Skip(party.turn.id))
    party.choose("곰").say(2, "곰")
    party.send(3, c.Skip(party.turn.id))
    assert (party.turn.drawer, party.turn.ending, party.turn.word) == (1, Ending.SKIPPED, "곰")
    party.wait(5).choose("말")
    assert party.seen_by(3).state(s.SECRET, s.Secret) is None
    party.end_early()
    assert (party.turn.phase, party.standings.points) == (Phase.PODIUM, {0: 0, 1: 60, 2: 300})
    assert [exhibit.word for exhibit in r.gallery(party.seen_by(0))] == ["곰", "말"]


def test_the_controls_follow_the_seat_in_charge_who_has_none_over_the_owner():
    party = Party(4, host=2).start().choose()
    party.table = replace(party.table, owner=0, hosted_by=3)
    turn = party.turn.id
    for command in (c.Skip(turn), c.Wipe(turn)):
        assert party.send(2, command) == party.send(3, command) == []
    party.wait(85).send(2, c.Skip(party.turn.id))
    assert party.turn.drawer == 2


def test_a_game_that_the_room_ends_early_shows_the_result_so_far():
    party = Party().start().choose("곰")
    party.say(1, "곰")
    party.end_early()
    assert (party.turn.phase, party.standings.winners()) == (Phase.PODIUM, [1])
    assert [exhibit.word for exhibit in r.gallery(party.seen_by(2))] == ["곰"]
    assert party.end_early() == []


def test_back_to_the_lobby_leaves_no_secret_and_no_clock_running():
    party = Party().start().choose()
    party.stop()
    assert party.wait(200).turn.phase is Phase.LOBBY
    assert party.seen_by(0).state(s.SECRET, s.Secret) is None


def test_likes_decorate_the_gallery_and_never_score():
    party = Party(3, watchers=1).start()
    turn, points = party.turn.id, party.play_turn().standings.points
    for seat, opinion in [(0, "like"), (1, "like"), (1, "dislike"), (2, "like"), (2, "none"), (3, "like")]:
        party.send(seat, Rate(turn, opinion))
    party.send(0, c.Configure(Settings(dislikes=False)))
    party.send(2, Rate(turn, "dislike"))
    [exhibit] = hung(party.seen_by(0))
    assert (exhibit.likes, exhibit.dislikes, party.standings.points) == ({3}, {1}, points)
