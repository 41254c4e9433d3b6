-- Where records were made: a channel with its public threads, or one private thread. `viewers` is JSON of the
-- channel's overwrites of View Channel, for when it is deleted or hidden from the bot.
CREATE TABLE venues (
    guild_id  BIGINT NOT NULL,
    venue_id  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    parent_id BIGINT,
    viewers   TEXT,
    PRIMARY KEY (guild_id, venue_id)
);

CREATE TABLE voided_in (
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    venue_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- Nights and tournaments. One is listed once it has results.
CREATE TABLE occasions (
    guild_id      BIGINT NOT NULL,
    occasion_id   BIGINT NOT NULL,
    venue_id      BIGINT NOT NULL,
    event_id      BIGINT,
    began_at      BIGINT NOT NULL,
    ended_at      BIGINT NOT NULL,
    hands         BIGINT NOT NULL,
    is_tournament BOOLEAN NOT NULL,
    listed        BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, occasion_id)
);
CREATE INDEX occasions_by_end ON occasions (guild_id, ended_at, occasion_id);

-- The chips that came from other tables, less those that went to them. `cashed` has them too, negated.
ALTER TABLE visits ADD COLUMN moved BIGINT NOT NULL DEFAULT 0;

-- Of an earlier table, only `sittings` and `tables` name the thread, which may have been private.
CREATE TABLE placed_tables AS
SELECT guild_id, table_id, night_id, began_at, ended_at, hands,
    CASE WHEN night_id IS NULL THEN COALESCE(sat.channel_id, open_now.channel_id, cash_tables.channel_id)
        ELSE COALESCE(sat.channel_id, cash_tables.channel_id) END AS venue_id
FROM cash_tables LEFT JOIN (
    SELECT guild_id, table_id, MIN(channel_id) AS channel_id FROM sittings GROUP BY guild_id, table_id
) AS sat USING (guild_id, table_id) LEFT JOIN tables AS open_now USING (guild_id, table_id);

DROP TABLE cash_tables;
CREATE TABLE cash_tables (
    guild_id    BIGINT NOT NULL,
    table_id    BIGINT NOT NULL,
    venue_id    BIGINT NOT NULL,
    occasion_id BIGINT NOT NULL,
    night_id    BIGINT,
    began_at    BIGINT NOT NULL,
    ended_at    BIGINT NOT NULL,
    hands       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, table_id)
);
CREATE INDEX cash_tables_by_occasion ON cash_tables (guild_id, occasion_id);

-- Outside a cash night, a new game begins after four hours without a table, and after a night's table.
INSERT INTO cash_tables
SELECT guild_id, table_id, venue_id, COALESCE(night_id, FIRST_VALUE(table_id) OVER (
    PARTITION BY guild_id, venue_id, game, night_id ORDER BY began_at, table_id
)), night_id, began_at, ended_at, hands FROM (
    SELECT *, SUM(is_new) OVER (PARTITION BY guild_id, venue_id ORDER BY began_at, table_id) AS game FROM (
        SELECT *, CASE WHEN night_id IS NOT NULL OR began_at > 14400 + MAX(ended_at) OVER (
            PARTITION BY guild_id, venue_id ORDER BY began_at, table_id
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) THEN 1 ELSE 0 END AS is_new FROM placed_tables
    ) AS marked
) AS numbered;
DROP TABLE placed_tables;

INSERT INTO occasions
SELECT guild_id, occasion_id, COALESCE(MIN(CASE WHEN hands > 0 THEN venue_id END), MAX(venue_id)), MAX(night_id),
    MIN(began_at), MAX(ended_at), SUM(hands), FALSE, SUM(hands) > 0
FROM cash_tables GROUP BY guild_id, occasion_id;
INSERT INTO occasions
SELECT guild_id, event_id, MAX(channel_id), event_id, MAX(finished_at), MAX(finished_at), 0, TRUE, TRUE
FROM finishes GROUP BY guild_id, event_id;

INSERT INTO venues (guild_id, venue_id, kind)
SELECT guild_id, venue_id, 'unchecked' FROM (
    SELECT guild_id, venue_id FROM occasions UNION SELECT guild_id, venue_id FROM cash_tables
) AS used WHERE venue_id != 0;

-- The part of `totals` that was played in each private thread. `totals` leaves out these biggest pots.
CREATE TABLE private_totals (
    guild_id      BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    season        INTEGER NOT NULL,
    game          TEXT NOT NULL,
    venue_id      BIGINT NOT NULL,
    hands         BIGINT NOT NULL,
    net           BIGINT NOT NULL,
    entered       BIGINT NOT NULL,
    showdowns     BIGINT NOT NULL,
    showdowns_won BIGINT NOT NULL,
    biggest_pot   BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, season, game, venue_id)
);

-- A podium that no admin named with /dealer league was put there by set-up, and follows the poker channel.
UPDATE guilds SET policy = REPLACE(policy, '"podium_channel_id":', '"podium_follows":true,"podium_channel_id":')
WHERE policy NOT LIKE '%"podium_channel_id":null%' AND NOT EXISTS (
    SELECT 1 FROM admin_log
    WHERE guild_id = guilds.guild_id AND command = 'dealer league' AND details LIKE '%podium:<#%'
);

-- The part of a player's entries that lay above the starting grant when the wallets were reset.
ALTER TABLE replaced_entries ADD COLUMN excess BIGINT NOT NULL DEFAULT 0;

-- The pings of the last day that came unasked, by the keyed fingerprint of whoever got them.
CREATE TABLE pings (
    guild_id    BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    sent_at     BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, fingerprint, sent_at)
);

-- Each channel's call for players, as JSON, until its message says that it is over.
CREATE TABLE calls (
    channel_id BIGINT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    state      TEXT NOT NULL
);

ALTER TABLE players ADD COLUMN wants_invitations BOOLEAN NOT NULL DEFAULT TRUE;
-- Whoever has asked for calls, or has ever been pinged by one, knows of them.
ALTER TABLE players ADD COLUMN offered_calls BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE players SET offered_calls = TRUE WHERE wants_calls OR called_at IS NOT NULL;

-- Whether a weekly event that a member has played in may ask them to its next.
ALTER TABLE players ADD COLUMN wants_weekly_pings BOOLEAN NOT NULL DEFAULT TRUE;

-- The daily deal. `day` is a date's ordinal. `deals` is compressed JSON of every card, with the expert's own play.
CREATE TABLE daily_days (
    guild_id      BIGINT NOT NULL,
    day           BIGINT NOT NULL,
    game          TEXT NOT NULL,
    ends_at       BIGINT NOT NULL,
    experts_total BIGINT NOT NULL,
    closed        BOOLEAN NOT NULL DEFAULT FALSE,
    announced     BOOLEAN NOT NULL DEFAULT FALSE,
    forum_id      BIGINT,
    thread_id     BIGINT,
    deals         BLOB NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX daily_days_unannounced ON daily_days (ends_at) WHERE NOT announced;

-- `nets` is set once all the deals are played. `state` is compressed JSON, and goes when its player is forgotten.
-- `shared` is 1 after a share during the day, and 2 after a later one. The channel is kept until the day's post.
CREATE TABLE daily_attempts (
    guild_id        BIGINT NOT NULL,
    day             BIGINT NOT NULL,
    player_id       BIGINT NOT NULL,
    season          INTEGER NOT NULL,
    moved_ms        BIGINT NOT NULL,
    nets            TEXT,
    shared          INTEGER NOT NULL DEFAULT 0,
    channel_id      BIGINT,
    channel_is_open BOOLEAN NOT NULL DEFAULT FALSE,
    state           BLOB,
    PRIMARY KEY (guild_id, day, player_id)
);
CREATE INDEX daily_attempts_by_player ON daily_attempts (guild_id, player_id, day);

-- Until a day is closed: the experts' replies to each line, and who began it and was then forgotten.
CREATE TABLE daily_replies (
    guild_id BIGINT NOT NULL,
    day      BIGINT NOT NULL,
    deal     BIGINT NOT NULL,
    line     TEXT NOT NULL,
    replies  TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, deal, line)
);
CREATE TABLE daily_forgotten (
    guild_id    BIGINT NOT NULL,
    day         BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, fingerprint)
);

-- A dealer's choice that is set up already keeps its whole orbits, which are no longer the default.
UPDATE settings SET overrides = REPLACE(overrides, '"lineup":"choice"', '"lineup":"choice","hands_each":0')
WHERE overrides LIKE '%"lineup":"choice"%' AND NOT EXISTS (
    SELECT 1 FROM settings AS above
    WHERE above.guild_id = settings.guild_id AND above.channel_id IN (0, settings.parent_id, settings.channel_id)
        AND above.overrides LIKE '%"hands_each"%'
);
