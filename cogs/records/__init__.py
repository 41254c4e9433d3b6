"""Histories, results, statistics, proofs and a player's own data."""
