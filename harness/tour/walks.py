"""Each walk plays a part of the site as a visitor would, and stops at every screen of it."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from game.core.history import PastGame, Player
from harness import history
from harness.browsers import PHONE, Visitors, wait_until_ready
from harness.fireworks import play as fireworks
from harness.fireworks.piles import pile_of
from harness.fireworks.staging import stage
from harness.fruitbox.play import clear_some
from harness.paletteduck import play as duck
from harness.room.party import Party, choose, enter, player
from harness.telephone import play as telephone
from harness.tour.looking import NAMES

Stop = Callable[[Page, str], None]
SMALL: dict[str, Any] = PHONE | {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
SCREEN: dict[str, Any] = SMALL | {"script": fireworks.SKIPPABLE_CLOCK}
LONGEST_TURN = "240"  # seconds, for a clock of three digits
LONG_LINE = "A very fat cat who is quite sure that he is a hungry tiger"
WORDS = ("library - 도서관", "market - 시장", "volcano - 화산")


def press(page: Page, *names: str, until: str = "") -> None:
    for name in names:
        page.get_by_test_id(name).filter(visible=True).last.click()
    if until:
        page.get_by_test_id(until).filter(visible=True).first.wait_for()


def _go(page: Page, route: str, until: str) -> None:
    page.evaluate("(route) => location.hash = route", route)
    press(page, until=until)


def _show(page: Page, name: str) -> None:
    page.get_by_test_id(name).first.evaluate("(element) => element.scrollIntoView({block: 'center'})")


def _give_names(page: Page) -> None:
    boxes = page.get_by_test_id("player-name")
    while boxes.count() < len(NAMES):
        press(page, "add-player")
    for box, name in zip(boxes.all(), NAMES, strict=False):
        box.fill(name)


def alone(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open(**SCREEN)
    stop(page, "home")
    press(page, "game-fruit-box", until="start")
    stop(page, "fruit-box-start")
    press(page, "volume")
    stop(page, "volume")
    press(page, "volume", "start")
    clear_some(page)
    stop(page, "fruit-box")
    page.evaluate("skip(121)")
    press(page, until="result")
    stop(page, "fruit-box-result")
    _go(page, "#/check", "check-relay")
    page.locator("[data-testid=check-relay][data-value=none]").wait_for()
    stop(page, "check")
    _go(page, "#/paletteduck", "nickname")
    stop(page, "duck-way-in")
    press(page, "free-drawing", until="sheet")
    duck.draw(page, duck.SQUARE)
    stop(page, "free-drawing")
    press(page, "palette")
    stop(page, "palette")


def desk(visitors: Visitors, stop: Stop) -> None:
    page = visitors.context(**SMALL).new_page()
    party = PastGame("fireworks", tuple(Player(*each, 24168) for each in enumerate(NAMES)), score=107_306)
    history.stock(page, visitors.url, [party, history.lesson(1, size=4), history.lesson(2, size=4)])
    page.goto(visitors.url + "#/history")
    wait_until_ready(page)
    press(page, until="past-game")
    stop(page, "history")
    for game, name in (("G0", "past-fireworks"), ("G1", "past-lesson")):
        _go(page, f"#/history/{game}", "place")
        stop(page, name)
        press(page, "all-games", until="past-game")
    _go(page, "#/teacher", "word-text")
    page.get_by_test_id("word-text").fill("\n".join(WORDS))
    page.locator("[data-testid=word-count][data-value='3']").wait_for()
    stop(page, "desk")
    press(page, "share-list", until="dismiss")
    stop(page, "share-list")
    press(page, "dismiss", "class-link", until="class-pupil")
    stop(page, "class-page")


def team(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open("#/paletteduck", **SCREEN)
    page.get_by_test_id("nickname").fill(NAMES[0])
    press(page, "solo")
    duck.hurry_past([page], "countdown")
    page.get_by_test_id("picture-answers").check()
    stop(page, "team-choosing")
    duck.choose(page)
    duck.draw(page, duck.SQUARE)
    stop(page, "team-drawing")
    duck.order(page, "skip-turn")
    press(page, "team-points")
    stop(page, "team-result")
    duck.hurry_past([page], "result")
    press(page, until="picture-answer")
    stop(page, "team-guessing")
    duck.order(page, "finish-game")
    press(page, until="podium")
    stop(page, "team-podium")
    press(page, "to-lobby", "today")
    duck.hurry_past([page], "countdown")
    duck.order(page, "finish-game")
    press(page, until="podium")
    stop(page, "today-podium")
    _go(page, "#/", "game-paletteduck")
    stop(page, "home-again")


def one_device(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open("#/fireworks", **SCREEN)
    stop(page, "fireworks-way-in")
    press(page, "together", until="add-player")
    _give_names(page)
    stop(page, "fireworks-names")
    press(page, "start")
    for _ in range(3):
        fireworks.play_move(page)
    stop(page, "fireworks-together")
    press(page, "pause")
    stop(page, "fireworks-paused")
    press(page, "give-up", "confirm", until="again")
    stop(page, "fireworks-result")
    press(page, "scores")
    stop(page, "fireworks-scores")
    _go(page, "#/", "game-fireworks")
    press(page, "game-fireworks", "today")
    fireworks.play_move(page)
    stop(page, "fireworks-alone")
    press(page, "pause", "give-up", "confirm", until="today-summary")
    stop(page, "fireworks-today")


def lobby(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "fireworks")
    ann = party.open("#/fireworks", **SCREEN)
    press(ann, "change-avatar")
    stop(ann, "avatars")
    press(ann, "dismiss")
    enter(ann, NAMES[0])
    stop(ann, "create-or-join")
    press(ann, "create-room")
    party.code = ann.get_by_test_id("room-code").inner_text()
    bo = party.open("#/room/AAAAAA", **SCREEN)
    stop(bo, "invited")
    enter(bo, NAMES[1])
    press(bo, until="error")
    stop(bo, "no-such-room")
    bo.get_by_test_id("join-code").fill(party.code)
    press(bo, "join-room", until="ready")
    party.pages += [ann, bo]
    stop(bo, "lobby-guest")
    stop(ann, "lobby-owner")
    party.start()
    press(bo, until="box")
    stop(bo, "fireworks-room")
    press(ann, "room-menu")
    stop(ann, "room-menu")
    press(ann, "end-game")
    stop(ann, "question")
    press(ann, "confirm", until="again")
    stop(bo, "fireworks-room-result")


def duck_game(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "paletteduck")
    ann = party.create(NAMES[0], **SCREEN)
    press(ann, "add-duck", until="duck-strength-1")
    ann.get_by_test_id("house-rules").locator("summary").click()
    stop(ann, "settings")
    choose(ann, "Duck", "remove")
    press(ann, "words-own")
    ann.get_by_test_id("word-text").fill("No.,Word,Meaning\n1,library,도서관\n2,market,시장\n3,market,시장")
    press(ann, until="word-table")
    _show(ann, "word-table")
    stop(ann, "settings-own-list")
    bo = party.join(NAMES[1], **SCREEN)
    ann.get_by_test_id("draw-time").fill(LONGEST_TURN)
    party.start()
    duck.hurry_past(party.pages, "countdown")
    stop(ann, "choosing")
    stop(bo, "waiting-for-a-word")
    duck.choose(ann, [bo], own="sailing boat")
    duck.draw(ann, duck.SQUARE)
    press(ann, "hint-initial")
    for text in ("pizza", "sailing boot"):
        duck.guess(bo, text)
    stop(ann, "drawing")
    stop(bo, "guessing")
    player(ann, NAMES[1]).get_by_test_id("player-menu").click()
    stop(ann, "player-menu")
    ann.keyboard.press("Escape")
    duck.guess(bo, "sailing boat")
    press(bo, until="turn-result")
    stop(bo, "turn-result")
    bo.get_by_test_id("explain").dispatch_event("click")  # at once, since the result is soon gone
    stop(bo, "turn-sums")
    press(ann, "teacher")
    stop(ann, "controls")
    press(ann, "finish-game", "confirm", until="podium")
    stop(ann, "podium")
    press(ann, "gallery-picture", until="viewer")
    stop(ann, "viewer")
    press(ann, "dismiss", "to-lobby", "last-game", until="exhibit")
    stop(ann, "last-game")
    press(ann, "dismiss", "evening-album", until="evening-pictures")
    stop(ann, "evening-album")
    press(ann, "dismiss")
    _show(ann, "evening")
    stop(ann, "evening")
    press(ann, "switch-fireworks")
    bo.get_by_test_id("draw-time").wait_for(state="detached")
    stage(ann, pile_of((5, 200, 550), awake=False), hand=5)  # so that one drop scores
    party.start()
    fireworks.wait_for_rest(party.pages, fireworks.drop(ann, 200))
    press(ann, "room-menu", "end-game", "confirm", until="again")
    press(ann, until="evening")
    stop(ann, "fireworks-result-and-evening")


def duck_on_one_phone(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open("#/paletteduck", **SCREEN)
    press(page, "together", until="add-player")
    _give_names(page)
    stop(page, "phone-names")
    press(page, "phone-options")
    page.get_by_test_id("draw-time").fill(LONGEST_TURN)
    stop(page, "phone-options")
    press(page, "options-done", "start", until="cover")
    stop(page, "phone-cover")
    press(page, "cover")
    duck.choose(page)
    duck.draw(page, duck.SQUARE)
    stop(page, "phone-drawing")
    press(page, "got-it", until="turn-result")
    stop(page, "phone-result")
    duck.order(page, "finish-game")
    press(page, until="podium")
    stop(page, "phone-podium")


def lesson(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "paletteduck")
    teacher = party.create("Ms Han", **SCREEN)
    for name in ("class-mode", "mode-everyone", "look-first"):
        teacher.get_by_test_id(name).check()
    teacher.get_by_test_id("draw-time").fill(LONGEST_TURN)
    teacher.get_by_test_id("guess-time").fill("40")
    duck.use_words(teacher, WORDS)
    pupils = [party.join(name, **SCREEN) for name in NAMES]
    choose(teacher, NAMES[0], "rename")
    stop(teacher, "rename")
    press(teacher, "dismiss", "projector")
    stop(teacher, "projector-lobby")
    party.start()
    duck.hurry_past(party.pages, "countdown")
    for page in pupils:
        duck.wait_for_phase(page, "sketching")
        duck.draw(page, duck.SQUARE[:3])
    words = [duck.word_on(page) for page in pupils]
    stop(pupils[0], "sketching")
    press(pupils[0], "done-drawing")
    stop(teacher, "projector-sketching")
    for page in pupils[1:]:
        press(page, "done-drawing")
    press(teacher, "uncover", until="preview")
    stop(teacher, "review")
    press(teacher, "show-pictures")
    for page in party.pages:
        duck.wait_for_phase(page, "drawing")
    artist = next(index for index, page in enumerate(pupils) if duck.word_on(page) == words[index])
    duck.guess(pupils[artist - 1], words[artist])
    teacher.get_by_test_id("solver").wait_for(state="attached")
    stop(teacher, "projector-guessing")
    duck.guess(pupils[artist - 2], words[artist])
    duck.wait_for_phase(teacher, "result")
    stop(teacher, "projector-result")
    duck.order(teacher, "finish-game")
    press(teacher, until="save-results")
    stop(teacher, "projector-podium")
    stop(pupils[0], "class-podium")


def telephone_on_one_phone(visitors: Visitors, stop: Stop) -> None:
    page = visitors.open("#/telephone", **SCREEN)
    stop(page, "telephone-way-in")
    press(page, "together", until="add-player")
    _give_names(page)
    press(page, "start", until="cover")
    stop(page, "telephone-cover")
    for job in ("write", "draw", "describe"):
        press(page, "cover")
        _do_job(page, job)
        stop(page, f"telephone-{job}")
        telephone.finish(page)
    press(page, until="next-page")
    stop(page, "telephone-gather")
    telephone.turn_pages(page, 3)
    press(page, until="verdict")
    stop(page, "telephone-album")
    press(page, "heart", "next-page", until="medal")
    stop(page, "telephone-medals")


def _do_job(page: Page, job: str) -> None:
    if job == "draw":
        telephone.draw(page)
    else:
        telephone.write(page, LONG_LINE, job)


def telephone_in_a_class(visitors: Visitors, stop: Stop) -> None:
    party = Party(visitors, "telephone")
    teacher = party.create("Ms Han", **SCREEN)
    for name in ("class-mode", "look-first"):
        teacher.get_by_test_id(name).check()
    teacher.get_by_test_id("pace").select_option("slow")
    pupils = [party.join(name, **SCREEN) for name in NAMES]
    stop(teacher, "telephone-lobby")
    press(teacher, "projector")
    party.start()
    for job in ("write", "draw", "describe"):
        for page in pupils:
            _do_job(page, job)
        stop(pupils[0], f"telephone-room-{job}")
        if job == "draw":
            stop(teacher, "telephone-projector")
        for page in pupils:
            telephone.finish(page)
    press(teacher, "uncover", until="album-page")
    stop(teacher, "telephone-review")
    stop(pupils[0], "telephone-waiting")
    press(teacher, "open-album", "next-page")
    stop(teacher, "telephone-projector-album")
    stop(pupils[0], "telephone-room-album")


WALKS: dict[str, Callable[[Visitors, Stop], None]] = {
    "alone": alone,
    "desk": desk,
    "team": team,
    "fireworks": one_device,
    "lobby": lobby,
    "duck": duck_game,
    "one-phone": duck_on_one_phone,
    "lesson": lesson,
    "telephone": telephone_on_one_phone,
    "telephone-class": telephone_in_a_class,
}
