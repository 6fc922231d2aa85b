"""The drawer's own view of the sheet. It is no part of the picture."""

from dataclasses import dataclass

MAX_ZOOM = 6.0


@dataclass(frozen=True, slots=True)
class Zoom:
    """Places are x + yj in pixels from the frame's corner, and `size` is the frame's."""

    scale: float = 1.0
    corner: complex = 0j  # the sheet's

    def moved(self, before: complex, after: complex, factor: float, size: complex) -> "Zoom":
        """Grown by `factor`, with `before` brought to `after` as far as the sheet still covers the frame."""
        scale = min(max(self.scale * factor, 1.0), MAX_ZOOM)
        corner, least = after - (before - self.corner) * scale / self.scale, size * (1 - scale)
        return Zoom(
            scale, complex(min(max(corner.real, least.real), 0), min(max(corner.imag, least.imag), 0))
        )
