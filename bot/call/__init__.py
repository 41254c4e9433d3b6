"""A channel's call for players: who is up for a game and when, and whom to tell. Pure."""
