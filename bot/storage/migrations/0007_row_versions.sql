-- The version inside `state`, which every save compares. It is NULL until an older row is next saved.
ALTER TABLE tables ADD COLUMN version BIGINT;
ALTER TABLE events ADD COLUMN version BIGINT;
