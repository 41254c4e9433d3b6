"""A Discord and a PostgreSQL on 127.0.0.1, and the real bot and its players, for tests and benchmarks."""
