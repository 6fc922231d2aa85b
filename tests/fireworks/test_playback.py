import pytest

from game.core.fireworks.hand import Hand, landing
from game.core.fireworks.messages import Phase
from game.core.fireworks.physics.fall import Fall, Loan
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.physics.snapshot import restore, save
from game.core.fireworks.playback import Began, Dropped, Ended, Playback, TurnBegan
from harness.fireworks.piles import pile_of
from tests.fireworks.party import Party


def watching(party):
    screen = Playback()
    assert screen.follow(party, party.now) == [Began(), TurnBegan(party.shown.seat)]
    return screen


def test_a_screen_works_out_the_same_pile_and_points_as_the_host_before_it_is_told():
    party = Party(3)
    screen = watching(party)
    for turn in range(40):
        party.release(100 + turn * 53 % 200)
        assert screen.follow(party, party.now) == [Dropped(party.shown.hand)]
        while party.shown.phase is Phase.FALLING:
            party.wait(0.1)
            screen.advance(party.now + 0.02)
        assert (save(screen.fall.pile), screen.players) == (party.pile, party.shown.players)
        assert screen.follow(party, party.now) == [TurnBegan(party.shown.seat)]
        assert screen.players == party.shown.players


def test_the_hosts_own_screen_tells_what_a_guests_does_and_no_step_is_taken_twice(monkeypatch):
    loan, steps, step = Loan(), [], Fall.step
    monkeypatch.setattr(Fall, "step", lambda fall: steps.append(fall) or step(fall))
    party = Party(2, loan=loan)
    told = {Playback(loan): [], Playback(): []}
    own, guests = told

    def watch():
        for screen, events in told.items():
            news = [*screen.follow(party, party.now), *screen.advance(party.now - 0.03)]
            events += [
                (event.size, event.x, event.y) if isinstance(event, Merged) else event for event in news
            ]

    watch()
    for turn in range(20):
        party.release(100 + turn * 53 % 200)
        steps.clear()
        watch()
        falls = {own.fall, guests.fall}
        while party.shown.phase is Phase.FALLING:
            party.wait(0.1)
            watch()
        assert len(falls) == 2
        assert set(steps) == falls
    assert told[own] == told[guests]
    assert sum(isinstance(event, tuple) for event in told[own]) > 5


def test_the_hosts_own_screen_moves_in_every_frame_however_late_it_hears_of_the_drop():
    loan = Loan()
    party, screen = Party(2, loan=loan), Playback(loan)
    screen.follow(party, party.now)
    party.release(200)
    party.wait(0.1)
    screen.follow(party, party.now)
    heard, steps = party.now, screen.fall.steps
    for frame in range(1, 6):
        screen.advance(heard + (frame + 0.1) / 60)
        assert screen.fall.steps == pytest.approx(steps + frame, abs=1)


def test_a_fall_is_lent_once_and_only_for_its_own_pile_and_drop():
    loan, pile = Loan(), pile_of((5, 200, 561))
    fall = Fall(pile, (1, 50))
    loan.offer(pile, (1, 50), fall)
    assert loan.take(pile, (1, 50)) is fall
    assert loan.take(pile, (1, 50)) is None
    loan.offer(pile, (1, 50), fall)
    assert loan.take(pile, (1, 51)) is None


def test_a_screen_that_fell_behind_still_shows_each_merge_once():
    party = Party(1)
    party.turn()
    screen = watching(party)
    party.release(200)
    screen.follow(party, party.now)
    party.wait(3)
    assert [type(event) for event in screen.follow(party, party.now)] == [Merged, TurnBegan]
    assert screen.follow(party, party.now) == []
    assert not screen.moving


def test_a_screen_that_comes_in_mid_fall_catches_up_in_silence():
    party = Party(1)
    party.release(200)
    party.wait(0.8)
    screen = Playback()
    assert screen.follow(party, party.now) == [Began()]
    assert screen.fall.pile.bodies[0].y > 500


def test_the_end_and_the_next_game_are_told_once():
    party = Party(1, line=590)
    screen = watching(party)
    party.turn()
    assert screen.follow(party, party.now) == [Ended()]
    party.start()
    assert screen.follow(party, party.now) == [Began(), TurnBegan(0)]


@pytest.mark.parametrize("own_turns", [0, 1, 3])
def test_after_a_split_a_screen_starts_afresh_on_the_game_that_stands(own_turns):
    standing, mine = Party(2), Party(2, line=590 if own_turns == 1 else 100)
    screen = watching(mine)
    for _ in range(own_turns):
        mine.turn()
    mine.release(50)
    screen.follow(mine, mine.now)
    assert screen.follow(standing, standing.now) == [Began(), TurnBegan(0)]
    assert screen.fall.pile.bodies == []


def test_a_tap_nudges_the_hand_and_holding_takes_it_to_the_wall():
    hand = Hand()
    hand.take(3, 200)
    hand.hold(-1)
    hand.advance(0.05)
    hand.hold(0)
    assert (hand.x, hand.moving) == (194, False)
    hand.hold(1)
    for _ in range(60):
        hand.advance(1 / 60)
    assert hand.x == 376


def test_another_players_aim_is_followed_smoothly_to_the_end():
    hand = Hand()
    hand.follow(300)
    hand.advance(1 / 60)
    assert 200 < hand.x < 250
    for _ in range(30):
        hand.advance(1 / 60)
    assert (hand.x, hand.moving) == (300, False)


def test_the_guide_ends_where_the_firework_first_touches():
    bodies = restore(pile_of((5, 200, 561), awake=False)).bodies
    assert landing(bodies, 1, 200) == pytest.approx(561 - 39 - 13)
    assert landing(bodies, 1, 100) == 587
