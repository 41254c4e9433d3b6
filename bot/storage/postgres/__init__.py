"""PostgreSQL, which several processes can share. Only this package needs the `postgres` extra."""
