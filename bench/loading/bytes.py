"""Bytes on the wire in a first visit until Fruit Box takes a drag, beside stock PyScript saying hello."""

from bench.loading.boot import first_visits
from bench.result import Result, paired


def run() -> Result:
    return paired([(ours[1] / 1e6, peer[1] / 1e6) for ours, peer in first_visits(1)], "MB")
