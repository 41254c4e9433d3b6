-- Every cash table, by the channel that it or its thread was in. That is 0 where it was not stored.
CREATE TABLE cash_tables (
    guild_id   BIGINT NOT NULL,
    table_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    night_id   BIGINT,
    began_at   BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL,
    hands      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, table_id)
);

-- One person at one of them. A stack that came from another table counts against `cashed`.
CREATE TABLE visits (
    guild_id  BIGINT NOT NULL,
    table_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hands     BIGINT NOT NULL,
    bought    BIGINT NOT NULL,
    cashed    BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, table_id, player_id)
);

-- What a host chose for an event that was played, so that it can be run again.
CREATE TABLE past_events (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    terms    TEXT NOT NULL,
    PRIMARY KEY (guild_id, event_id)
);

-- League points that an admin gave or took. `entry` is in `admin_log`, with the reason.
CREATE TABLE point_changes (
    guild_id  BIGINT NOT NULL,
    entry     BIGINT NOT NULL,
    season    INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, entry)
);

-- The ledger has all earlier cash play. Only `sittings` has its channels, and the hands that cost nothing.
CREATE TABLE stack_changes AS
SELECT guild_id, table_id, player_id, key, amount, purpose, made_at FROM (
    SELECT guild_id, target AS name, key, amount, purpose, made_at FROM transfers
    UNION ALL SELECT guild_id, source, key, -amount, purpose, made_at FROM transfers
) AS sides JOIN accounts USING (guild_id, name) WHERE kind = 'stack';

INSERT INTO visits
SELECT guild_id, table_id, player_id, CASE WHEN dealt > paid THEN dealt ELSE paid END, bought, cashed, net FROM (
    SELECT guild_id, table_id, player_id,
        COUNT(DISTINCT CASE WHEN purpose IN ('bets', 'winnings') THEN key END) AS paid,
        SUM(CASE WHEN purpose = 'buy-in' THEN amount ELSE 0 END) AS bought,
        SUM(CASE WHEN purpose = 'cash-out' THEN -amount ELSE 0 END) AS cashed,
        SUM(CASE WHEN purpose IN ('bets', 'winnings') THEN amount ELSE 0 END) AS net
    FROM stack_changes GROUP BY guild_id, table_id, player_id
) AS booked LEFT JOIN (
    SELECT guild_id, table_id, player_id, SUM(hands) AS dealt FROM sittings GROUP BY guild_id, table_id, player_id
) AS sat USING (guild_id, table_id, player_id);

INSERT INTO cash_tables
SELECT guild_id, table_id, COALESCE(sat.channel_id, open_now.channel_id, 0), NULL, began_at, ended_at, hands FROM (
    SELECT guild_id, table_id, MIN(made_at) AS began_at, MAX(made_at) AS ended_at,
        COUNT(DISTINCT CASE WHEN purpose IN ('bets', 'winnings') THEN key END) AS hands
    FROM stack_changes GROUP BY guild_id, table_id
) AS booked LEFT JOIN (
    SELECT guild_id, table_id, MIN(channel_id) AS channel_id FROM sittings GROUP BY guild_id, table_id
) AS sat USING (guild_id, table_id) LEFT JOIN tables AS open_now USING (guild_id, table_id);

DROP TABLE stack_changes;
