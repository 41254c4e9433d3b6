"""The backups that the bot makes of a SQLite database, and putting one back."""
