-- Tournaments and cash nights. One that is over stays until its lobby says so.
CREATE TABLE events (
    event_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    state    TEXT NOT NULL,
    delivery TEXT NOT NULL DEFAULT '{}'
);

-- A row for each person in a finished tournament.
CREATE TABLE finishes (
    guild_id    BIGINT NOT NULL,
    event_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    name        TEXT NOT NULL,
    season      INTEGER NOT NULL,
    channel_id  BIGINT NOT NULL,
    parent_id   BIGINT,
    finished_at BIGINT NOT NULL,
    place       INTEGER NOT NULL,
    paid        BIGINT NOT NULL,
    prize       BIGINT NOT NULL,
    points      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, event_id, player_id)
);
CREATE INDEX finishes_by_player ON finishes (guild_id, player_id);

-- The net of such a hand is in tournament chips.
ALTER TABLE results ADD COLUMN tournament BOOLEAN NOT NULL DEFAULT FALSE;
