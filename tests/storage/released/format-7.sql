-- A database in format 7, with a tournament on its second level. Never change this file.
PRAGMA user_version = 7;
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
INSERT INTO "accounts" VALUES(1456074443980800026,'mint','mint',NULL,NULL,-10000);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:2','wallet',2,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'pool:1456074448598728704','pool',NULL,1456074448598728704,500);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:3','wallet',3,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:4','wallet',4,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:5','wallet',5,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:6','wallet',6,NULL,1900);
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
INSERT INTO "admin_log" VALUES(1456074443980800026,1,1767225601,1,NULL,'tournament create','channel:<#1456074443980800029>','Friday');
CREATE TABLE cuts (
    guild_id  BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    place     INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    hash      TEXT NOT NULL,
    typed     TEXT NOT NULL,
    PRIMARY KEY (guild_id, number, place)
);
CREATE TABLE events (
    event_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    state    TEXT NOT NULL,
    delivery TEXT NOT NULL DEFAULT '{}'
, version BIGINT);
INSERT INTO "events" VALUES(1456074448598728704,1456074443980800026,'tournament','{"id":1456074448598728704,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"terms":{"name":"Friday","buy_in":100,"lineup":"stud","structure":"fixed-limit","seats":5,"minutes":60,"schedule":null,"late_levels":2,"re_entry":false,"winner_takes_all":false,"added":0,"practice":false,"threads":true,"listed":true},"host_id":1,"created_at":1767225601,"settings":{"lineup":"stud","structure":"fixed-limit","stakes":{"ante":1,"bring_in":5,"small_bet":10,"big_bet":20,"min_bet":5},"buy_in":{"least":100,"usual":400,"most":1000},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false},"clock":60,"language":"","list_folded":false,"time_bank":true},"version":25,"stage":"running","conclusion":null,"entrants":[{"player":{"id":2,"name":"Ann","level":null},"entries":1,"stack":1486,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":3,"name":"Bob","level":null},"entries":1,"stack":1486,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":4,"name":"Cas","level":null},"entries":1,"stack":1516,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":5,"name":"Dee","level":null},"entries":1,"stack":1514,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":6,"name":"Eli","level":null},"entries":1,"stack":0,"moves":0,"absent":false,"quit":true,"last_stack":0,"out":1,"prize":null}],"reminded":false,"fixed_plan":{"first_step":0,"level_seconds":390,"breaks":false},"clock":{"played":480,"since":1767226082,"breaks_taken":0,"break_ends_at":null},"paused":false,"stalled_since":null,"chips_removed":1498,"dealt_this_round":null,"spare_threads":[],"tables_opened":1,"channel_lost":false}','{"message_id":1456074448598728706,"final":false,"listed":false,"listing_id":null,"threads":[],"reminded":false,"told_table":{"2":1456074443980800029,"3":1456074443980800029,"5":1456074443980800029,"4":1456074443980800029},"told_over":false}',25);
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','e00b9fc879f405156729a9b40fd70c1aa4926b3cd43f4f89a641d687ead3a6c3');
INSERT INTO "facts" VALUES('fingerprint_key','1659948d2329e4fdfc6e36c6afe1ecf45df7ec27ba298f1f0441a6fadff9daef');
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
CREATE TABLE guilds (
    guild_id    BIGINT PRIMARY KEY,
    policy      TEXT NOT NULL DEFAULT '{}',
    season      INTEGER NOT NULL DEFAULT 1,
    last_hand   BIGINT NOT NULL DEFAULT 0,
    last_player BIGINT NOT NULL DEFAULT 0,
    removed_at  BIGINT
);
INSERT INTO "guilds" VALUES(1456074443980800026,'{}',1,3,6,NULL);
CREATE TABLE hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BLOB NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "hands" VALUES(1456074443980800026,1,1767225636,X'789CED566B8BAB3014FC2F7E3E0BC6685F7FA588A49AADA1318A8F7DB0F4BFDF497C544B0BE56EE1EE8565C18D39C964CE99313DFB7D482B0A885314D39757775A36DEEECB3B8A427A3BAF69BBCC23FCABBBB4ED6A3BF5AA3E64F6A255A15A1711A77E87302DC20179875A9963A28CB78B102F84D6C941B6DE8EF988A963FF12E0A550A67F89CEE4E565D7488B530BD558448E3929B226E9AA241595B7030739475FBE27AD72843B47EB508A3A1BA7A4B05365254D5209558F3BABB24DD2B2336D037CADC769F926EBCFD2C8A4C9CB77F07815BA91E7B34BB56EED6118A42744F62CF27DBAF188095532AAC9AF56079C58B8DDD807BF3CB03A055BBB641F6C896F285C118AC5B7C418F062DA0721858C228621463E14636BE201455865E39C30F029E4C419F1356D3087AD5B5A53B026C629DC50E0C7B1CB0E09E3280856B8E4310E68F8C3829332198A66D5CCBC332C01EDA515097AD84ADAF5C8D25926C4FA0ECAEC41386260050E6B9B4E59142514329DD6136226856E7B442B88758A48DBB2EE3D63F502D02A1E146D66122F949DC9E89499F06D60A43C1E50946F76AB437C012044172A73C66CCB566837B206B5872DE1C06D81C6273467966F20854F43F29F86C426A4D7526713923F21F90F200D4609E74659D804A6866FE1D2E06197F8934BFC8B4BDCF7B174CA40CA59A5077CDC28B332E6323DFD65F6579EFB36147F1E54F814A841DEE8AEBCB8B07027E10662FC5179F9242FBFC83BDE64CF53F8C7D5F267FA6E507875FF0366EE2707DFF0E6290A03EA57E47F23F2FAAEC8BFCAFEA7CA8EB51ABBC91B5DE1B8CBF6B6665996215274E9E93ACD11F076777A0F33B885D9379DA06961B5508530571E44AF5FC92C397C8E3E697251CBBE65BDF40433985A189C73C439B93AE6DE2C7F47D7B24411568E2878D43DEE79D6EBBE6383E5179FE33F08E90745');
INSERT INTO "hands" VALUES(1456074443980800026,2,1767226068,X'789CED96EB6AE3301085DF45BFA710C9975C5E2518A3D86A2C62CB4196DB2D25EFBE4772EC38A181B00D2CBB94802369464733F30DB6B65B4111251467F4C96C5FAB8E6D3ED95E368A6D58E7FA9211FE6C5FB8DEFAA557FD4B952FB56EB40B1679187648E36016C476569B7DAE0DDB24B037B2AEF39D726CC317B0E9FD30119834DA0C93E444AC6AFB4E791D2B75E71523AC295976797FCC0B79641BC4A0E6EAD7F3DCE910701FC2DAB5D296E392927EA93D2A931FA5B6E3CE63EBF2A2ED8DEBA05FD7E3B27A53F6A3352AEFAAF61D71BCCABA53A75348D53A7F1806C501962D8FD711CD1E89883242818CEEAA1BC7554AC323E1B17FA4702C10A3B76EA315F135C59C404210EC3CA3ED9A04C602CE142F4924E417B159449452B4A438A5784D4B2C260BE24B10149C5614C323CDB2900752833CD034214D8C05851FCC076D4A14C7532BD909E8C1587918A8BBAF98F786AE0F09DE3DEABF45808827A5C4C7DE364D0B08A6AFEB49AC54B2768398AFB99792856B6D18052450F1BB03B46E46F10ADE8C5428FEA4EF0D63B4E3014DFBE6B706C5170882ABD465E83DD73A598791EF417FD8B51C62BB525B4C6AA11FBEA1C49FA6249EA174261BDF251BBA0C3D25F8A368F984965FD0866EBDC67B8E29F01D041FA73BAB62A58AC394FC624A7EF10765FCAE54F43CA9C553A4CE7493BB74FD3B25BC2F56DFA70BA51FC07F07707AFFC5EC3F0FF818C4F1A380C504585C005F3E2BCF43FC3F7379620F9F112FEF22FE01FB6F821D6B35DEF5BEBAC08DDBFC85D35CD7E56C69FAE2709BE73D13FFCA34DC0011C90AA1D45237D2DC7419AED84755E6BB8FB115BA4A5A35DC1F2FAD3593B1D2E09C3DCEA9F4BE6297149714128B7D922139446107D5D3ECE2F90E771F5D76CA7E035524E23E');
CREATE TABLE hours (
    guild_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hour      BIGINT NOT NULL,
    hands     BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, hour)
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
INSERT INTO "players" VALUES(1456074443980800026,1,1456074443980800031,'Admin','en-US',NULL,0,0,NULL,0,'quietly','late',0,'Admin');
INSERT INTO "players" VALUES(1456074443980800026,2,1456074443980800032,'Ann','en-US',1456074454890184706,0,1,NULL,0,'quietly','late',0,'Ann');
INSERT INTO "players" VALUES(1456074443980800026,3,1456074443980800033,'Bob','en-US',1456074454890184711,0,1,NULL,0,'quietly','late',0,'Bob');
INSERT INTO "players" VALUES(1456074443980800026,4,1456074443980800034,'Cas','en-US',1456074454890184712,0,1,NULL,0,'quietly','late',0,'Cas');
INSERT INTO "players" VALUES(1456074443980800026,5,1456074443980800035,'Dee','en-US',1456074454890184713,0,1,NULL,0,'quietly','late',0,'Dee');
INSERT INTO "players" VALUES(1456074443980800026,6,1456074443980800036,'Eli','en-US',1456074454890184714,0,1,NULL,0,'quietly','late',0,'Eli');
CREATE TABLE results (
    guild_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    game        TEXT NOT NULL,
    net         BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, tournament BOOLEAN NOT NULL DEFAULT FALSE, played_at BIGINT,
    PRIMARY KEY (guild_id, player_id, number)
);
INSERT INTO "results" VALUES(1456074443980800026,4,1,'stud',23,1767225636,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,6,1,'stud',-2,1767225636,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,2,1,'stud',-7,1767225636,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,3,1,'stud',-7,1767225636,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,5,1,'stud',-7,1767225636,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,2,2,'stud',-7,1767226068,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,3,2,'stud',-7,1767226068,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,5,2,'stud',21,1767226068,1,1456074448598728704);
INSERT INTO "results" VALUES(1456074443980800026,4,2,'stud',-7,1767226068,1,1456074448598728704);
CREATE TABLE sealed_decks (
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    deal     BIGINT NOT NULL,
    secret   BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "sealed_decks" VALUES(1456074443980800026,1,3270368913731515431,1,X'F6C1F9810D387DD45CE301E94A2599ABF5FD99301D8FA94D13ABBE48A1AE6B96301C1E29180D061F012F1B260032110E2D142B21202225270C15232E17281007240F1D310B030A131A0416192C120502092A0833');
INSERT INTO "sealed_decks" VALUES(1456074443980800026,2,3270368913731515431,2,X'1BA19DC8870461DB595D0BD237B363F437AADCE2A7DC3EF0B7A191BD183233831F201925021E0F311A2A0B172328051C32060A2C262D33002E0109161312180C301D1007241403080E0D22291527042F212B1B11');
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
, announced BOOLEAN NOT NULL DEFAULT FALSE, version BIGINT);
INSERT INTO "tables" VALUES(3270368913731515431,1456074443980800026,1456074443980800029,0,0,'{"id":3270368913731515431,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"practice":false,"own_lineup":null,"version":56,"chairs":[null,{"player":{"id":2,"name":"Ann","level":null},"stack":1486,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":3,"name":"Bob","level":null},"stack":1486,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":5,"name":"Dee","level":null},"stack":1514,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":4,"name":"Cas","level":null},"stack":1516,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},null,null,null],"waiting":[],"button":1,"hand_number":3,"deal":{"players":[{"id":3,"name":"Bob","level":null},{"id":5,"name":"Dee","level":null},{"id":4,"name":"Cas","level":null},{"id":2,"name":"Ann","level":null}],"rules":{"game":"stud","structure":"fixed-limit","stakes":{"ante":4,"bring_in":10,"small_bet":20,"big_bet":40,"min_bet":10},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false}},"stacks":[1486,1514,1516,1486],"deck":[36,26,30,45,40,4,35,2,3,49,19,44,46,25,13,38,17,5,42,31,0,33,21,43,48,39,47,1,12,50,34,37,6,14,10,29,16,51,20,24,9,18,27,7,8,23,11,41,22,32,15,28],"events":[{"amounts":[4,4,4,4],"kind":"anted"},{"street":3,"seats":[0,1,2,3],"up":[3,49,19,44],"common":null,"kind":"dealt"},{"seat":0,"actor":0,"board":[3],"brings_in":true,"tie":null,"open_pair":false,"kind":"opened"},{"seat":0,"move":"bring-in","paid":10,"total":10,"all_in":false,"kind":"acted"},{"seat":1,"move":"call","paid":10,"total":10,"all_in":false,"kind":"acted"}],"clock":60,"new_game":false,"queued":[],"extended_turn":null,"level":2,"new_level":true,"sealed":{"table_id":3270368913731515431,"deal":3,"cards":[51,8,33,35,13,27,3,30,23,36,48,12,32,26,31,22,38,42,0,21,29,19,49,25,7,20,5,17,18,28,2,24,50,1,39,41,37,46,15,40,4,45,11,43,16,14,6,47,44,9,10,34],"key":"0aa41aa87db8dd45639ef0a5fec12ab6efe0634b7a536774a444dfb323b56e52","cuts":[]}},"last_game":"stud","orbit":null,"rolling":true,"hold":null,"ending":null,"closed":false,"notices":[],"recap":{"visits":[{"player":{"id":6,"name":"Eli","level":null},"bought":0,"cashed":1498},{"player":{"id":2,"name":"Ann","level":null},"bought":0,"cashed":0},{"player":{"id":3,"name":"Bob","level":null},"bought":0,"cashed":0},{"player":{"id":5,"name":"Dee","level":null},"bought":0,"cashed":0},{"player":{"id":4,"name":"Cas","level":null},"bought":0,"cashed":0}],"hands":2,"biggest_pot":30,"biggest_winners":[4],"best_hands":[{"player_id":4,"ranking":"high","cards":[39,38,11,10,46]}]},"last_winners":[{"player":{"id":5,"name":"Dee","level":null},"amount":28,"ranking":"high","cards":[7,6,49,46,37]}],"tournament":{"id":1456074448598728704,"table_number":1,"lobby_channel_id":1456074443980800029,"level":2,"rises_at":1767226382,"standby":null,"standby_until":null,"final_table":true,"hand_for_hand":false,"entries_open":true,"remaining":4,"ranks":[[2,3],[3,3],[5,2],[4,1]]},"host_choices":{"lineup":null,"structure":null,"stakes":null,"buy_in":null,"house":null,"clock":null,"language":null,"list_folded":null,"time_bank":null},"opened_from":null,"deals":3,"next_deck":null,"previous":null,"voided":null}','{"panel_id":1456076448862306304,"panel_hand":3,"moving":false,"pictures":true,"reminder_id":null,"litter":[],"cards_sent":{"4":[3,3],"2":[3,3],"3":[3,3],"5":[3,3]}}',0,56);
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
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:2:once',0,'mint','wallet:2',2000,'grant',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:1456074448598728704:2',0,'wallet:2','pool:1456074448598728704',100,'entry',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:3:once',0,'mint','wallet:3',2000,'grant',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:1456074448598728704:3',0,'wallet:3','pool:1456074448598728704',100,'entry',1767225601);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:4:once',0,'mint','wallet:4',2000,'grant',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:1456074448598728704:4',0,'wallet:4','pool:1456074448598728704',100,'entry',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:5:once',0,'mint','wallet:5',2000,'grant',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:1456074448598728704:5',0,'wallet:5','pool:1456074448598728704',100,'entry',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:6:once',0,'mint','wallet:6',2000,'grant',1767225602);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:1456074448598728704:6',0,'wallet:6','pool:1456074448598728704',100,'entry',1767225602);
CREATE TABLE voided_hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX accounts_by_player ON accounts (guild_id, player_id);
CREATE INDEX transfers_of_wallets ON transfers (guild_id) WHERE purpose NOT IN ('bets', 'winnings');
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX hours_by_time ON hours (guild_id, hour);
CREATE INDEX finishes_by_player ON finishes (guild_id, player_id);
CREATE INDEX cuts_by_player ON cuts (guild_id, player_id);
COMMIT;
