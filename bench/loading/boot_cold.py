"""A first visit at 10 Mbit/s until Fruit Box takes a drag, beside stock PyScript saying hello."""

from bench.loading.boot import PAIRS, first_visits
from bench.result import Result, paired


def run() -> Result:
    return paired([(ours[0], peer[0]) for ours, peer in first_visits(PAIRS)], "ms")
