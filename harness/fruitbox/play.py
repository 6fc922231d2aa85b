"""Playing Fruit Box from what the page shows."""

from playwright.sync_api import Page

from harness.touch import Fingers, Point

Box = tuple[int, int, int, int]  # left, top, right, bottom, the last two outside it
DIGITS = (
    "[...document.querySelectorAll('[data-testid=board] tr')].map(r => [...r.cells].map(c => +c.textContent))"
)


def digits(page: Page) -> list[list[int]]:
    return list(page.evaluate(DIGITS))


def apples(rows: list[list[int]], box: Box) -> list[int]:
    return [digit for row in rows[box[1] : box[3]] for digit in row[box[0] : box[2]] if digit]


def boxes(rows: list[list[int]], total: int = 10) -> list[Box]:
    """Every small rectangle with this sum, the smallest first."""
    found = [
        (x, y, x + width, y + height)
        for width, height in sorted(
            ((w, h) for w in range(1, 6) for h in range(1, 6)), key=lambda s: s[0] * s[1]
        )
        for y in range(len(rows) - height + 1)
        for x in range(len(rows[0]) - width + 1)
    ]
    return [box for box in found if sum(apples(rows, box)) == total]


def corners(page: Page, box: Box) -> tuple[Point, Point]:
    board = page.get_by_test_id("board").bounding_box()
    assert board
    cell = max(board["width"], board["height"]) / 17
    x, y = board["x"], board["y"]
    return (x + (box[0] + 0.2) * cell, y + (box[1] + 0.2) * cell), (
        x + (box[2] - 0.2) * cell,
        y + (box[3] - 0.2) * cell,
    )


def hold(page: Page, start: Point, end: Point) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)


def drag(page: Page, box: Box, fingers: Fingers | None = None) -> None:
    if fingers:
        fingers.drag(*corners(page, box))
    else:
        hold(page, *corners(page, box))
        page.mouse.up()


def clear_some(page: Page, fingers: Fingers | None = None) -> int:
    """Makes one good move, and returns the number of apples in it."""
    rows = digits(page)
    box = boxes(rows)[0]
    drag(page, box, fingers)
    return len(apples(rows, box))
