"""The drivers and bots that tests, benchmarks and scripts share. It imports none of them."""
