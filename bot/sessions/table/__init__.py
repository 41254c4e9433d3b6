"""One open table: its session, its clocks, and getting a seat at it."""
