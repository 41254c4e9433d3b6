"""Changes by admins and hosts."""
