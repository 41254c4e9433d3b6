"""Lobbies, and all else that is shown of tournaments and cash nights."""
