"""Getting a seat at a table, and playing."""
