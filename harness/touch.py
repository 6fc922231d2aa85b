"""Real touch events, sent through the browser's own input pipeline."""

import time

from playwright.sync_api import Locator, Page

Point = tuple[float, float]


class Fingers:
    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind: str, *points: Point) -> None:
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, *points: Point) -> None:
        """Every finger that is down, in the order they came."""
        self._send("touchStart", *points)

    def move(self, *points: Point) -> None:
        self._send("touchMove", *points)

    def lift(self) -> None:
        self._send("touchEnd")

    def cancel(self) -> None:
        self._send("touchCancel")

    def drag(self, start: Point, *path: Point) -> None:
        self.press(start)
        for point in path:
            self.move(point)
        self.lift()


def double_tap(control: Locator) -> None:
    """Both taps are stamped as a finger would make them, however busy the machine is."""
    control.click(trial=True)
    box, began = control.bounding_box(), time.time()
    assert box
    session = control.page.context.new_cdp_session(control.page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for step, points in enumerate([[{"x": x, "y": y}], [], [{"x": x + 4, "y": y + 3}], []]):
        kind = "touchStart" if points else "touchEnd"
        event = {"type": kind, "touchPoints": points, "timestamp": began + 0.06 * step}
        session.send("Input.dispatchTouchEvent", event)
