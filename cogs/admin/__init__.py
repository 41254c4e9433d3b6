"""`/dealer` for admins, and `/host` for hosts."""
