"""A canvas that is told all that it should show, and repaints only the part that has changed."""

from collections.abc import Callable

from game.web.shell.dom import Js

# The left, top, width and height of something shown, in pixels, and the identity of what paints it.
Patch = tuple[int, int, int, int, int]
Brush = Callable[[], object]


class Layer:
    def __init__(self, canvas: Js) -> None:
        self.pen = pen = canvas.getContext("2d")
        # Looking a method up costs as much as calling it.
        self._save, self._restore, self._clear = pen.save, pen.restore, pen.clearRect
        self._begin, self._rect, self._clip, self._copy = pen.beginPath, pen.rect, pen.clip, pen.drawImage
        self._shown: dict[Patch, tuple[Js, Brush | None]] = {}
        self._next: dict[Patch, tuple[Js, Brush | None]] = {}

    def reset(self) -> None:
        """For a canvas that has been emptied, as a new size does."""
        self._shown = {}
        self.pen.imageSmoothingEnabled = False

    def put(self, picture: Js, left: int, top: int, width: int, height: int) -> None:
        self._next[left, top, width, height, id(picture)] = picture, None

    def draw(self, brush: Brush, left: float, top: float, width: float, height: float) -> None:
        """`brush` keeps within these bounds. One that was given for the last frame paints the same again."""
        self._next[int(left) - 1, int(top) - 1, int(width) + 3, int(height) + 3, id(brush)] = None, brush

    def show(self) -> None:
        """What was put and drawn since the last time takes the place of what was shown, in that order."""
        changed = self._next.keys() ^ self._shown.keys()
        self._shown, self._next = self._next, {}
        if not changed:
            return
        lefts, tops, rights, bottoms = zip(*[(x, y, x + w, y + h) for x, y, w, h, _ in changed], strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        self._save()
        self._begin()
        self._rect(left, top, right - left, bottom - top)
        self._clip()
        self._clear(left, top, right - left, bottom - top)
        for (x, y, width, height, _), (picture, brush) in self._shown.items():
            if left - width < x < right and top - height < y < bottom:
                if brush:
                    brush()
                else:
                    self._copy(picture, x, y, width, height)
        self._restore()
