"""Measurements of cost. Each module runs with `python -m benchmarks.NAME`."""
