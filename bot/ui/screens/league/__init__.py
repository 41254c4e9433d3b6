"""The leaderboard, seasons and strikes."""
