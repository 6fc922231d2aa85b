"""Bytes to each guest for an arrival, a Ready and a right guess, among 40 people beside among 4.

The figure is for whichever of the three grows most.
"""

from pkgutil import resolve_name

from bench.result import Result


def run() -> Result:
    costs = resolve_name("tests.room.growth:costs")  # by name, since tests have no type annotations
    many, few = costs(40), costs(4)
    worst = max(many, key=lambda change: many[change] / few[change])
    notes = (f"{change}: {many[change]} bytes among 40, and {few[change]} among 4" for change in many)
    return Result(many[worst], few[worst], "bytes", "\n".join(notes))
