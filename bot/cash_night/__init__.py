"""A cash night, from its first sign-up until its tables are open. Pure."""
