"""Histories, results, statistics and proofs."""
