"""Measurements of quality, speed and size. Run each as `python -m benchmarks.NAME`."""
