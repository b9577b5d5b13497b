"""Measurements of cost: `python -m benchmarks` and `python -m benchmarks.loading`."""
