"""What players have on their devices. If one of these fails, write a migration: the records stay."""

from pathlib import Path
from random import Random

import pytest

from game.core.drawing import Clear, Drawing, Fill, More, Press, Redo, Stroke, Undo
from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.messages import PILE
from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.snapshot import Snapshot
from game.core.paletteduck import reading, state
from game.core.paletteduck.duck.saved_sheet import SheetWriter, read_sheet
from game.core.paletteduck.duck.team import Answers, Options, Team, TeamArithmetic, TeamAward
from game.core.paletteduck.duck.team_match import team_game
from game.core.paletteduck.match import GAME
from game.core.paletteduck.settings import Settings, read_stored
from game.core.paletteduck.wordlist.named import Choices, from_record
from game.core.room.solo import SAVES, Save, Solo
from game.core.shell import records
from game.core.shell.best_scores import Score, read_scores
from game.core.shell.daily import Start
from game.core.shell.settings import read_mix, read_settings
from harness.paletteduck.duck_skills import things
from harness.stored import stored_by

FIRST, SECOND = "5932ae4", "acd252b"


def value(commit, name):
    return records.decode(stored_by(commit)[f"madang.{name}"])


@pytest.mark.parametrize("commit", [FIRST, SECOND])
def test_a_record_is_written_as_it_always_was(commit):
    assert all(records.encode(records.decode(text)) == text for text in stored_by(commit).values())
    assert read_settings(value(commit, "settings"))._asdict() == {"volume": 35, "language": "ko"}


def test_settings_and_scores():
    first = {"draw_time": 120, "choices": 4, "free_chat": False}
    assert read_stored(value(FIRST, "paletteduck.settings")) == Settings(**first)
    assert read_stored(value(SECOND, "paletteduck.settings")) == Settings(
        **first, guess_time=30, look_first=True
    )
    assert read_mix(value(SECOND, "mix"))._asdict() == {"music": 20, "effects": 50}
    assert read_scores(value(SECOND, "scores.fireworks.alone")) == [
        Score(points=2500, began=1797000100.25, detail=7)
    ]


def test_word_lists():
    assert from_record(value(FIRST, "paletteduck.words")).text == "사과, 포도\nice cream/icecream"
    record = value(SECOND, "paletteduck.list.2")
    table = from_record(record)
    assert (table.name, table.choices) == ("Unit 2", Choices(1, 2, header=True, guesses="grid"))
    assert record.items() <= table.record().items()


@pytest.mark.parametrize(
    ("mode", "names", "points", "shells"),
    [
        (Mode.ALONE, ["P1"], [10], 2),
        (Mode.RELAXED, ["P1"], [20], 2),
        (Mode.TOGETHER, ["Ann", "보라", "P3"], [10, 10, 0], 3),
    ],
)
def test_a_game_of_fireworks_opens_and_is_written_again_the_same(mode, names, points, shells):
    stored = value(SECOND, f"fireworks.saved.{mode}")
    save = SAVES.decode(stored)
    game = DeviceGame.resumed(mode, save.text, Random(0), 0.0, save.began)
    assert [seat.name for seat in game.solo.view.seats] == names
    assert [player.points for player in game.state.players] == points
    assert len(game.solo.replica.state(PILE, Snapshot).shells) == shells
    assert SAVES.encode(Save(save.began, save.played, game.solo.saved())) == stored


def test_a_game_with_the_duck_goes_on_in_the_duck_s_turn():
    saved = Path(__file__).with_name("duck_save.json").read_text("utf-8")
    solo = Solo(team_game(GAME, things, Options()), "", Random(0), 0.0, saved=saved)
    assert solo.replica.state(state.STANDINGS, state.Standings).points == {0: 64, 1: 275}
    assert reading.inked(solo.replica, state.PICTURE) == [Stroke(0, 18, (450, 237, 472, 236))]
    for second in range(1, 81):
        solo.tick(second)
    assert reading.turn_of(solo.replica).word == "moon"


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        (
            '["Team",["hard",true],[1800000000.5,32400],[250,0,0,0,0,0]]',
            Team(Options("hard", picture_answers=True), Start(1800000000.5, 32400), (250, 0, 0, 0, 0, 0)),
        ),
        ('["Answers",3,["sun","cat"],"cat",["sun"]]', Answers(3, ("sun", "cat"), "cat", frozenset({"sun"}))),
        ('["TeamAward",1,[1,1,2,0,150,3],false]', TeamAward(1, TeamArithmetic(1, 1, 2, 0, 150, 3))),
    ],
)
def test_what_a_team_s_saved_game_has_besides(text, stored):
    assert team_game(GAME, things, Options()).values.decode(text) == stored


def test_a_free_drawing():
    operations = [Stroke(255, 8, (1, 2)), Press(9), More((3, 4)), Fill(0, 5, 6), Clear(), Undo(), Redo()]
    text = (
        '["Stroke",255,8,[1,2]]\n["Press",9]\n["More",[3,4]]\n["Fill",0,5,6]\n["Clear"]\n["Undo"]\n["Redo"]'
    )
    drawing, writer = Drawing(), SheetWriter()
    for operation in operations:
        assert drawing.add(operation)
        written = writer.write(drawing)
    assert (written, read_sheet(text), writer.write(Drawing())) == (text, operations, "")
