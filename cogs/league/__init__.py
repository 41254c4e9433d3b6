"""The leaderboard, seasons, points and strikes."""
