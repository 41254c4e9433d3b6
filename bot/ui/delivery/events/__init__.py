"""Keeping an event's lobby, threads and pings up to date."""
