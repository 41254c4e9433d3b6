"""Tournaments and cash nights."""
