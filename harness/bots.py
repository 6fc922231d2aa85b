"""Bots that play each game in real pages, for as long as they are asked to. `move` never waits for a turn."""

from random import Random

from game.core.drawing.operations import HEIGHT, WIDTH
from game.core.fireworks.physics.snapshot import restore
from harness.browsers import Visitors
from harness.fireworks import play as fireworks
from harness.fireworks.bot import aim
from harness.fruitbox import play as fruit_box
from harness.paletteduck import play as duck
from harness.room.party import LIGHT, LightParty

MARKS_A_PICTURE = 30


class FruitBoxBot:
    name = "Fruit Box"

    def __init__(self, visitors: Visitors, script: str) -> None:
        self.pages = [visitors.open("#/fruit-box", script=script, viewport=LIGHT["viewport"])]
        self.pages[0].get_by_test_id("start").click()
        self.moves = 0

    def move(self) -> None:
        page = self.pages[0]
        if page.get_by_test_id("again").is_visible():
            page.get_by_test_id("again").click()
        elif boxes := fruit_box.boxes(fruit_box.digits(page)):
            fruit_box.drag(page, boxes[0])
            self.moves += 1


class FireworksBot:
    name = "Fireworks"

    def __init__(self, visitors: Visitors, script: str) -> None:
        party = LightParty.gather(visitors, "fireworks", 2, script=script, reduced_motion=None)
        party.start()
        self.pages, self.moves = party.pages, 0
        self._random = Random(0)

    def move(self) -> None:
        for page in self.pages:
            if page.get_by_test_id("again").is_visible():
                page.get_by_test_id("again").click()
            elif page.get_by_test_id("drop").is_enabled():
                shells = restore(fireworks.pile(page)).bodies
                fireworks.drop(page, aim(shells, fireworks.number(page, "hand"), self._random))
                self.moves += 1


class DuckBot:
    name = "PaletteDuck"

    def __init__(self, visitors: Visitors, script: str) -> None:
        party = LightParty.gather(visitors, "paletteduck", 2, script=script)
        party.start()
        self.pages, self.moves = party.pages, 0
        self._random = Random(0)
        self._word, self._marks_left = "", 0

    def move(self) -> None:
        for page, other in (self.pages, self.pages[::-1]):
            if page.get_by_test_id("again").is_visible():
                page.get_by_test_id("again").click()
            elif page.get_by_test_id("word-choice").first.is_visible():
                self._word, self._marks_left = duck.choose(page), MARKS_A_PICTURE
            elif page.get_by_test_id("pen").is_visible():
                self._marks_left -= 1
                self.moves += 1
                # A fill in place of every tenth stroke, and a wrong guess with each.
                is_fill = self._marks_left % 10 == 1
                places = [
                    (self._random.uniform(9, WIDTH - 9), self._random.uniform(9, HEIGHT - 9))
                    for _ in range(6)
                ]
                page.keyboard.press("KeyF" if is_fill else "KeyB")
                duck.draw(page, places[:1] if is_fill else places)
                duck.guess(other, f"guess {self.moves}" if self._marks_left > 0 else self._word)
