"""The shapes of OpenMoji's SVG files, as straight pieces on a square of cells."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.cli import packages
from game.cli.content.duck_pictures.geometry import SIDE, Line

CELLS_A_UNIT = 7.5  # The files are 72 units across.
_INHERITED = ("fill", "stroke", "stroke-width")
_NAMED = {"black": "#000", "white": "#fff"}


@dataclass(frozen=True)
class Shape:
    lines: list[Line]
    fill: int | None
    stroke: int | None
    width: float  # of the stroke, in cells


def read_shapes(files: Sequence[Path]) -> list[list[Shape]]:
    """Each file's shapes, the lowest first."""
    elements = [list(_elements(ElementTree.parse(file).getroot(), {}, "")) for file in files]
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder) / "paths.json"
        paths.write_text(
            json.dumps([(data, transform) for found in elements for data, transform, _ in found])
        )
        script = Path(__file__).with_name("paths.cjs")
        command = [packages.node(), *map(str, (script, packages.node_modules(), paths))]
        packages.run_step(command, "OpenMoji's pictures could not be read; the lines above say why.")
        segments = iter(json.loads(paths.read_bytes()))
    return [
        [_shape(path, style) for path, (_, _, style) in zip(islice(segments, len(found)), found, strict=True)]
        for found in elements
    ]


def _elements(
    element: ElementTree.Element, style: dict[str, str], transform: str
) -> Iterator[tuple[str, str, dict[str, str]]]:
    tag, given = element.tag.rpartition("}")[2], element.attrib
    opacity = min(float(given.get(name, 1)) for name in ("opacity", "fill-opacity"))
    if given.get("display") == "none" or opacity < 0.5:
        return
    style = style | {name: given[name] for name in _INHERITED if name in given}
    transform = f"{transform} {given.get('transform', '')}"
    if tag in ("svg", "g"):
        for child in element:
            yield from _elements(child, style, transform)
    elif data := _path_data(tag, given):
        yield data, transform, style | {"fill": "none"} if tag == "line" else style


def _path_data(tag: str, given: dict[str, str]) -> str:
    def numbers(*names: str) -> list[float]:
        return [float(given.get(name, 0)) for name in names]

    match tag:
        case "path":
            return given["d"]
        case "line":
            return "M{} {} {} {}".format(*numbers("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon":
            return f"M{given['points']}{'Z' * (tag == 'polygon')}"
        case "circle" | "ellipse":
            x, y, r, rx, ry = numbers("cx", "cy", "r", "rx", "ry")
            arc = f"A{r + rx} {r + ry} 0 0 0 {x}"
            return f"M{x} {y - r - ry}{arc} {y + r + ry}{arc} {y - r - ry}Z"
        case "rect":
            x, y, width, height, rx, ry = numbers("x", "y", "width", "height", "rx", "ry")
            r = min(rx or ry, width / 2, height / 2)
            arc, w, h = f"a{r} {r} 0 0 1", width - 2 * r, height - 2 * r
            return f"M{x + r} {y}h{w}{arc} {r} {r}v{h}{arc} {-r} {r}h{-w}{arc} {-r} {-r}v{-h}{arc} {r} {-r}Z"
        case _:
            return ""


def _shape(segments: list[list[Any]], style: dict[str, str]) -> Shape:
    corner = (SIDE - 72 * CELLS_A_UNIT) / 2 * (1 + 1j)
    lines: list[Line] = []
    for command, *values in segments:
        given = list(map(complex, values[::2], values[1::2]))
        if command == "M":
            lines.append(given)
            continue
        line = lines[-1]
        match command:
            case "H":
                line.append(complex(values[0], line[-1].imag))
            case "V":
                line.append(complex(line[-1].real, values[0]))
            case "Z" | "z":
                line.append(line[0])
            case _:
                line += _curve([line[-1], *given])
    return Shape(
        [[place * CELLS_A_UNIT + corner for place in line] for line in lines if len(line) > 1],
        _colour(style.get("fill", "black")),
        _colour(style.get("stroke", "none")),
        float(style.get("stroke-width", "1").removesuffix("px")) * CELLS_A_UNIT,
    )


def _curve(controls: Line) -> Line:
    """A line, or a Bézier curve of the second or third degree, without its start."""
    if len(controls) == 2:
        return controls[1:]
    if len(controls) == 3:
        start, middle, end = controls
        controls = [start, (start + 2 * middle) / 3, (end + 2 * middle) / 3, end]
    a, b, c, d = controls
    parts = int(sum(abs(end - start) for start, end in pairwise(controls))) + 1
    times = (part / parts for part in range(1, parts + 1))
    return [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in times]


def _colour(text: str) -> int | None:
    if text == "none":
        return None
    digits = _NAMED.get(text, text).removeprefix("#")
    return int(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits), 16)
