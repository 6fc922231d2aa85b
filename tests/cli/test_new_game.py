"""`madang new` in a bare project, and what the build says once that game is spoilt."""

import re

import pytest

from game.cli.commands.new import add_game
from game.cli.project import ROOT, Problem, files_in
from game.cli.site.page import GAMES_FILE, read_games
from game.cli.site.page_check import review

SCREEN, PAGE = "game/web/dice/screen.py", "static/pages/dice.html"


@pytest.fixture
def project(tmp_path):
    (tmp_path / GAMES_FILE).parent.mkdir(parents=True)
    first_alone = re.sub(r"(?m)(^    Game\(.*\n)(?:    Game\(.*\n)*", r"\1", (ROOT / GAMES_FILE).read_text())
    (tmp_path / GAMES_FILE).write_text(first_alone)  # a fork may have added a dice game of its own
    (tmp_path / "index.html").write_text('<a class="game-card" href="#/maze"></a>\n')
    add_game(tmp_path, "dice")
    return tmp_path


def spoil(project, path, old, new):
    text = (project / path).read_text("utf-8")
    assert old in text
    (project / path).write_text(text.replace(old, new), "utf-8")


def on_dice(project):
    return [warning for warning in review(project) if "dice" in warning]


def test_a_new_game_is_listed_and_lacks_nothing(project):
    add_game(project, "Lucky_dice 2")
    listed = [(game.route, game.part, game.in_rooms) for game in read_games(project)[-2:]]
    assert listed == [("dice", "dice", True), ("lucky-dice-2", "luckydice2", True)]
    assert on_dice(project) == []


@pytest.mark.parametrize(
    "name",
    ["dice", "DICE", "di-ce", "shell", "room", "fruit-box", "class", "2048", "../up", "", "주사위", "x" * 25],
)
def test_a_name_that_is_taken_or_unfit_changes_nothing(project, name):
    before = {path: path.read_bytes() for path in files_in(project)}
    with pytest.raises(Problem, match=r"choose another name|cannot name a game"):
        add_game(project, name)
    assert {path: path.read_bytes() for path in files_in(project)} == before


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        (PAGE, 'id="dice-game"', 'id="die-game"', f'{SCREEN} would .* no <template id="dice-game">'),
        (PAGE, 'data-ref="goal"', "", f'{SCREEN} would .* no element with data-ref="goal"'),
        (PAGE, "</template>", "", f"{PAGE} opens a <template>"),
        (PAGE, "</template>", "</template><!--", f"{PAGE} opens a comment"),
        ("static/lang/ko/dice.json", '"\n}', '",\n}', "static/lang/ko/dice.json is not JSON"),
        ("static/lang/en/dice.json", '"Roll"', "6", "static/lang/en/dice.json must hold phrases"),
        (GAMES_FILE, '"dice", "dice"', '"fruit-box", "dice"', "two games at #/fruit-box"),
        (GAMES_FILE, '"dice", "dice"', '"dice"', "does not give GAMES: TypeError"),
    ],
)
def test_what_would_leave_a_page_blank_stops_the_build(project, path, old, new, said):
    spoil(project, path, old, new)
    with pytest.raises(Problem, match=said):
        review(project)


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        ("static/lang/ko/dice.json", "dice.roll", "x", '"dice.roll", which is not in static/lang/ko.'),
        (SCREEN, "dice.won", "dice.lost", f'{SCREEN} needs the phrase "dice.lost"'),
        ("index.html", "card-dice", "dice", "index.html shows static/art/dice.svg, which is not there."),
        ("index.html", "#/dice", "#/die", "The game dice has no card"),
        (GAMES_FILE, '    Game("dice"', '# Game("dice"', "game/web/dice has no line in"),
    ],
)
def test_what_is_only_missing_gets_a_warning(project, path, old, new, said):
    spoil(project, path, old, new)
    (warning,) = on_dice(project)
    assert said in warning
