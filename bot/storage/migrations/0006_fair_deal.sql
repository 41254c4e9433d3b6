-- What a hand's proof is made from: the key to its salts, then the deck as it was sealed, a byte a card.
CREATE TABLE sealed_decks (
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    deal     BIGINT NOT NULL,
    secret   BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- What was typed is emptied when its player is forgotten. The hash keeps the proof whole.
CREATE TABLE cuts (
    guild_id  BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    place     INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    hash      TEXT NOT NULL,
    typed     TEXT NOT NULL,
    PRIMARY KEY (guild_id, number, place)
);
CREATE INDEX cuts_by_player ON cuts (guild_id, player_id);

-- As `hands`, but kept only for their proofs: they count in no result.
CREATE TABLE voided_hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
