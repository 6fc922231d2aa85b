"""A developer's copy of the project, with the game that `madang new` writes."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from e2e.shipping.command import MADANG, run, serving
from game.cli.project import ROOT, cache
from game.cli.site.build import common_site
from harness.browsers import PHONE
from harness.room.party import Party, enter, player


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    common_site()
    copy = tmp_path_factory.mktemp("fork") / "project"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "dist", "node_modules", "__pycache__"))
    (copy / ".madang").mkdir()
    for kept in cache().iterdir():
        if kept.name.startswith("compiled-"):
            shutil.copytree(kept, copy / ".madang" / kept.name)
        elif not kept.name.startswith(("site-", "python-", "making-")):
            (copy / ".madang" / kept.name).symlink_to(kept)
    run([*MADANG, "new", "lucky-dice"], cwd=copy, check=True)
    return copy


def gather(party, game, phones):
    """The first phone comes by the game's card, and the other by the link."""
    for page in phones:
        page.evaluate("location.hash = '#/'")
        expect(page.get_by_test_id(f"game-{game}")).to_be_visible()
    ann, bo = phones
    ann.get_by_test_id(f"game-{game}").tap()
    party.create_on(ann, "Ann")
    bo.goto(ann.url)
    enter(bo, "Bo")
    party.pages = list(phones)
    return ann, bo


def test_the_new_game_passes_its_own_checks(checkout):
    own = ["game/core/luckydice", "game/web/luckydice", "tests/luckydice"]
    for step in (["ruff", "check", *own], ["ruff", "format", "--check", *own], ["pytest", own[2]]):
        done = run([sys.executable, "-m", *step], cwd=checkout)
        assert done.returncode == 0, done.stdout


def test_two_pages_play_the_new_game(visitors, checkout):
    with serving(MADANG, cwd=checkout) as (url, said, _):
        assert "lucky" not in said
        party = Party(visitors, "", url)
        phones = [party.open("#/", ready=False, **PHONE) for _ in range(2)]
        play_dice_to_the_end(party, *gather(party, "lucky-dice", phones))
        visitors.close()


def play_dice_to_the_end(party, ann, bo):
    party.start()
    points, turns = {"Ann": 0, "Bo": 0}, [("Ann", ann, bo), ("Bo", bo, ann)] * 15
    while max(points.values()) < 15:
        name, page, other = turns.pop(0)
        expect(other.get_by_test_id("roll")).to_be_disabled()
        page.get_by_test_id("roll").tap()
        expect(player(page, name)).not_to_have_attribute("data-points", str(points[name]))
        points[name] += int(page.get_by_test_id("die").inner_text())
        expect(player(other, name)).to_have_attribute("data-points", str(points[name]))
    expect(other.get_by_test_id("status")).to_have_text(f"{name} wins!")
    ann.get_by_test_id("again").tap()
    expect(bo.get_by_test_id("status")).to_have_text("It is Ann’s turn")


def test_watch_shows_each_save_and_each_error_in_the_open_page(visitors, checkout):
    def save(path, old, new):
        text = (checkout / path).read_text("utf-8")
        assert old in text
        (checkout / path).write_text(text.replace(old, new), "utf-8")

    visitors.expect_errors("ZeroDivisionError")
    screen, start = "game/web/luckydice/screen.py", "    root.append(page)\n"
    with serving(MADANG, "--watch", cwd=checkout) as (url, _, _):
        page = visitors.open("#/lucky-dice", url, service_workers="allow")
        panel = page.locator("#watch-error")

        save(screen, start, "    root.append(page\n")
        expect(panel).to_contain_text(f"{screen} does not compile")

        with page.expect_navigation():
            save(screen, "    root.append(page\n", f"{start}    1 / 0\n")
        page.get_by_test_id("solo").click()
        expect(panel).to_contain_text("ZeroDivisionError")
        expect(panel).to_contain_text(screen)

        save("index.html", "<body>", '<body class="saved">')
        expect(page.locator("body.saved")).to_be_attached()
        expect(panel).to_be_hidden()
        assert page.context.service_workers == []
