"""An evening of two games, the first of which ends without the room's owner."""

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.fireworks.play import drop, wait_for_rest
from harness.paletteduck.play import SQUARE, choose, draw, exhibit_digests, guess, order, wait_for_phase
from harness.room.party import LightParty, wait_until_seated

MOST_DROPS = 40  # in one place, of which some two must merge


def medals(page, name):
    row = page.locator(f"[data-testid=evening-row][data-name={name}]")
    return [int(row.get_attribute(f"data-{metal}")) for metal in ("gold", "silver", "bronze")]


def expect_games(page, count):
    expect(page.get_by_test_id("evening")).to_be_visible()
    expect(page.get_by_test_id("evening")).to_have_attribute("data-value", str(count))


def drop_until_someone_scores(pages):
    for _ in range(MOST_DROPS):
        active = pages[0].locator("[data-testid=player][data-active]").get_attribute("data-name")
        wait_for_rest(pages, drop(pages[active == "Bo"], 200))
        if (scored := pages[0].locator("[data-testid=player]:not([data-points='0'])")).count():
            return scored.get_attribute("data-name")
    raise AssertionError("nothing merged")


def test_medals_and_pictures_outlast_their_games_and_reach_an_owner_who_was_away(visitors):
    party = LightParty.gather(visitors, "paletteduck", 2)
    ann, bo = party.pages
    expect(ann.get_by_test_id("evening")).to_be_hidden()
    party.start()
    word = choose(ann, [bo])
    draw(ann, SQUARE)
    guess(bo, word)
    wait_for_phase(ann, "result")
    ann.evaluate("location.hash = '#/'")
    order(bo, "finish-game")
    drawn = exhibit_digests(bo, 1)
    expect(bo.get_by_test_id("evening")).to_be_hidden()
    bo.get_by_test_id("to-lobby").click()
    bo.get_by_test_id("switch-fireworks").click()
    expect(bo.locator("html")).to_have_attribute("data-theme", "fireworks")
    expect_games(bo, 1)
    expect(bo.get_by_test_id("count-again")).to_be_hidden()

    ann.evaluate(f"location.hash = '#/room/{party.code}'")
    wait_until_seated(ann)
    expect_games(ann, 1)
    expect(ann.get_by_test_id("evening-leader")).to_contain_text("Bo")
    ann.get_by_test_id("start-game").click()  # Bo has stayed ready
    scorer = drop_until_someone_scores(party.pages)
    for name in ("room-menu", "end-game", "confirm"):
        ann.get_by_test_id(name).click()
    for page in party.pages:
        expect_games(page, 2)
        assert medals(page, "Ann") == [scorer == "Ann", 1, 0]
        assert medals(page, "Bo") == [1 + (scorer == "Bo"), 0, 0]
    assert_accessible(ann)

    bo.get_by_test_id("evening-album").click()
    assert exhibit_digests(bo, 1) == drawn
    expect(bo.get_by_test_id("exhibit")).to_contain_text(word)
    expect(bo.get_by_test_id("strike")).to_be_hidden()
    assert_accessible(bo)
    with bo.expect_download():
        bo.get_by_test_id("download").click()

    for name in ("leave", "count-again", "confirm"):
        ann.get_by_test_id(name).click()
    expect_games(bo, 0)
    expect(bo.get_by_test_id("evening-row")).to_have_count(0)
    for name in ("evening-album", "strike", "confirm"):
        ann.get_by_test_id(name).click()
    expect(bo.get_by_test_id("evening")).to_be_hidden()

    ann.evaluate("location.hash = '#/history'")
    expect(ann.get_by_test_id("past-game")).to_have_count(2)
    ann.get_by_test_id("past-game").last.click()
    assert exhibit_digests(ann, 1) == drawn
