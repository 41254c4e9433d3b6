"""A table's panel, and each player's seat."""
