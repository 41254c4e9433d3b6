"""Calls for players: keeping them, and choosing whom they ping."""
