"""Measurements. Each module with a `measure` function is one; `python -m benchmarks` runs them."""
