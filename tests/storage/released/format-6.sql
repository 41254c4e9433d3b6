-- A database in format 6, with a voided, a finished, a running and a sealed deal. Never change this file.
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    guild_id  BIGINT NOT NULL,
    name      TEXT NOT NULL,
    kind      TEXT NOT NULL,
    player_id BIGINT,
    table_id  BIGINT,
    balance   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, name),
    CONSTRAINT no_overdraft CHECK (balance >= 0 OR kind = 'mint')
);
INSERT INTO "accounts" VALUES(1456074443980800026,'mint','mint',NULL,NULL,-4000);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:1','wallet',1,NULL,1600);
INSERT INTO "accounts" VALUES(1456074443980800026,'stack:1456074448598728704:1','stack',1,1456074448598728704,399);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:2','wallet',2,NULL,1600);
INSERT INTO "accounts" VALUES(1456074443980800026,'stack:1456074448598728704:2','stack',2,1456074448598728704,401);
INSERT INTO "accounts" VALUES(1456074443980800026,'pot:1456074448598728704','pot',NULL,1456074448598728704,0);
CREATE TABLE admin_log (
    guild_id  BIGINT NOT NULL,
    entry     BIGINT NOT NULL,
    made_at   BIGINT NOT NULL,
    actor_id  BIGINT NOT NULL,
    target_id BIGINT,
    command   TEXT NOT NULL,
    details   TEXT NOT NULL,
    reason    TEXT NOT NULL,
    PRIMARY KEY (guild_id, entry)
);
INSERT INTO "admin_log" VALUES(1456074443980800026,1,1767225607,3,NULL,'host void','channel:<#1456074443980800029> hand:1','');
CREATE TABLE cuts (
    guild_id  BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    place     INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    hash      TEXT NOT NULL,
    typed     TEXT NOT NULL,
    PRIMARY KEY (guild_id, number, place)
);
INSERT INTO "cuts" VALUES(1456074443980800026,2,0,1,'38f1b2614f2bc90b8e898d911025caeb0f264e9746f4c226ecfd40e4dfbab698','first');
CREATE TABLE events (
    event_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    state    TEXT NOT NULL,
    delivery TEXT NOT NULL DEFAULT '{}'
);
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','898642c5be309a7cef3a50cb495a98fe0c04dcdd7b78c318ab62b1a7fb0712ec');
INSERT INTO "facts" VALUES('fingerprint_key','611f6d609bc9b63929ba31fee67f7d65cf54dfb6a3e9bccc6e6b7bde72c03e52');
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
    points      INTEGER NOT NULL, counted BOOLEAN NOT NULL DEFAULT TRUE,
    PRIMARY KEY (guild_id, event_id, player_id)
);
CREATE TABLE flows (
    guild_id BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    low_id   BIGINT NOT NULL,
    high_id  BIGINT NOT NULL,
    hands    BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, low_id, high_id)
);
INSERT INTO "flows" VALUES(1456074443980800026,1,1,2,1,-1);
CREATE TABLE guilds (
    guild_id    BIGINT PRIMARY KEY,
    policy      TEXT NOT NULL DEFAULT '{}',
    season      INTEGER NOT NULL DEFAULT 1,
    last_hand   BIGINT NOT NULL DEFAULT 0,
    last_player BIGINT NOT NULL DEFAULT 0,
    removed_at  BIGINT
);
INSERT INTO "guilds" VALUES(1456074443980800026,'{}',1,3,3,NULL);
CREATE TABLE hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BLOB NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "hands" VALUES(1456074443980800026,2,1767225620,X'789C8D52D96EE3300CFC173DAB8063A7C536BF621802633189101D868E1E28FCEF4BCA9591605FF6C1B0C4A186A3198DE341F693FC11B1584CE2F423AEE0509C44CA450B49BF58E65C22972EE60BF58B35CEE48AC07D3B013E137C90E21C8DBF2AE3C5E9957007D6AA3366823AC2CC75DBF4B471C66F9BD7558A5B280999278249CC38500D4127551635C3224EA4011FD99FF72A9B2AB85459E70051B7120297C2825E2D60623BB984ACE6507C4EC46F6D2BE307C6EFE051A55BF8241D17B009D7B55E35661E468BF94EC878EC3A49DF24C9146FD2ED091CDEDF093C10389316AE8CFD20FBA31CDE26390E7F64FF2687E334D58924821AC8445705D1FA20F9E8DD784D57606FB55829204A02D9327287EFC59D5DED2C0BCFAC9434313817C8225FACDD493482CD1B093BC251C19C43DC4263C398818F574FD383C9D5C88DECC1C6EACC4ECF4013D9F85DF8E0042ADF0BD191E960747D183964B075C50F84473DD391B427B66E67BB04AB77A66E67EAFE9789EF5D6DAED37F9B22D2F36EFA1BDC9393168C83DF486A96CB825A9DBF9B1FE90611B7F0FEA1A7F3113C4DB8B6EEF6146AB4F31DE306AC0F517F520BEB98D6E92FE5B82C39');
CREATE TABLE hours (
    guild_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hour      BIGINT NOT NULL,
    hands     BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, hour)
);
INSERT INTO "hours" VALUES(1456074443980800026,1,490896,1,-1);
INSERT INTO "hours" VALUES(1456074443980800026,2,490896,1,1);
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
CREATE TABLE players (
    guild_id      BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    user_id       BIGINT,
    name          TEXT NOT NULL,
    locale        TEXT NOT NULL,
    dm_channel_id BIGINT,
    dms_closed    BOOLEAN NOT NULL DEFAULT FALSE,
    granted       BOOLEAN NOT NULL DEFAULT FALSE,
    topped_up_at  BIGINT,
    banned        BOOLEAN NOT NULL DEFAULT FALSE, cards_by_dm TEXT NOT NULL DEFAULT 'quietly', turn_ping TEXT NOT NULL DEFAULT 'late', auto_rebuy BOOLEAN NOT NULL DEFAULT FALSE, display_name TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild_id, player_id),
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1456074443980800026,1,1456074443980800032,'Ann','en-US',1456074448598728706,0,1,NULL,0,'quietly','late',0,'Ann');
INSERT INTO "players" VALUES(1456074443980800026,2,1456074443980800033,'Bob','en-US',1456074453212463106,0,1,NULL,0,'quietly','late',0,'Bob');
INSERT INTO "players" VALUES(1456074443980800026,3,1456074443980800031,'Admin','en-US',NULL,0,0,NULL,0,'quietly','late',0,'Admin');
CREATE TABLE results (
    guild_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    game        TEXT NOT NULL,
    net         BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, tournament BOOLEAN NOT NULL DEFAULT FALSE, played_at BIGINT,
    PRIMARY KEY (guild_id, player_id, number)
);
INSERT INTO "results" VALUES(1456074443980800026,1,2,'stud',-1,1767225620,0,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,2,2,'stud',1,1767225620,0,1456074448598728704);
CREATE TABLE sealed_decks (
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    deal     BIGINT NOT NULL,
    secret   BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "sealed_decks" VALUES(1456074443980800026,1,1456074448598728704,1,X'9A451DA1305317FEED6740B9BD7425DCB03DE04BF0A4F21E0ADC3EBEF6822B550824300410071F1C1E29180D062D012A1B002C110E1203210A221A191420320C2728152F2E170F2B331D05230B13260216250931');
INSERT INTO "sealed_decks" VALUES(1456074443980800026,2,1456074448598728704,2,X'298A868322F9045811E7D4F31834F3D84E5CEA93FA2C705A2BA8897561B4E5E82E2D201B312A0C1312251F2F1933021E0F271A0B17111C1618152928260E211003051432300723001D240406220109080A2C0D2B');
CREATE TABLE seasons (
    guild_id    BIGINT NOT NULL,
    season      INTEGER NOT NULL,
    best_events INTEGER NOT NULL,
    announced   BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, season)
);
CREATE TABLE settings (
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id  BIGINT,
    overrides  TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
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
INSERT INTO "sittings" VALUES(1456074443980800026,1,1456074448598728704,490896,1,1456074443980800029,1,-1,1);
INSERT INTO "sittings" VALUES(1456074443980800026,1,1456074448598728704,490896,2,1456074443980800029,1,1,1);
CREATE TABLE strikes (
    guild_id  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    target_id BIGINT NOT NULL,
    season    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, target_id, season)
);
CREATE TABLE tables (
    table_id   BIGINT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closed     BOOLEAN NOT NULL,
    set_aside  BOOLEAN NOT NULL DEFAULT FALSE,
    state      TEXT NOT NULL,
    delivery   TEXT NOT NULL DEFAULT '{}'
, announced BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO "tables" VALUES(1456074448598728704,1456074443980800026,1456074443980800029,0,0,'{"id":1456074448598728704,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"practice":false,"own_lineup":null,"version":16,"chairs":[{"player":{"id":1,"name":"Ann","level":null},"stack":399,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":2,"name":"Bob","level":null},"stack":401,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},null,null,null,null,null,null],"waiting":[],"button":0,"hand_number":3,"deal":{"players":[{"id":2,"name":"Bob","level":null},{"id":1,"name":"Ann","level":null}],"rules":{"game":"stud","structure":"fixed-limit","stakes":{"ante":1,"bring_in":5,"small_bet":10,"big_bet":20,"min_bet":5},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false}},"stacks":[401,399],"deck":[47,38,11,37,17,13,20,27,10,39,14,6,7,46,15,32,36,35,26,48,16,1,44,2,33,8,12,30,4,50,41,23,45,3,42,19,5,40,49,51,21,28,29,34,9,25,43,24,0,22,18,31],"events":[{"amounts":[1,1],"kind":"anted"},{"street":3,"seats":[0,1],"up":[17,13],"common":null,"kind":"dealt"},{"seat":1,"actor":1,"board":[13],"brings_in":true,"tie":null,"open_pair":false,"kind":"opened"}],"clock":60,"new_game":false,"queued":[],"extended_turn":null,"level":0,"new_level":false,"sealed":{"table_id":1456074448598728704,"deal":3,"cards":[10,16,33,51,42,17,41,18,29,20,31,30,7,1,19,24,21,26,12,50,6,8,28,23,32,45,37,13,0,39,43,49,4,38,5,14,36,40,15,3,48,27,22,47,35,11,46,25,2,34,44,9],"key":"e89ac9bc9570714c28c82c20f482c8f73f434e363d0323e0030a250c945a6f4e","cuts":[{"hash":"52c10fe3ae11ffeddfa2a8463fb9276e062a9ec078f0ea1fe5ee30c0a9464d51","text":"second","player_id":2}]}},"last_game":"stud","orbit":null,"rolling":true,"hold":null,"ending":null,"closed":false,"notices":[],"recap":{"visits":[{"player":{"id":1,"name":"Ann","level":null},"bought":400,"cashed":0},{"player":{"id":2,"name":"Bob","level":null},"bought":400,"cashed":0}],"hands":1,"biggest_pot":2,"biggest_winners":[2],"best_hands":[]},"last_winners":[{"player":{"id":2,"name":"Bob","level":null},"amount":2,"ranking":null,"cards":[]}],"tournament":null,"host_choices":{"lineup":null,"structure":null,"stakes":null,"buy_in":null,"house":null,"clock":null,"language":null,"list_folded":null,"time_bank":null},"opened_from":null,"deals":3,"next_deck":{"table_id":1456074448598728704,"deal":4,"cards":[43,34,31,50,15,4,2,5,8,10,42,48,13,17,21,32,16,23,37,33,7,9,49,27,19,24,22,47,46,18,38,3,41,1,39,45,12,36,26,35,14,44,25,6,30,40,51,29,0,28,11,20],"key":"69967f90f680c7885e34d1ecffd1431db75d3075730692e52773f546fc3c941b","cuts":[{"hash":"f611d3d9c41756f2d49c1b0a59d43d7e1a30af6d8cd1aaece13a90133e659f25","text":"third","player_id":1}]},"previous":null,"voided":null}','{"panel_id":1456074573588987904,"panel_hand":3,"moving":false,"pictures":true,"reminder_id":null,"litter":[],"cards_sent":{"2":[3,3],"1":[3,3]}}',0);
CREATE TABLE tombstones (
    guild_id     BIGINT NOT NULL,
    fingerprint  TEXT NOT NULL,
    granted      BOOLEAN NOT NULL,
    topped_up_at BIGINT,
    banned       BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, fingerprint)
);
CREATE TABLE totals (
    guild_id      BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    season        INTEGER NOT NULL,
    game          TEXT NOT NULL,
    hands         BIGINT NOT NULL,
    net           BIGINT NOT NULL,
    entered       BIGINT NOT NULL,
    showdowns     BIGINT NOT NULL,
    showdowns_won BIGINT NOT NULL,
    biggest_pot   BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, season, game)
);
INSERT INTO "totals" VALUES(1456074443980800026,1,1,'stud',1,-1,0,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800026,2,1,'stud',1,1,0,0,0,2);
CREATE TABLE transfers (
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    line     INTEGER NOT NULL,
    source   TEXT NOT NULL,
    target   TEXT NOT NULL,
    amount   BIGINT NOT NULL CHECK (amount > 0),
    purpose  TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, key, line)
);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:1:once',0,'mint','wallet:1',2000,'grant',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:1456074448598728704:1',0,'wallet:1','stack:1456074448598728704:1',400,'buy-in',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:2:once',0,'mint','wallet:2',2000,'grant',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:1456074448598728704:2',0,'wallet:2','stack:1456074448598728704:2',400,'buy-in',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:1456074448598728704:13',0,'stack:1456074448598728704:1','pot:1456074448598728704',1,'bets',1767225620);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:1456074448598728704:13',1,'stack:1456074448598728704:2','pot:1456074448598728704',1,'bets',1767225620);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:1456074448598728704:13',2,'pot:1456074448598728704','stack:1456074448598728704:2',2,'winnings',1767225620);
CREATE TABLE voided_hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "voided_hands" VALUES(1456074443980800026,1,1767225607,X'789C7551D98AC3300CFC173F7B21499B85CDAF0463D4586D4D7D041F7B50F2EF2B39B4741FF621C49AB146E3D13C0FB257F22E527598C5741717F02826914B3542D22FD5A5D4C4D0D97EA37973D6DBD218B8ED1D100AD1BD14A764C345DB20A691780FCEE91316A23AE2EC652F062ABC0D7B316E525C63CDC83A096C66C503610826EBBAEA05563191077C55FF5BEB629BE1DA6C9D2224F38010188A2B06BD824D8FCE3516BDC41A4A267DE71E307E62FA890175BEC62FF271069771DBDA5353E16174586EC4CCC7AE93F42949A1049BAFFF900B7961643E1EE428FB51C979F890432FDF956AF3C802D114A16F76E8DCF33AC4CD06430FE0648DD8683DB407E4C0281B7E15DFECDACDBA72D3488A342E7A1F299F509D7B6A180457760D8E83F7044B8969DF18A74502DCDDF2CC2F01B71077AD97085B2A4F7526D8A2DAD42FBBB0C178');
CREATE INDEX accounts_by_player ON accounts (guild_id, player_id);
CREATE INDEX transfers_of_wallets ON transfers (guild_id) WHERE purpose NOT IN ('bets', 'winnings');
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX hours_by_time ON hours (guild_id, hour);
CREATE INDEX finishes_by_player ON finishes (guild_id, player_id);
CREATE INDEX cuts_by_player ON cuts (guild_id, player_id);
COMMIT;
