import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.core.fireworks.aiming import Aiming
from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.messages import PILE, Phase, Release, Touch
from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.fireworks.playback import Playback
from game.core.fireworks.scoring import merge_points
from game.core.room import Finish, Malformed
from game.core.room.solo import SAVES, Save
from game.core.shell.best_scores import Score
from harness.fireworks.piles import pile_of
from tests.fireworks.party import Party

# As players have it stored: two 1s, one of them on its way down.
KEPT = Path(__file__).with_name("kept_save.json").read_text("utf-8")


class Device:
    """A game with the part of its screen that is in the core."""

    def __init__(self, mode, save=None):
        self.now, names = 0.0, ["Ann", "Bo", "Cy"] if mode is Mode.TOGETHER else ["Ann"]
        if save:
            kept = SAVES.decode(save)
            self.game = DeviceGame.resumed(mode, kept.text, Random(9), 0.0, kept.began)
        else:
            self.game = DeviceGame(mode, names, Random(0), 0.0, 1000.0)
        self.solo, self.playback, self.events = self.game.solo, Playback(self.game.loan), []
        self.aiming = Aiming(self.playback, mode)
        self.follow()

    @property
    def pile(self):
        return self.solo.replica.state(PILE, Snapshot)

    def follow(self):
        self.solo.pass_to(self.game.state.seat)
        clock = self.solo.clock(self.now)
        self.events += self.playback.follow(self.solo.replica, clock) + self.playback.advance(clock)
        self.aiming.follow(self.game.state.seat)
        if command := self.aiming.due():
            self.solo.send(command, self.now)
            self.follow()

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.101
            self.solo.tick(self.now)
            self.follow()

    def drop(self, x):
        if self.aiming.mine:
            self.aiming.hand.point(x)
        if release := self.aiming.drop(self.solo.clock(self.now)):
            self.solo.send(release, self.now)
        self.follow()

    def save(self):
        return SAVES.encode(Save(self.game.began, 2000.0, self.solo.saved()))


def columns(pile):
    return [round(x) for _, x, _ in pile.places()]


def test_alone_the_next_is_aimed_and_pressed_during_a_fall_and_falls_when_its_turn_begins():
    device = Device(Mode.ALONE)
    device.drop(50)
    device.wait(0.2)
    device.drop(300)
    device.drop(200)
    assert (device.game.state.turn, device.game.state.x) == (1, 50)
    while device.game.state.turn == 1:
        device.wait(0.1)
    assert (device.game.state.drop, columns(device.pile), device.pile.moving) == ((1, 300), [50], ())
    device.wait(5)
    assert (device.game.state.phase, columns(device.pile)) == (Phase.AIMING, [50, 300])


def test_alone_an_aim_taken_during_a_fall_stands_and_the_clock_drops_from_it():
    device = Device(Mode.ALONE)
    device.drop(50)
    device.aiming.hand.point(333)
    device.wait(13)
    assert columns(device.pile) == [50, 333]


@pytest.mark.parametrize("mode", [Mode.ALONE, Mode.RELAXED])
def test_what_shows_as_next_during_a_fall_is_what_comes(mode):
    party = Party(1, mode=mode)
    party.arrange(Snapshot(), largest=6)
    shown, dropped = [], []
    for turn in range(10):
        party.release(40 + 35 * turn)
        dropped.append(party.shown.hand)
        shown.append(party.shown.upcoming)
        while party.shown.drop:
            party.wait(0.1)
    assert dropped[2:] == shown[:-2]
    assert len(set(shown)) > 2


def test_together_nothing_is_taken_during_a_fall_and_the_party_s_multiplier_counts():
    device = Device(Mode.TOGETHER)
    device.drop(50)
    device.drop(300)
    device.wait(3)
    assert (device.game.state.seat, columns(device.pile)) == (1, [50])
    device.drop(50)
    device.wait(3)
    assert [player.points for player in device.game.state.players] == [0, 10, 0]
    assert device.game.score == Score(14, 1000.0, 2)


def test_together_the_seconds_begin_when_the_next_player_first_touches_the_device():
    device = Device(Mode.TOGETHER)
    first = device.game.state.turn
    device.drop(50)
    device.solo.send(Touch(first + 1), device.now)  # still in the last player's hand
    device.wait(3)
    device.solo.send(Touch(first), device.now)
    device.wait(30)
    for seconds in (5, 4.5):
        device.solo.send(Touch(first + 1), device.now)
        device.wait(seconds)
    assert (device.game.state.seat, device.game.state.phase) == (1, Phase.AIMING)
    device.wait(0.6)
    assert device.game.state.phase is Phase.FALLING


def test_the_result_on_one_device_stays():
    party = Party(3, line=590, mode=Mode.TOGETHER)
    party.turn()
    party.wait(100)
    assert party.shown.phase is Phase.OVER
    assert Finish() not in party.sent


def test_relaxed_has_no_clock_and_the_next_falls_half_a_second_after_the_last():
    device = Device(Mode.RELAXED)
    device.wait(30)
    assert device.game.untouched
    device.drop(50)
    device.wait(0.4)
    device.drop(300)
    device.solo.send(Release(2, 300), device.now)
    assert device.game.state.turn == 1
    device.wait(0.1)
    device.drop(300)
    assert device.game.state.drop == (1, 300)
    assert device.pile.moving
    device.wait(3)
    assert columns(device.pile) == [50, 300]


def test_relaxed_nothing_falls_while_a_landed_firework_is_above_the_line():
    party = Party(1, mode=Mode.RELAXED)
    brimful = pile_of((8, 328, 528), (9, 97, 316), (6, 49, 191), (7, 255, 418), (10, 117, 500), awake=False)
    party.arrange(brimful, hand=5)
    party.release(39)
    playback = Playback()
    playback.follow(party, party.now)
    aiming = Aiming(playback, Mode.RELAXED)
    aiming.follow(0)
    while party.shown.phase is Phase.FALLING:
        playback.advance(party.now)
        assert not aiming.may_drop(party.now)
        assert party.send(0, Release(2, 300)) == []
        party.wait(0.1)
    assert (party.shown.phase, party.shown.turn) == (Phase.OVER, 1)


def test_relaxed_at_full_speed_shows_each_merge_that_scored_and_no_other():
    device = Device(Mode.RELAXED)
    for turn in range(40):
        device.drop(170 + turn * 17 % 60)
        device.wait(0.5)
    device.wait(5)
    shown = sum(merge_points(event.size) for event in device.events if isinstance(event, Merged))
    assert device.game.state.turn == 41
    assert shown == device.game.score.points > 1000


@pytest.mark.parametrize("mode", Mode)
def test_a_game_saved_at_a_drop_comes_back_to_the_same_pile_and_score(mode):
    device = Device(mode)
    for x in (100, 100, 300):
        device.drop(x)
        device.wait(2)
    device.drop(300)
    back = Device(mode, device.save())
    for each in (device, back):
        each.wait(4)
    assert (back.pile, back.game.score) == (device.pile, device.game.score)
    assert replace(back.game.state, since=0, deadline=0) == replace(device.game.state, since=0, deadline=0)
    assert back.solo.view.seats == device.solo.view.seats
    assert back.game.score.points >= 20


def test_a_stored_save_opens_and_counts_with_its_score_when_given_up():
    device = Device(Mode.ALONE, KEPT)
    device.game.give_up(0.0)
    assert (device.game.over, device.game.score) == (True, Score(10, 1000.0, 2))


def spoilt(change):
    *head, solo = json.loads(KEPT)
    solo = json.loads(solo)
    change(solo)
    return json.dumps([*head, json.dumps(solo)])


@pytest.mark.parametrize(
    "save",
    [
        "null",
        KEPT[:-40],
        KEPT.replace("1000.0", "1e99"),
        KEPT.replace("falling", "over"),
        spoilt(lambda solo: solo[4].pop(0)),
        spoilt(lambda solo: solo[4].pop(1)),
        spoilt(lambda solo: solo[2].append(["Bo", 0])),
    ],
)
def test_a_spoilt_save_is_refused(save):
    with pytest.raises(Malformed):
        Device(Mode.ALONE, save)
