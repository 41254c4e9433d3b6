-- A hand's table, or its tournament. Earlier hands have none, and always count.
ALTER TABLE results ADD COLUMN played_at BIGINT;
ALTER TABLE finishes ADD COLUMN counted BOOLEAN NOT NULL DEFAULT TRUE;

-- The sums of `hours` again, by table, so that a table or a channel can be taken out of the standings.
CREATE TABLE sittings (
    guild_id   BIGINT NOT NULL,
    season     INTEGER NOT NULL,
    table_id   BIGINT NOT NULL,
    hour       BIGINT NOT NULL,
    player_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    hands      BIGINT NOT NULL,
    net        BIGINT NOT NULL,
    counted    BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, season, table_id, hour, player_id)
);

-- The target is a player, a table or a tournament. Only a player is struck for one season; the others have 0.
CREATE TABLE strikes (
    guild_id  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    target_id BIGINT NOT NULL,
    season    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, target_id, season)
);

-- Closed seasons. Those from earlier formats have no row.
CREATE TABLE seasons (
    guild_id    BIGINT NOT NULL,
    season      INTEGER NOT NULL,
    best_events INTEGER NOT NULL,
    announced   BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, season)
);

-- What the player with the lower id has won from the other.
CREATE TABLE flows (
    guild_id BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    low_id   BIGINT NOT NULL,
    high_id  BIGINT NOT NULL,
    hands    BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, low_id, high_id)
);

CREATE TABLE odd_losses (
    guild_id  BIGINT NOT NULL,
    season    INTEGER NOT NULL,
    number    BIGINT NOT NULL,
    loser_id  BIGINT NOT NULL,
    winner_id BIGINT NOT NULL,
    table_id  BIGINT NOT NULL,
    nth       BIGINT NOT NULL,
    chips     BIGINT NOT NULL,
    weight    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, number, loser_id)
);
