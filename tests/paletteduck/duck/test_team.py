from cmath import rect
from math import tau
from random import Random

import pytest

from game.core.drawing import Stroke
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading
from game.core.paletteduck.duck import team_things
from game.core.paletteduck.duck.player import Skills, with_duck
from game.core.paletteduck.duck.team import ANSWERS, LEVELS, TEAM, Answer, Answers, Options, Team
from game.core.paletteduck.duck.team_match import team_game
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import SECRET, Phase, Secret
from game.core.room import Solo
from game.core.shell.daily import DAY, Start
from harness.paletteduck.duck_skills import eye, small_hand, things

MONDAY, TUESDAY = Start(20_003.9 * DAY, 0), Start(20_004.1 * DAY, 0)
PICTURES_ON = Options(picture_answers=True)


def stroke(*places):
    return Stroke(0, 8, tuple(round(v) for p in places for v in (800 + p.real, 600 + p.imag)))


SUN = (
    stroke(*(rect(200, tau * n / 24) for n in range(25))),
    *(stroke(rect(250, tau * n / 8), rect(420, tau * n / 8)) for n in range(8)),
)


class Device:
    def __init__(self, options=None, today=None, language="en", seed=0, saved=None):
        room_game = with_duck(Skills(things, eye(), small_hand()))
        game = team_game(room_game, things, options or Options(), today and (lambda: today))
        self.now, self.solo = 0.0, Solo(game, "Ann", Random(seed), 0.0, computer=3, saved=saved)
        self.send(c.UseWords(Words(language, (), things().entries(language))))
        if not saved:
            self.until(Phase.CHOOSING)

    @property
    def turn(self):
        return reading.turn_of(self.solo.replica)

    @property
    def team(self):
        return self.solo.replica.state(TEAM, Team)

    @property
    def answers(self):
        return self.solo.replica.state(ANSWERS, Answers)

    @property
    def choices(self):
        return self.solo.replica.state(SECRET, Secret).choices

    def send(self, command):
        self.solo.send(command, self.now)

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.now += 0.25
            self.solo.tick(self.now)

    def until(self, phase):
        while self.turn.phase is not phase:
            assert self.now < 1000
            self.wait(0.25)

    def to_the_duck_s_picture(self):
        self.send(c.Skip(self.turn.id))
        self.until(Phase.DRAWING)


def points_for_drawing(operations):
    device = Device()
    device.send(c.ChooseOwn(device.turn.id, "sun"))
    device.send(c.Draw(device.turn.id, 0, operations))
    device.until(Phase.RESULT)
    assert set(reading.standings_of(device.solo.replica).points.values()) == {sum(device.team.points)}
    return sum(device.team.points)


def test_a_recognisable_picture_earns_more_than_a_blank_one():
    assert points_for_drawing(SUN) >= 280
    assert points_for_drawing(()) == 0


@pytest.mark.parametrize(
    ("seconds", "wrong", "points"), [(0, 0, 300), (20, 0, 250), (20, 2, 150), (70, 0, 100), (70, 5, 0)]
)
def test_a_quick_guess_earns_more_than_a_slow_one_less_the_hint_and_wrong_pictures(seconds, wrong, points):
    device = Device(PICTURES_ON)
    device.to_the_duck_s_picture()
    device.wait(seconds)
    answers = device.answers
    assert len(set(answers.keys)) == 6
    for key in [*[key for key in answers.keys if key != answers.right][:wrong] * 2, "no-such", answers.right]:
        device.send(Answer(answers.turn, key))
    assert (device.turn.phase, device.turn.word) == (Phase.RESULT, things()[answers.right].word("en"))
    device.send(Answer(answers.turn, answers.right))
    assert device.team.points == (0, points, 0, 0, 0, 0)
    assert device.turn.gains == {0: points, 1: points}


def test_a_typed_guess_needs_no_pictures():
    device = Device(today=MONDAY)
    device.to_the_duck_s_picture()
    device.wait(8)
    device.send(c.Say(device.turn.id, team_things.of_the_day(things(), MONDAY.day)[1].word("en")))
    assert (device.answers.keys, sum(device.team.points), device.team.marks) == ((), 280, "⬜🟩⬜⬜⬜⬜")


@pytest.mark.parametrize("level", LEVELS)
def test_the_level_is_chosen_before_the_first_picture(level):
    device = Device()
    device.send(Options(level))
    dealt = [things().listed_as(entry, "en") for entry in device.choices]
    pool = team_things.at_level(team_things.known(things(), duck_draws=False), level, "en")
    assert len(dealt) == 3 and set(dealt) <= set(pool) <= set(eye().things) and len(pool) >= 24
    assert {thing.difficulty for thing in pool} == ({"hard", "normal"} if level == "hard" else {level})
    device.send(c.Choose(device.turn.id, 0))
    device.send(Options("easy" if level == "hard" else "hard", picture_answers=True))
    assert device.team.options == Options(level, picture_answers=True)


def things_played(device):
    played = []
    while device.turn.phase is not Phase.PODIUM:
        device.wait(0.25)
        if device.turn.phase is Phase.CHOOSING:
            device.send(c.Choose(device.turn.id, 0))
        elif device.turn.phase is Phase.DRAWING:
            device.send(c.Skip(device.turn.id))
            played.append(
                (
                    device.turn.drawer,
                    things().listed_as(device.turn.wording.entry, device.turn.wording.language),
                )
            )
    return played


def test_today_s_six_things_are_the_same_for_everybody():
    played = things_played(Device(today=MONDAY))
    assert [drawer for drawer, _ in played] == [0, 1] * 3 and len({thing for _, thing in played}) == 6
    assert things_played(Device(Options("hard"), MONDAY, "ko", seed=7)) == played
    assert things_played(Device(today=TUESDAY)) != played


def test_each_of_today_s_things_is_known_to_the_duck_in_every_language():
    for day in range(MONDAY.day, MONDAY.day + 30):
        picked = team_things.of_the_day(things(), day)
        assert set(picked[::2]) <= set(eye().things) and set(picked[1::2]) <= set(small_hand().things)
    pool = team_things.known(things(), duck_draws=True)
    assert all(thing.entry(code) for thing in pool for code in things().languages)


def test_a_saved_game_keeps_its_day_its_points_and_its_wrong_pictures():
    device = Device(PICTURES_ON, MONDAY)
    device.to_the_duck_s_picture()
    answers = device.answers
    device.send(Answer(answers.turn, min(set(answers.keys) - {answers.right})))
    device = Device(today=TUESDAY, saved=device.solo.saved())
    device.send(Answer(answers.turn, answers.right))
    device = Device(today=TUESDAY, saved=device.solo.saved())
    assert reading.standings_of(device.solo.replica).points == {0: 250, 1: 250}
    assert [thing for _, thing in things_played(device)] == team_things.of_the_day(things(), MONDAY.day)[2:]
    assert device.team.today == MONDAY
