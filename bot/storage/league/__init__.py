"""Seasons, statistics and the leaderboard."""
