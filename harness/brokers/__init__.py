"""The two brokers as the tests and benchmarks run them, on loopback alone."""
