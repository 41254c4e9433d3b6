-- A database in format 4, with a tournament on its second level. Never change this file.
PRAGMA user_version = 4;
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
CREATE TABLE events (
    event_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    state    TEXT NOT NULL,
    delivery TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "events" VALUES(1456074448598728704,1456074443980800026,'tournament','{"id":1456074448598728704,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"terms":{"name":"Friday","buy_in":100,"lineup":"stud","structure":"fixed-limit","seats":5,"minutes":60,"schedule":null,"late_levels":2,"re_entry":false,"winner_takes_all":false,"added":0,"practice":false,"threads":true,"listed":true},"host_id":1,"created_at":1767225601,"settings":{"lineup":"stud","structure":"fixed-limit","stakes":{"ante":1,"bring_in":5,"small_bet":10,"big_bet":20,"min_bet":5},"buy_in":{"least":100,"usual":400,"most":1000},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false},"clock":60,"language":"","list_folded":false,"time_bank":true},"version":25,"stage":"running","conclusion":null,"entrants":[{"player":{"id":2,"name":"Ann","level":null},"entries":1,"stack":1516,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":3,"name":"Bob","level":null},"entries":1,"stack":1486,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":4,"name":"Cas","level":null},"entries":1,"stack":1486,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":5,"name":"Dee","level":null},"entries":1,"stack":1514,"moves":0,"absent":false,"quit":false,"last_stack":0,"out":null,"prize":null},{"player":{"id":6,"name":"Eli","level":null},"entries":1,"stack":0,"moves":0,"absent":false,"quit":true,"last_stack":0,"out":1,"prize":null}],"reminded":false,"fixed_plan":{"first_step":0,"level_seconds":390,"breaks":false},"clock":{"played":480,"since":1767226082,"breaks_taken":0,"break_ends_at":null},"paused":false,"stalled_since":null,"chips_removed":1498,"dealt_this_round":null,"spare_threads":[],"tables_opened":1,"channel_lost":false}','{"message_id":1456074448598728706,"final":false,"listed":false,"listing_id":null,"threads":[],"reminded":false,"told_table":{"2":1456074443980800029,"3":1456074443980800029,"5":1456074443980800029,"4":1456074443980800029},"told_over":false}');
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('commands','ec49a4e4665523d4cdba5dcbf71dd46488b78a9aaca4017c6c85c117bf07a3de');
INSERT INTO "facts" VALUES('fingerprint_key','f82ec3dfd954c5dad9a4d4366f6697d6c00c4aa6576b33e98f6083a8d58e3a91');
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
INSERT INTO "hands" VALUES(1456074443980800026,1,1767225636,X'789CED56ED6AAB40107D177F4F41DD35A6799520B2D16D5CA2ABF8D1DE52F2EEF7CC1AADF63650DAC06DA104CC3A1F6767F61CDCD9EF256D28244151422F5E3B94BAF3762FDE5155DADB795D3FE41EE1AF1DB27E68D9F460FEE8FCAE3495E99D479DC60C657BB843F20EADB1C7D4586F17C15FA9B24C0FBAF776810F9F398E2F215E2A63C797E84C5E510F9D669C56998E11056C5AE55D3A3469A61A6F871AF4127DFD9EF6C6153CB8B20EB56AF3C9A4159BEA46DBB451A69D329BBA4FB37AB07D07FCB29CCCFA51B7CFB5D56957D44FA8E341959D3E9F5DAB6DCF9B61919DE0D90791EFD33B8F84704AD674C53A5ADE0BC2638B98D0ADC607A23354CB217B09A7A0302619919024228A13DA875B7024B658099F44403EE1F8048260DDC02A030A28F2490A12F7C4D81167499231053109184292C8BA4F12D7207AC66EE0AC72FD631DD2E5878093B139CE8D09CDBD335401FA35F3044AF830391E8D3AD548C40F0D03609F2D2A431941CC2DD5555583253B94E50C996B55F6232493C26A51595FB7A36E9833864E2EAC760B9A1D9523D68248C7CD8CCE8EA9E209BEAA1F59030EEF0E70A05D99DC49B3AF7B55BA154B94B75AC3A1B2159A98D19C5CBE80246F86E4DF0C2998911EEA329F91FC19C9FF00D2452772A993954A20EB70D4A9F8A846C4AC11F1AA1127F6B54E2E457D4A280B6A0B9D9D3ED9FD5B6EBF0AE5DF0E2ABC09D485DEE82ABDFCC98AF91B14845FA71738BF0CFF1F8637D7198EF8D6C11523FD8F32ECCF0CFBAF0C2FAEB8DB91FCED8EF37B4AEF42727C95E45F667F28B3D3594DF3E4BBE3E494C7F3AD5D1FCC94F7EE98792D4FCC9E6AC84E6FBBFAD7350E9DC8E3424B652A65DF8810E37EA3F3F4F03C09A52B54ABC791F575705CC0B4CA629F23F629CCB1F0168DE036DA702F8892630FA8A31D71CF8B59F709095C5F724EFE020442081A');
INSERT INTO "hands" VALUES(1456074443980800026,2,1767226068,X'789CED96FB8AAB3010C6DF257F67C178E976FB2A4524D56C0DD52831EE85C5773FDFC4EA6ACF1696B385E54069B19A49BEB9FC863AFB7DC8239EF038E51FCCF695EAD8EE831D65ADD88E75AE2F18C78FED73D75B5A7AD66FAA78A874AD9DB7C8D378421A0773C8D9C16A73CCB461BB04F65A565576508EED44009B3E8E0F211E6A6DC68764E0AC6CFA4E918E95BA23C5086B4A165DD6B7592E5BB6430C6AA9BE7ECE9CF601F73EAC43236D312D29494B4DAB4CD64A6DA7936DE3B2BCE98DEBA05F55D3B27A51F6BD312AEBCAE615713CCBAA53C3E053B58E9CE1263FC1B217491871113F2D2E2947818CEECA8B8D6203F3169744C4FE0E1B73C448D67D1472B1E5211810086C8D00631F83CB238F373CC477CB938007581558151C0704DFF0F889C77EF18927824701473C61CC23F849539F0AB28307D0A97DA6B80FB9FFC07CD2A6407D085CC106D00766453C507A2A1AED0E3839A3B4FA960E273E20B8A2F89BBA6E00C2F45535AB154A566E54A3BA5343C8DC35766C0DC24232E9195CB720E9698D5A0B56BEFCB33A19A66027F9BA7921CC5EEF0172202B75E1BBCF354E56FE8EBA905CADE510D94A2D9AD57C47FC4029B89992B885D2196C7C152C3A0F6D86A60AA3EF92153359F149D6B7EB9AEE39A87FC2BB48BE54F969CE3E98B30FBE5BC7F07652D1EDA4829B489DF12657F126F40F0234F1CFE142E9CEF777F86EAEF2C53B03EF07BC0EA2CD4D0843ED0EF977203F5E857C27FB9F929D6A350D7C5F4E76D3391A3BCDBA30D3B9AF66BF6BC7A2D952F7F9E932A9BF4DE38008775BF8ABA4AEA5B9E8410CE1AD2AB2C3FBD4275D29AD1AC7CBCF596F2163A5819F23FC94FA58B2551E3E851049F80C10851D5587C55CFA8AED145D3AA47F0015FAE9C8');
CREATE TABLE hours (
    guild_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hour      BIGINT NOT NULL,
    hands     BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, hour)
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
    finished_at BIGINT NOT NULL, tournament BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, player_id, number)
);
INSERT INTO "results" VALUES(1456074443980800026,4,1,'stud',-7,1767225636,1);
INSERT INTO "results" VALUES(1456074443980800026,6,1,'stud',-2,1767225636,1);
INSERT INTO "results" VALUES(1456074443980800026,2,1,'stud',23,1767225636,1);
INSERT INTO "results" VALUES(1456074443980800026,3,1,'stud',-7,1767225636,1);
INSERT INTO "results" VALUES(1456074443980800026,5,1,'stud',-7,1767225636,1);
INSERT INTO "results" VALUES(1456074443980800026,2,2,'stud',-7,1767226068,1);
INSERT INTO "results" VALUES(1456074443980800026,3,2,'stud',-7,1767226068,1);
INSERT INTO "results" VALUES(1456074443980800026,5,2,'stud',21,1767226068,1);
INSERT INTO "results" VALUES(1456074443980800026,4,2,'stud',-7,1767226068,1);
CREATE TABLE settings (
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id  BIGINT,
    overrides  TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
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
INSERT INTO "tables" VALUES(3270368913731515431,1456074443980800026,1456074443980800029,0,0,'{"id":3270368913731515431,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"practice":false,"own_lineup":null,"version":56,"chairs":[null,{"player":{"id":2,"name":"Ann","level":null},"stack":1516,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":3,"name":"Bob","level":null},"stack":1486,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":5,"name":"Dee","level":null},"stack":1514,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},{"player":{"id":4,"name":"Cas","level":null},"stack":1486,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false},null,null,null],"waiting":[],"button":1,"hand_number":3,"deal":{"players":[{"id":3,"name":"Bob","level":null},{"id":5,"name":"Dee","level":null},{"id":4,"name":"Cas","level":null},{"id":2,"name":"Ann","level":null}],"rules":{"game":"stud","structure":"fixed-limit","stakes":{"ante":4,"bring_in":10,"small_bet":20,"big_bet":40,"min_bet":10},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false}},"stacks":[1486,1514,1486,1516],"deck":[24,50,47,32,8,33,35,13,27,3,30,23,36,45,12,48,26,31,22,38,46,0,17,29,19,25,43,10,14,39,41,7,5,28,34,2,49,21,44,51,1,11,40,20,9,6,16,37,18,15,42,4],"events":[{"amounts":[4,4,4,4],"kind":"anted"},{"street":3,"seats":[0,1,2,3],"up":[27,3,30,23],"common":null,"kind":"dealt"},{"seat":1,"actor":1,"board":[3],"brings_in":true,"tie":null,"open_pair":false,"kind":"opened"},{"seat":1,"move":"bring-in","paid":10,"total":10,"all_in":false,"kind":"acted"},{"seat":2,"move":"call","paid":10,"total":10,"all_in":false,"kind":"acted"}],"clock":60,"new_game":false,"queued":[],"extended_turn":null,"level":2,"new_level":true},"last_game":"stud","orbit":null,"rolling":true,"hold":null,"ending":null,"closed":false,"notices":[],"recap":{"visits":[{"player":{"id":6,"name":"Eli","level":null},"bought":0,"cashed":1498},{"player":{"id":2,"name":"Ann","level":null},"bought":0,"cashed":0},{"player":{"id":3,"name":"Bob","level":null},"bought":0,"cashed":0},{"player":{"id":5,"name":"Dee","level":null},"bought":0,"cashed":0},{"player":{"id":4,"name":"Cas","level":null},"bought":0,"cashed":0}],"hands":2,"biggest_pot":30,"biggest_winners":[2],"best_hands":[{"player_id":5,"ranking":"high","cards":[12,11,6,2,49]}]},"last_winners":[{"player":{"id":5,"name":"Dee","level":null},"amount":28,"ranking":"high","cards":[12,11,6,2,49]}],"tournament":{"id":1456074448598728704,"table_number":1,"lobby_channel_id":1456074443980800029,"level":2,"rises_at":1767226382,"standby":null,"standby_until":null,"final_table":true,"hand_for_hand":false,"entries_open":true,"remaining":4,"ranks":[[2,1],[3,3],[5,2],[4,3]]}}','{"panel_id":1456076448862306304,"panel_hand":3,"moving":false,"pictures":true,"reminder_id":null,"litter":[],"cards_sent":{"4":[3,3],"2":[3,3],"3":[3,3],"5":[3,3]}}',0);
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
CREATE INDEX accounts_by_player ON accounts (guild_id, player_id);
CREATE INDEX transfers_of_wallets ON transfers (guild_id) WHERE purpose NOT IN ('bets', 'winnings');
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX hours_by_time ON hours (guild_id, hour);
CREATE INDEX finishes_by_player ON finishes (guild_id, player_id);
COMMIT;
