"""What admins and hosts are shown and asked."""
