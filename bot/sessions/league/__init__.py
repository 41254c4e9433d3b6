"""Closing seasons, and mending their results."""
