-- `name` is now a player's distinct name, made from this one. While this is empty, that is still to be done.
ALTER TABLE players ADD COLUMN display_name TEXT NOT NULL DEFAULT '';

-- Whether the channel of a table that was set aside has been told.
ALTER TABLE tables ADD COLUMN announced BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE tables SET announced = TRUE WHERE set_aside;
