# mypy: disable-error-code="import-not-found"
"""Writes a trained network in the form that `game.core.paletteduck.duck.eye_network` reads."""

import json
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from game.core.paletteduck.duck.eye_sketch import INK, SIDE
from scripts.eye.network import SHAPES, Shape

CREDIT = (
    "Trained on drawings from Google's Quick, Draw! data set, made by its players. "
    "https://github.com/googlecreativelab/quickdraw-dataset, CC BY 4.0."
)
UNIT = 64  # the whole number that stands for 1 between layers


def weights_file(network: nn.Sequential, categories: Sequence[str], sharpness: float) -> bytes:
    """`sharpness` multiplies the scores, to make the likelihoods as sure as the eye is right."""
    convolutions = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    layers, unit = [], INK
    for shape, convolution, norm in zip(SHAPES, convolutions, norms, strict=True):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        bias = norm.bias - norm.running_mean * gain
        layers.append(_layer(shape, convolution.weight, gain * UNIT / unit, bias * UNIT + 0.5))
        unit = UNIT
    places = network[:-4](torch.zeros(1, 1, SIDE, SIDE))[0, 0].numel()
    last, gain = network[-1], torch.tensor(sharpness / UNIT / places)
    layers.append(
        _layer(Shape(len(categories), 1, 1, 0), last.weight[..., None, None], gain, last.bias * sharpness)
    )
    header = {"credit": CREDIT, "categories": categories, "layers": [layer for layer, _ in layers]}
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(data for _, data in layers)


def _layer(shape: Shape, weights: Tensor, gain: Tensor, bias: Tensor) -> tuple[dict[str, object], bytes]:
    step = weights.abs().amax((1, 2, 3)) / 127
    whole = (weights.permute(2, 3, 1, 0) / step).round() + 128
    layer: dict[str, object] = {"kernel": shape.kernel, "stride": shape.stride, "pool": shape.pool}
    layer |= {"scales": _short(step * gain), "biases": _short(bias)}
    return layer, bytes(whole.flatten().int().tolist())


def _short(values: Tensor) -> list[float]:
    return [float(f"{value:.4g}") for value in values.tolist()]
