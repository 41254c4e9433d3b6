"""Keeping a table's panel, seats, DMs and pings up to date."""
