"""The sessions of tournaments and cash nights."""
