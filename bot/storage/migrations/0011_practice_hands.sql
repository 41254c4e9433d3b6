-- Each person's last few practice hands, for review. They count in no result.
CREATE TABLE practice_hands (
    guild_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    table_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BYTEA NOT NULL,
    PRIMARY KEY (guild_id, player_id, table_id, number)
);
