"""Each walk plays a part of the site as a visitor would, and stops at every screen of it."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from harness.browsers import DESKTOP, PHONE, Visitors
from harness.fireworks import play as fireworks
from harness.fruitbox.play import clear_some
from harness.paletteduck import play as duck
from harness.room.party import Party, choose, enter
from scripts.make_pictures import draw_boat
from scripts.tour.camera import FOLDER

Stop = Callable[[Page, str], None]
SCREEN: dict[str, Any] = PHONE | {
    "viewport": {"width": 320, "height": 568},
    "script": fireworks.SKIPPABLE_CLOCK,
    "reduced_motion": "reduce",
}


def press(page: Page, *names: str, until: str = "") -> None:
    for name in names:
        page.get_by_test_id(name).filter(visible=True).last.click()
    if until:
        page.get_by_test_id(until).filter(visible=True).first.wait_for()


def alone(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open(**SCREEN)
    stop(page, "home")
    page.get_by_role("link", name="Licences").scroll_into_view_if_needed()
    stop(page, "home-foot")
    press(page, "game-fruit-box", "volume", until="start")
    stop(page, "fruit-box-start")
    press(page, "volume", "start")
    clear_some(page)
    stop(page, "fruit-box")
    page.evaluate("skip(121)")
    press(page, until="result")
    stop(page, "fruit-box-result")
    page.goto(visitors.url + "#/check")
    page.locator("[data-testid=check-relay][data-value=none]").wait_for()
    stop(page, "check")
    page.goto(visitors.url + "#/paletteduck")
    press(page, until="nickname")
    stop(page, "duck-way-in")
    press(page, "free-drawing", until="sheet")
    duck.draw(page, duck.SQUARE)
    stop(page, "free-drawing")


def one_device(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open("#/fireworks", **SCREEN)
    stop(page, "fireworks-way-in")
    press(page, "together", until="add-player")
    stop(page, "fireworks-names")
    press(page, "start")
    for _ in range(4):
        fireworks.play_move(page)
    stop(page, "fireworks-together")
    press(page, "pause")
    stop(page, "fireworks-paused")
    press(page, "give-up", "confirm", until="again")
    stop(page, "fireworks-result")
    press(page, "scores")
    stop(page, "fireworks-scores")


def lobby(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "fireworks")
    ann = party.open("#/fireworks", **SCREEN)
    press(ann, "change-avatar")
    stop(ann, "avatars")
    press(ann, "dismiss")
    enter(ann, "Ann")
    stop(ann, "create-or-join")
    press(ann, "create-room")
    party.code = ann.get_by_test_id("room-code").inner_text()
    party.pages.append(ann)
    stop(ann, "lobby-alone")
    bo = party.open("#/room/AAAAAA", **SCREEN)
    stop(bo, "invited")
    enter(bo, "Bo")
    press(bo, until="error")
    stop(bo, "no-such-room")
    bo.get_by_test_id("join-code").fill(party.code)
    press(bo, "join-room", until="ready")
    party.pages.append(bo)
    stop(bo, "lobby-guest")
    ann.get_by_test_id("lock").scroll_into_view_if_needed()
    stop(ann, "lobby-people")
    party.start()
    fireworks.wait_for_rest(party.pages, -1)
    stop(bo, "fireworks-room")
    press(ann, "room-menu")
    stop(ann, "room-menu")


def _show(page: Page, name: str) -> None:
    page.get_by_test_id(name).first.evaluate("(element) => element.scrollIntoView({block: 'center'})")


def _duck_room(visitors: Visitors) -> Party:
    party = Party(visitors, "paletteduck")
    party.create("Ann", **SCREEN)
    party.join("Bartholomew", **SCREEN)
    return party


def duck_settings(visitors: Visitors, stop: Stop) -> None:
    ann = Party(visitors, "paletteduck").create("Ann", **SCREEN)
    press(ann, "add-duck", until="duck-strength-1")
    for name in ("duck-strength-1", "rounds", "class-mode", "words-own", "word-difficulties"):
        _show(ann, name)
        stop(ann, f"settings-{name}")
    press(ann, "words-own")
    ann.get_by_test_id("word-text").fill("No.,Word,Meaning\n1,library,도서관\n2,market,시장\n3,market,시장")
    press(ann, until="word-table")
    for name in ("word-text", "word-table", "word-mix"):
        _show(ann, name)
        stop(ann, f"settings-{name}")


def duck_game(visitors: Visitors, stop: Stop) -> None:
    party = _duck_room(visitors)
    ann, bo = party.pages
    ann.get_by_test_id("rounds").fill("1")
    party.start()
    press(ann, until="word-choice")
    stop(ann, "choosing")
    stop(bo, "waiting-for-a-word")
    duck.choose(ann, [bo], own="sailing boat")
    draw_boat(ann)
    stop(ann, "drawing")
    press(ann, "hint-initial")
    for text in ("pizza", "sailing boot"):
        duck.guess(bo, text)
    stop(bo, "guessing")
    press(ann, "teacher")
    stop(ann, "controls")
    press(ann, "dismiss")
    duck.guess(bo, "sailing boat")
    press(bo, until="turn-result")
    stop(bo, "turn-result")


def gallery(visitors: Visitors, stop: Stop) -> None:
    party = _duck_room(visitors)
    ann, bo = party.pages
    ann.get_by_test_id("rounds").fill("1")
    party.start()
    for drawer, guesser, word in ((ann, bo, "sailing boat"), (bo, ann, "yacht")):
        duck.choose(drawer, [guesser], own=word)
        draw_boat(drawer)
        press(guesser, "like")
        for text in ("a slice of pizza", word):
            duck.guess(guesser, text)
    duck.exhibit_digests(ann)
    stop(ann, "podium")
    ann.get_by_test_id("exhibit").first.scroll_into_view_if_needed()
    stop(ann, "gallery")
    for name in ("save-card", "save-gallery"):
        with ann.expect_download() as download:
            press(ann, name)
        download.value.save_as(FOLDER / f"{name}.png")
    press(ann, "gallery-picture", until="viewer")
    stop(ann, "viewer")
    press(ann, "dismiss", "to-lobby", "last-game")
    duck.exhibit_digests(ann)
    stop(ann, "last-game")


def lesson(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "paletteduck")
    teacher = party.create("Ms Han", **SCREEN)
    for name in ("class-mode", "mode-everyone", "look-first"):
        teacher.get_by_test_id(name).check()
    duck.use_words(teacher, ["library - 도서관", "market - 시장", "volcano - 화산"])
    pupils = [party.join(name, **SCREEN) for name in ("Bo", "Cy", "Dee")]
    choose(teacher, "Bo", "rename")
    stop(teacher, "rename")
    press(teacher, "dismiss")
    party.start()
    for page in pupils:
        duck.wait_for_phase(page, "sketching")
        duck.draw(page, duck.SQUARE)
    stop(pupils[0], "sketching")
    press(pupils[0], "done-drawing")
    stop(teacher, "class-draws")
    for page in pupils[1:]:
        press(page, "done-drawing")
    press(teacher, until="preview")
    stop(teacher, "review")
    press(teacher, "show-pictures")
    duck.wait_for_phase(teacher, "drawing")
    teacher.set_viewport_size(DESKTOP["viewport"])
    press(teacher, "projector")
    stop(teacher, "projector")
    press(teacher, "projector", "teacher")
    stop(teacher, "class-controls")
    press(teacher, "skip-turn")
    duck.order(teacher, "finish-game")
    press(teacher, until="save-results")
    _show(teacher, "save-results")
    stop(teacher, "class-results")


WALKS: dict[str, Callable[[Visitors, Stop], None]] = {
    "alone": alone,
    "fireworks": one_device,
    "lobby": lobby,
    "settings": duck_settings,
    "duck": duck_game,
    "gallery": gallery,
    "lesson": lesson,
}
