"""The daily deal's days, attempts and results."""
