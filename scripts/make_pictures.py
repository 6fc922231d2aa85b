"""Plays each game on a phone's screen, for the READMEs' pictures. Run: python -m scripts.make_pictures"""

import subprocess
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from math import cos, dist, pi, sin
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

from game.cli.project import ROOT
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks import play as fireworks
from harness.fireworks.bot import play
from harness.fireworks.staging import stage
from harness.fruitbox import play as fruit_box
from harness.paletteduck import play as duck
from harness.room.party import LIGHT, Party
from harness.telephone import play as telephone
from harness.touch import Point

PICTURES = ROOT / "docs/pictures"
POINTS_A_STEP = 12
NAMES = {"en": ("Ann", "Bo", "Cy"), "ko": ("하늘", "바다", "별이")}
WORD = {"en": "sailing boat", "ko": "돛단배"}
GUESSES = {"en": ("pizza?", "flag", "sailing boot"), "ko": ("피자?", "깃발", "돗단배")}
BOOK = {
    "en": ("A day at the seaside", "Pizza going on holiday"),
    "ko": ("바닷가에서 보낸 하루", "휴가 떠나는 피자"),
}


def _circle(x: float, y: float, radius: float) -> list[Point]:
    return [(x + radius * cos(step * pi / 12), y + radius * sin(step * pi / 12)) for step in range(26)]


def _outline(*corners: Point) -> list[Point]:
    """In short steps, since the pen rounds off a corner between two long ones."""
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    cut = [(a, b, round(dist(a, b) / 30)) for a, b in sides]
    return [(x + (u - x) * t / n, y + (v - y) * t / n) for (x, y), (u, v), n in cut for t in range(n + 1)]


# A line, and the colour to pour in at a point.
BOAT: tuple[tuple[list[Point], str, Point], ...] = (
    (_outline((380, 760), (1240, 760), (1080, 930), (520, 930)), "brown", (800, 850)),
    (_outline((820, 160), (1180, 700), (820, 700)), "red", (900, 600)),
    (_outline((770, 260), (770, 700), (470, 700)), "peach", (700, 600)),
    (_circle(260, 240, 120), "yellow", (260, 240)),
    ([(x, 990 + 28 * sin(x / 55)) for x in range(2, 1600, 38)], "sky", (800, 1130)),
)


def fruit_box_scene(visitors: Visitors, language: str, **screen: Any) -> Page:
    page = visitors.open("#/fruit-box", locale=language, **screen)
    page.get_by_test_id("start").click()
    for _ in range(9):
        fruit_box.clear_some(page)
    rows = fruit_box.digits(page)
    move = next(box for box in fruit_box.boxes(rows) if len(fruit_box.apples(rows, box)) > 2 and box[1] > 3)
    fruit_box.hold(page, *fruit_box.corners(page, move))
    return page


def fireworks_scene(visitors: Visitors, language: str, **screen: Any) -> Page:
    late = islice(play(seed=3), 150, None)
    turn = next(turn for turn in late if len(turn.merges) > 1)
    page = visitors.open("#/fireworks", script=fireworks.STOPPED_CLOCK, locale=language, **screen)
    stage(page, turn.before, turn.size, turn.x)
    fireworks.start_solo(page)
    page.get_by_test_id("drop").click()
    frame = "() => { skip(1 / 30); return new Promise(requestAnimationFrame) }"
    for _ in range(round(30 * turn.seconds_to_rest) + 14):
        page.evaluate(frame)
    return page


def draw_boat(page: Page, after_each_step: Callable[[], object] = lambda: None) -> None:
    for line, colour, inside in BOAT:
        duck.pick(page, "colour-black", "pen")
        first, *rest = duck.on_screen(page, line)
        page.mouse.move(*first)
        page.mouse.down()
        for number, point in enumerate(rest, 1):
            page.mouse.move(*point)
            if number % POINTS_A_STEP == 0:
                after_each_step()
        page.mouse.up()
        duck.pick(page, f"colour-{colour}", "fill")
        duck.draw(page, [inside])
        after_each_step()


def telephone_scene(visitors: Visitors, language: str, **screen: Any) -> Page:
    page = visitors.open("#/telephone", locale=language, reduced_motion="reduce", **screen)
    page.get_by_test_id("together").click()
    for place, name in enumerate(NAMES[language]):
        page.get_by_test_id("player-name").nth(place).fill(name)
    page.get_by_test_id("start").click()
    first, last = BOOK[language]
    for job, line in (("write", first), ("draw", ""), ("describe", last)):
        page.get_by_test_id("cover").click()
        telephone.expect_job(page, job)
        if line:
            telephone.write(page, line, job)
        else:
            draw_boat(page)
        page.get_by_test_id("done").click()
    telephone.turn_pages(page, 3)
    for heart in (1, 2, 2):
        page.get_by_test_id("heart").nth(heart).click()
    page.get_by_test_id("verdict").wait_for()
    telephone.has_ink(page, "[data-testid=album-page] canvas")
    return page


def duck_film(visitors: Visitors, language: str, folder: Path) -> list[Path]:
    """The frames of a guesser's screen."""
    party, (first, second, third) = Party(visitors, "paletteduck"), NAMES[language]
    drawer = party.create(first, locale=language, reduced_motion="reduce")
    page = party.join(second, locale=language, reduced_motion="reduce", **PHONE)
    other = party.join(third, locale=language, **LIGHT)
    drawer.get_by_test_id("draw-time").fill("120")
    party.start()
    duck.choose(drawer, party.pages, own=WORD[language])
    frames: list[Path] = []
    guesses = dict(zip((7, 14, 20), zip((page, other, page), GUESSES[language], strict=True), strict=True))

    def shoot() -> None:
        if len(frames) in guesses:
            duck.guess(*guesses[len(frames)])
        if len(frames) == 17:
            drawer.get_by_test_id("hint-initial").click()
        frames.append(folder / f"{len(frames)}.png")
        page.screenshot(path=frames[-1])

    draw_boat(drawer, shoot)
    duck.expect_same_picture(drawer, page)
    duck.guess(page, WORD[language])
    expect(duck.lines(page, "right")).to_have_count(1)
    shoot()
    return frames


def write_gif(frames: list[Path], file: Path) -> None:
    """With ImageMagick. It opens on the last frame, for a reader whose browser does not play it."""
    timed = ["-delay", "200", frames[-1], "-delay", "22", *frames[:-1]]
    squeezed = ["+dither", "-colors", "128", "-layers", "Optimize", "-loop", "0"]
    subprocess.run(["convert", *map(str, timed), *squeezed, str(file)], check=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    scenes = {"fruit-box": fruit_box_scene, "fireworks": fireworks_scene, "telephone": telephone_scene}
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        for language in NAMES:
            for name, scene in scenes.items():
                visitors = Visitors(browser, site.url)
                page = scene(visitors, language, **PHONE, device_scale_factor=1.5)
                page.screenshot(path=PICTURES / f"{name}-{language}.jpg", quality=85)
                visitors.close()
            with closing(Visitors(browser, site.url)) as visitors, TemporaryDirectory() as folder:
                frames = duck_film(visitors, language, Path(folder))
                write_gif(frames, PICTURES / f"paletteduck-{language}.gif")


if __name__ == "__main__":
    main()
