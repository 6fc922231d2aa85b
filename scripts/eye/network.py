# mypy: disable-error-code="import-not-found"
"""The network as it is trained."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn


class Shape(NamedTuple):
    channels: int
    kernel: int
    stride: int
    pool: int  # the side of the window whose largest value is kept, at every second place; 0 for none


SHAPES = (
    Shape(32, 5, 2, 0),
    Shape(48, 3, 1, 2),
    Shape(96, 3, 1, 3),
    Shape(128, 3, 1, 0),
    Shape(192, 3, 1, 0),
)


def new_network(categories: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    before = 1
    for channels, kernel, stride, pool in SHAPES:
        layers.append(nn.Conv2d(before, channels, kernel, stride, kernel // 2, bias=False))
        layers += [nn.MaxPool2d(pool, 2)] if pool else []
        layers += nn.BatchNorm2d(channels), nn.ReLU(inplace=True)
        before = channels
    layers += nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(0.15), nn.Linear(before, categories)
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def train(network: nn.Sequential, batch: Callable[[], tuple[Tensor, Tensor]], steps: int) -> None:
    """Muon for the filters, which takes fewer steps than Adam to the same accuracy, and Adam for the rest."""
    filters = [weight for weight in network.parameters() if weight.ndim == 4]
    momenta = [torch.zeros_like(weight) for weight in filters]
    adam = torch.optim.AdamW(
        [weight for weight in network.parameters() if weight.ndim < 4], weight_decay=0.02
    )
    network.train()
    for step in range(steps):
        pace = min((step + 1) / 50, 1 - step / steps)
        pictures, labels = batch()
        network.zero_grad()
        loss = nn.functional.cross_entropy(network(pictures), labels, label_smoothing=0.1)
        loss.backward()
        adam.param_groups[0]["lr"] = 0.006 * pace
        adam.step()
        with torch.no_grad():
            for weight, momentum in zip(filters, momenta, strict=True):
                momentum.mul_(0.9).add_(weight.grad)
                change = _orthogonal((weight.grad + 0.9 * momentum).flatten(1)).view(weight.shape)
                weight.mul_(len(weight) ** 0.5 / weight.norm()).sub_(change, alpha=0.05 * pace)
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.2f}", flush=True)
    network.eval()


def _orthogonal(matrix: Tensor) -> Tensor:
    """Three Newton–Schulz steps towards the nearest orthogonal matrix."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(3):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix
