"""Matches between computer players, for the benchmarks and for training."""
