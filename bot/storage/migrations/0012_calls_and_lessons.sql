-- Whether a player has asked to be pinged when a table lacks players, and when they last were.
ALTER TABLE players ADD COLUMN wants_calls BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN called_at BIGINT;

-- Those who are here already need no first lesson.
ALTER TABLE players ADD COLUMN wants_lessons BOOLEAN NOT NULL DEFAULT FALSE;
