"""The few colours that a small toolbar keeps at hand."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RecentColours:
    """A colour keeps its place for as long as it stays, so that nothing moves under a finger."""

    places: tuple[int, ...]
    latest_first: tuple[int, ...]

    def using(self, colour: int) -> "RecentColours":
        """A new colour takes the place of the one that has gone unused for longest."""
        replaced = colour if colour in self.places else self.latest_first[-1]
        return RecentColours(
            tuple(colour if each == replaced else each for each in self.places),
            (colour, *(each for each in self.latest_first if each != replaced)),
        )
