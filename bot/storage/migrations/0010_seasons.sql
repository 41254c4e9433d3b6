-- The present season may now have a row too. `policy` is the server's as the season closed.
ALTER TABLE seasons ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE seasons ADD COLUMN began_at BIGINT;
ALTER TABLE seasons ADD COLUMN closed_at BIGINT;
ALTER TABLE seasons ADD COLUMN policy TEXT;
ALTER TABLE seasons ADD COLUMN podium_refused_in BIGINT;

-- Earlier formats dated a season only in the log, and only if it was closed by hand.
INSERT INTO seasons (guild_id, season, best_events, announced)
SELECT guild_id, season, 0, TRUE FROM (
    SELECT guild_id, season FROM totals
    UNION SELECT guild_id, season FROM finishes
    UNION SELECT guild_id, season FROM guilds
    EXCEPT SELECT guild_id, season FROM seasons
) AS missing;
UPDATE seasons SET
    began_at = (
        SELECT MAX(made_at) FROM admin_log
        WHERE guild_id = seasons.guild_id AND command = 'dealer season'
        AND details = 'closed:' || CAST(seasons.season - 1 AS TEXT)
    ),
    closed_at = (
        SELECT MAX(made_at) FROM admin_log
        WHERE guild_id = seasons.guild_id AND command = 'dealer season'
        AND details = 'closed:' || CAST(seasons.season AS TEXT)
    );

-- Every strike now names its season, and its entry in `admin_log` if that is known.
ALTER TABLE strikes ADD COLUMN entry BIGINT;
INSERT INTO strikes (guild_id, kind, target_id, season)
SELECT old.guild_id, old.kind, old.target_id, played.season FROM strikes AS old JOIN (
    SELECT guild_id, table_id AS target_id, season FROM sittings
    UNION SELECT guild_id, event_id, season FROM finishes
    UNION SELECT guild_id, table_id, season FROM tables JOIN guilds USING (guild_id) WHERE NOT closed
    UNION SELECT guild_id, event_id, season FROM events JOIN guilds USING (guild_id)
        WHERE event_id NOT IN (SELECT event_id FROM finishes)
) AS played USING (guild_id, target_id) WHERE old.season = 0;
DELETE FROM strikes WHERE season = 0;
UPDATE strikes SET entry = (
    SELECT MAX(entry) FROM admin_log
    WHERE guild_id = strikes.guild_id AND command = 'dealer strike' AND (
        strikes.kind = 'player' AND target_id = strikes.target_id
            AND details = 'season:' || CAST(strikes.season AS TEXT)
        OR strikes.kind = 'event' AND details = 'event:' || CAST(strikes.target_id AS TEXT)
    )
);

-- A closed season leaves out those who were banned or forgotten when it closed, and nobody later.
INSERT INTO strikes (guild_id, kind, target_id, season)
SELECT guild_id, CASE WHEN user_id IS NULL THEN 'forgotten' ELSE 'banned' END, player_id, seasons.season
FROM players JOIN seasons USING (guild_id) JOIN guilds USING (guild_id)
WHERE (banned OR user_id IS NULL) AND seasons.season < guilds.season;

ALTER TABLE tombstones ADD COLUMN struck_in INTEGER;

-- Tournaments that have started and were not refunded.
CREATE TABLE played_tournaments (
    guild_id   BIGINT NOT NULL,
    event_id   BIGINT NOT NULL,
    season     INTEGER NOT NULL,
    started_at BIGINT,
    ended_at   BIGINT,
    PRIMARY KEY (guild_id, event_id)
);
INSERT INTO played_tournaments (guild_id, event_id, season, ended_at)
SELECT guild_id, event_id, MIN(season), MIN(finished_at) FROM finishes GROUP BY guild_id, event_id;
INSERT INTO played_tournaments (guild_id, event_id, season)
SELECT guild_id, event_id, season FROM events JOIN guilds USING (guild_id)
WHERE kind = 'tournament' AND state LIKE '%"stage":"running"%' AND state LIKE '%"practice":false%';

ALTER TABLE finishes ADD COLUMN bounties BIGINT NOT NULL DEFAULT 0;
ALTER TABLE finishes ADD COLUMN people INTEGER NOT NULL DEFAULT 0;
UPDATE finishes SET people = (
    SELECT COUNT(*) FROM finishes AS others
    WHERE others.guild_id = finishes.guild_id AND others.event_id = finishes.event_id
);

-- Lost entries of a running tournament that a reset of wallets has already made good.
CREATE TABLE replaced_entries (
    guild_id  BIGINT NOT NULL,
    event_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chips     BIGINT NOT NULL,
    PRIMARY KEY (guild_id, event_id, player_id)
);
