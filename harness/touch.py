"""Real touch events, sent through the browser's own input pipeline."""

from playwright.sync_api import Page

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
