# mypy: disable-error-code="import-not-found"
"""What the network learns from: finished and unfinished pictures, bent anew each time they are shown."""

import cmath
from collections.abc import Container, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from game.core.paletteduck.duck.eye_sketch import INK, SIDE, sketch
from harness.paletteduck.doodles import BITMAPS, Doodle, at_once, begun

Examples = tuple[Tensor, Tensor]  # pictures, and the number of each one's category

UNBENT = 0.15  # Bending blurs, and the eye will be shown sharp lines.
RUBBED = 0.25


def bitmaps(folder: Path, categories: Sequence[str], numbers: Container[int]) -> Examples:
    archive = np.load(folder / BITMAPS)
    words, pictures = list(archive["words"]), archive["bitmaps"]
    kept = [number for number in range(pictures.shape[1]) if number in numbers]
    chosen = pictures[[words.index(category) for category in categories]][:, kept].reshape(-1, SIDE, SIDE)
    labels = torch.arange(len(categories)).repeat_interleave(len(kept))
    return torch.from_numpy(np.stack([_centred(picture) for picture in chosen]))[:, None], labels


def _centred(picture: np.ndarray) -> np.ndarray:
    rows, columns = picture.nonzero()
    return np.roll(picture, ((SIDE - 1 - rows.max()) // 2, (SIDE - 1 - columns.max()) // 2), (0, 1))


def sketches(doodles: Sequence[tuple[Doodle, int]]) -> Examples:
    """Drawings as the eye itself would see them."""
    pixels = b"".join(bytes(at_once(sketch(doodle))) for doodle, _ in doodles)
    pictures = torch.frombuffer(bytearray(pixels), dtype=torch.uint8).view(-1, 1, SIDE, SIDE)
    return pictures, torch.tensor([label for _, label in doodles])


def varied(doodle: Doodle, random: Random) -> Doodle:
    """Slightly turned, and two times in three unfinished."""
    turn = cmath.rect(1, random.gauss(0, 0.06))
    return [[place * turn for place in line] for line in begun(doodle, min(random.uniform(0.35, 1.3), 1))]


def plain(pictures: Tensor) -> Tensor:
    return pictures.float() / INK


def bent(pictures: Tensor) -> Tensor:
    """Mirrored, turned, sheared, stretched, rippled and partly rubbed out, then fitted to the square."""
    count = len(pictures)
    pictures = plain(pictures)
    pictures = torch.where(torch.rand(count, 1, 1, 1) < 0.5, pictures, pictures.flip(3))
    axis = (torch.arange(SIDE) * 2 + 1) / SIDE - 1
    places = torch.cartesian_prod(axis, axis).flip(1)

    hole = (places - (torch.rand(count, 1, 2) * 2 - 1)).abs().amax(2) < 0.2 + 0.3 * torch.rand(count, 1)
    rubbed = pictures * ~(hole & (torch.rand(count, 1) < RUBBED)).view_as(pictures)
    rubbed = torch.where(rubbed.sum((2, 3), keepdim=True) > 12, rubbed, pictures)

    angle = torch.randn(count, 1, 1) * 0.11
    bend = torch.eye(2) + angle * torch.tensor([[0.0, -1], [1, 0]]) + torch.randn(count, 2, 2) * 0.06
    bend = bend * (torch.randn(count, 1, 2) * 0.1).exp()
    moved, blank = places @ bend, (rubbed.view(count, -1, 1) < 0.2) * 9.0
    low, high = (moved + blank).amin(1, keepdim=True), (moved - blank).amax(1, keepdim=True)
    zoom = ((high - low).amax(2, keepdim=True) / 2 + 1 / SIDE) * (1 + 0.1 * torch.rand(count, 1, 1))
    grid = (places * zoom + (low + high) / 2 + torch.randn(count, 1, 2) * 0.02) @ bend.inverse()
    ripple = functional.interpolate(torch.randn(count, 2, 4, 4) * 0.055, SIDE, mode="bilinear")
    grid = grid.view(count, SIDE, SIDE, 2) + ripple.permute(0, 2, 3, 1)
    warped = functional.grid_sample(rubbed, grid, align_corners=False)
    return torch.where(torch.rand(count, 1, 1, 1) < UNBENT, pictures, warped)
