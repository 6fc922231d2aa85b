"""Benchmarks, and the peers they are measured against."""

import game  # noqa: F401 (it keeps the old path of `bench.bots` working)
