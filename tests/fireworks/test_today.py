from random import Random

from game.core.fireworks.aiming import Aiming
from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.modes import TODAYS_DROPS, Mode
from game.core.fireworks.playback import Playback
from game.core.room.view import PlayAgain
from game.core.shell.daily import DAY, Start

MONDAY, TUESDAY = Start(20_003.9 * DAY, 0), Start(20_004.1 * DAY, 0)


def play(game, drops, now=0.0):
    """Drops as soon as the screen would let it, and gives the sizes."""
    playback, sizes = Playback(game.loan), []
    aiming = Aiming(playback, Mode.TODAY)
    while not game.over and (len(sizes) < drops or game.state.drop):
        now += 0.75
        game.solo.tick(now)
        playback.follow(game.solo.replica, game.solo.clock(now))
        aiming.follow(0)
        aiming.hand.point(40 + game.state.turn % 2 * 90 + aiming.hand.size * 40)
        if len(sizes) < drops and (release := aiming.drop(game.solo.clock(now))):
            game.solo.send(release, now)
            sizes.append(game.state.hand)
    return sizes


def begin(start, seed=0):
    return DeviceGame(Mode.TODAY, ["Ann"], Random(seed), 0.0, start.wall, start_now=lambda: start)


def test_it_ends_after_sixty_drops_and_equal_play_is_dealt_alike():
    game = begin(MONDAY)
    sizes = play(game, 100)
    assert (len(sizes), game.over, game.today) == (TODAYS_DROPS, True, MONDAY)
    assert len(set(sizes[:25])) > 2
    assert play(begin(MONDAY, seed=1), 25) == sizes[:25] != play(begin(TUESDAY), 25)
    game.solo.ask(PlayAgain(), 0.0)
    assert (game.state.turn, game.over) == (1, False)


def test_a_saved_game_keeps_its_day_and_its_fireworks_past_midnight():
    game = begin(MONDAY)
    play(game, 15)
    saved = game.solo.saved()
    same_day, next_day = (
        DeviceGame.resumed(Mode.TODAY, saved, Random(seed), 0.0, 0.0, lambda start=start: start)
        for seed, start in enumerate((MONDAY, TUESDAY))
    )
    assert play(next_day, 10) == play(same_day, 10)
    assert next_day.today == MONDAY
    next_day.solo.ask(PlayAgain(), 0.0)
    assert next_day.today == TUESDAY
