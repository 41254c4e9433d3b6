-- A database in format 13, with a cash night of Baseball in its second hand. Never change this file.
PRAGMA user_version = 13;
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
INSERT INTO "accounts" VALUES(1456074443980800026,'mint','mint',NULL,NULL,-14000);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:2','wallet',2,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'pool:5000','pool',NULL,5000,0);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:3','wallet',3,NULL,2300);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:4','wallet',4,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:5','wallet',5,NULL,1900);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:7','wallet',7,NULL,1600);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:6','wallet',6,NULL,1600);
INSERT INTO "accounts" VALUES(1456074443980800026,'wallet:8','wallet',8,NULL,1600);
INSERT INTO "accounts" VALUES(1456074443980800026,'stack:944880322363640191:7','stack',7,944880322363640191,412);
INSERT INTO "accounts" VALUES(1456074443980800026,'stack:944880322363640191:6','stack',6,944880322363640191,394);
INSERT INTO "accounts" VALUES(1456074443980800026,'stack:944880322363640191:8','stack',8,944880322363640191,394);
INSERT INTO "accounts" VALUES(1456074443980800026,'pot:944880322363640191','pot',NULL,944880322363640191,0);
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
INSERT INTO "admin_log" VALUES(1456074443980800026,1,1767225600,1,NULL,'tournament create','','');
INSERT INTO "admin_log" VALUES(1456074443980800026,2,1767225695,1,6,'dealer league','points:+7 season:1','Live night');
INSERT INTO "admin_log" VALUES(1456074443980800026,3,1767225830,1,NULL,'host night','channel:<#1456074443980800029> starts:<t:1767227030:f>','Friday');
INSERT INTO "admin_log" VALUES(1456074443980800026,4,1767225830,1,NULL,'host night','channel:<#1456074443980800029> game:baseball','');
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
INSERT INTO "cash_tables" VALUES(1456074443980800026,944880322363640191,1456074443980800029,1456075409933205504,1767227030,1767227032,1);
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
INSERT INTO "events" VALUES(1456075409933205504,1456074443980800026,'night','{"id":1456075409933205504,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"terms":{"name":"Friday","schedule":{"starts_at":1767227030,"zone":"UTC","weekly":"2026-01-01T00:23:50","on_server_clock":false},"threads":true,"listed":true,"minutes":180,"practice":false,"role_id":null,"choices":{"lineup":"baseball","structure":null,"stakes":null,"buy_in":null,"house":null,"clock":null,"language":null,"list_folded":null,"time_bank":null,"games":null,"hands_each":null}},"created_at":1767225830,"settings":{"lineup":"baseball","structure":"fixed-limit","stakes":{"ante":1,"bring_in":5,"small_bet":10,"big_bet":20,"min_bet":5},"buy_in":{"least":100,"usual":400,"most":1000},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false},"clock":60,"language":"","list_folded":false,"time_bank":true,"games":["stud","razz","hilo","hilo-any","chicago","low-chicago","five-card","soko","deuces","queen","baseball"],"hands_each":0},"version":8,"stage":"running","called_off":null,"players":[{"id":7,"name":"Eli","level":null},{"id":6,"name":"Fay","level":null},{"id":8,"name":"Gus","level":null}],"reminded":true,"opening_since":1767227030,"others_present":0,"places":[{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"}],"seated":true,"tables":[{"number":1,"channel_id":1456074443980800029,"player_ids":[7,6,8]}],"open_channels":[1456074443980800029],"left_out":[],"host_id":1,"channel_lost":false}','{"message_id":1456075409933205506,"final":false,"listed":true,"listing_id":1456075409933205507,"listed_as":"2dcae3ca8d70e60601c1f80b","threads":[],"reminded":true,"told_table":{"7":1456074443980800029,"6":1456074443980800029,"8":1456074443980800029},"told_start":true,"told_left_out":false,"told_over":false,"told_time":1767227030,"told_role":null}',8);
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "facts" VALUES('welcoming_since','1767225600');
INSERT INTO "facts" VALUES('commands','d0dc55b3a64ec8817407a70c235b5047244be1851121f30f2283e8d894432f36');
INSERT INTO "facts" VALUES('fingerprint_key','3bc842ba848828008bda7adc2f6c9c68a8d6bc6c6feeaf071ffb4ed40fbed322');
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
    points      INTEGER NOT NULL, counted BOOLEAN NOT NULL DEFAULT TRUE, bounties BIGINT NOT NULL DEFAULT 0, people INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, event_id, player_id)
);
INSERT INTO "finishes" VALUES(1456074443980800026,5000,2,'Cup',1,1456074443980800029,NULL,1767225634,2,100,0,12,1,0,4);
INSERT INTO "finishes" VALUES(1456074443980800026,5000,3,'Cup',1,1456074443980800029,NULL,1767225634,1,100,320,20,1,80,4);
INSERT INTO "finishes" VALUES(1456074443980800026,5000,4,'Cup',1,1456074443980800029,NULL,1767225634,2,100,0,12,1,0,4);
INSERT INTO "finishes" VALUES(1456074443980800026,5000,5,'Cup',1,1456074443980800029,NULL,1767225634,2,100,0,12,1,0,4);
CREATE TABLE flows (
    guild_id BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    low_id   BIGINT NOT NULL,
    high_id  BIGINT NOT NULL,
    hands    BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, low_id, high_id)
);
INSERT INTO "flows" VALUES(1456074443980800026,1,6,7,1,-6);
INSERT INTO "flows" VALUES(1456074443980800026,1,7,8,1,6);
CREATE TABLE guilds (
    guild_id    BIGINT PRIMARY KEY,
    policy      TEXT NOT NULL DEFAULT '{}',
    season      INTEGER NOT NULL DEFAULT 1,
    last_hand   BIGINT NOT NULL DEFAULT 0,
    last_player BIGINT NOT NULL DEFAULT 0,
    removed_at  BIGINT
, welcome_until BIGINT);
INSERT INTO "guilds" VALUES(1456074443980800026,'{}',1,3,8,NULL,NULL);
CREATE TABLE hands (
    guild_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BLOB NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "hands" VALUES(1456074443980800026,1,1767225634,X'789CAD55D16EAB300CFD973CFB4A85D096F65710422964256A485008ABA6A9FF3E3B342D4C43EA7427249A38E6D8F139768B22050E5BC84AF8646ED47260C74F76169D644736F8B161803F6EACFDE8C864EC3FAD3AE583595C2677613C9EA5C04E4E9973A50C3B6EF1BC135A5727E9D931D9E0993A4F9B14379D32D3667B03D6DA719084E3841A0891A34D8A66A8C6BEAA45CF8E98809CA32FF7955721DB31A475B2C235D12405996C2F4DD50BE5E297BDF5556D47E307C4D73A9AE5BB741FD6C86A68ED15F378137A90B75BB8AAF3140C17F5054F8A64BBD9C0F255027B53460DEDC27103BB0D3AE083E735A646C622CD21DD410E7BC8386419F0A484821F806790A590E23B078EB01CCD09FA26C0778055E439240722ABC8F6C0F790207B1C525C40B22BCB7005BC15864056BA70435C23223D787C51A6C1BA10610DBB21E5C8AD241EB0E454AC29E304BD31321BB1F4454E195174FABEB65D679100336AFD406BA4D07E42A37A1F915F517BEBC22AD04130E59DB061C6606069C29A7114CAFE40A783986C84EFEC3BD14B0A42328542BF243BE40868BDD07143F27BC68A57AFFD022D79A00525FC2F5CFAB770FC6FE1364F09DE15F8D40469DE2C0B137DA330D79DD3A77394EBBA337F3A4715FFE87C9766B62ACD3D750A75057F419A77B4ED2A1A75624E1D96EE5F87DBADC365A1830F90BC8EB65F45E3D8E0981F75F9EB5DF88DEBC5B4F905EDCB79F40B092C26D62FD4309F693F7C370D36AC3D0D56566BA13A61BE150DFF367AD954A78F58A5A1154E4E83F171D125901306439D3154ABCE2D9BA58590A114588174BA497D912E225F95A60157DE66F3F58A9F52E7117DA66EED20CDE4F20504F23C7D');
INSERT INTO "hands" VALUES(1456074443980800026,2,1767227032,X'789CED96DB6EA3301086DFC5D7AEC4314DF22A11420EB8C10A18649BA6559577DF7FCC2161575945D9EC6A2F7A81643C9E7F0EDF80BCDBADF89ABF66FC8B99BE96966DBFD84134926DD95E58B91775CD38B3CEF485EB0D6DBFA90F59BED4AA51CE5BC471F012DAC11C72B6374A1F72A5D93685BD8142BE970EA6003675185E22BC344A0F2FE999B3AAEDAD241D239425C5187B529436EFBBBC101DDB220779ADBE7CCF9DA2EC6CEFD3DAB7C294D39614B4D57652E79D5066F2EC5A97176DAF9D853ECA1CB7E5BB349FAD96B9ADDA13F27813B595E7B32FD5380A86457184659704011F9F8CA3315AD96A7120DE249C9E248C70A0404EB40B3F1E861CFD88131EAE78BCE249C22340D8C5018F3638CE532C706403776C27118F539E864015AEF98647294F702CCB7CBAA800AA20D0F86AB086270F613C2A5DA20384A66467300648491D4773A92D7416B970CAAEEFC831F0C1C9B7689BA6459B755FD7B3522945ED06A5C97D72CD96875EE48733623ECAB6002E0AD71ABFF27C7CBC6C4468AF987A6E43DC2B6A1EC41C840C5351937ED3BEFBC125BD17C881B150A59F43D73A51FB15CD23855ACA21B5855A38AB15C327F0B052F40CA5115B720BDB8A06667D3FB5E85E6AE14C2DBC50F3F3B9043766FE10B9AB5E57B238CE2D0AE616050F34FB4FA582A7488DE0D21BE0F0E9E333DFFC0570D10C2EBA80F37F90CDF3C8FD77ED7EE23C8DE45637C8E18F8DBF737227BADFF21854BE91DC8BE4F506926F14FF0EC554E074A7B97543997DE936A597158D96A62F8E3F67F8AB69B8DCC0B846D05AA846E8C504E08AD8C932DF7F4E9C6C258C1C2E4617EC572246684439204AA50E15BB948222287514B1F6E9230533899E544DC31267E7ABDBD5098E9425CDA12EAAD64A4DD378CE7E0050298E62');
CREATE TABLE hours (
    guild_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hour      BIGINT NOT NULL,
    hands     BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, hour)
);
INSERT INTO "hours" VALUES(1456074443980800026,6,490896,1,-6);
INSERT INTO "hours" VALUES(1456074443980800026,8,490896,1,-6);
INSERT INTO "hours" VALUES(1456074443980800026,7,490896,1,12);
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
CREATE TABLE past_events (
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    terms    TEXT NOT NULL,
    PRIMARY KEY (guild_id, event_id)
);
INSERT INTO "past_events" VALUES(1456074443980800026,5000,'tournament','Cup','{"name":"","buy_in":100,"lineup":"stud","structure":"no-limit","seats":4,"minutes":60,"schedule":null,"late_levels":0,"re_entry":false,"winner_takes_all":false,"added":0,"practice":false,"threads":true,"listed":false,"stack":null,"level_minutes":null,"payouts":[],"bounty":20,"role_id":null,"rotation":[]}');
INSERT INTO "past_events" VALUES(1456074443980800026,1456075409933205504,'night','Friday','{"name":"","schedule":{"starts_at":1767227030,"zone":"UTC","weekly":"2026-01-01T00:23:50","on_server_clock":false},"threads":true,"listed":true,"minutes":180,"practice":false,"role_id":null,"choices":{"lineup":"baseball","structure":null,"stakes":null,"buy_in":null,"house":null,"clock":null,"language":null,"list_folded":null,"time_bank":null,"games":null,"hands_each":null}}');
CREATE TABLE played_tournaments (
    guild_id   BIGINT NOT NULL,
    event_id   BIGINT NOT NULL,
    season     INTEGER NOT NULL,
    started_at BIGINT,
    ended_at   BIGINT,
    PRIMARY KEY (guild_id, event_id)
);
INSERT INTO "played_tournaments" VALUES(1456074443980800026,5000,1,1767225600,1767225634);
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
    banned        BOOLEAN NOT NULL DEFAULT FALSE, cards_by_dm TEXT NOT NULL DEFAULT 'quietly', turn_ping TEXT NOT NULL DEFAULT 'late', auto_rebuy BOOLEAN NOT NULL DEFAULT FALSE, display_name TEXT NOT NULL DEFAULT '', wants_calls BOOLEAN NOT NULL DEFAULT FALSE, called_at BIGINT, wants_lessons BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, player_id),
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1456074443980800026,1,1456074443980800031,'Admin','en-US',NULL,0,0,NULL,0,'quietly','late',0,'Admin',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,2,1456074443980800032,'Ann','en-US',1456074443984994305,0,1,NULL,0,'quietly','late',0,'Ann',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,3,1456074443980800033,'Bob','en-US',1456074443984994307,0,1,NULL,0,'quietly','late',0,'Bob',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,4,1456074443980800034,'Cas','en-US',1456074443984994309,0,1,NULL,0,'quietly','late',0,'Cas',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,5,1456074443980800035,'Dee','en-US',1456074443984994310,0,1,NULL,0,'quietly','late',0,'Dee',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,6,1456074443980800037,'Fay','en-US',1456080441835520001,0,1,NULL,0,'quietly','late',0,'Fay',0,NULL,1);
INSERT INTO "players" VALUES(1456074443980800026,7,1456074443980800036,'Eli','en-US',1456074842863304708,0,1,NULL,0,'quietly','late',0,'Eli',0,NULL,0);
INSERT INTO "players" VALUES(1456074443980800026,8,1456074443980800038,'Gus','en-US',1456080441835520002,0,1,NULL,0,'quietly','late',0,'Gus',1,NULL,1);
CREATE TABLE point_changes (
    guild_id  BIGINT NOT NULL,
    entry     BIGINT NOT NULL,
    season    INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, entry)
);
INSERT INTO "point_changes" VALUES(1456074443980800026,2,1,6,7);
CREATE TABLE practice_hands (
    guild_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    table_id    BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    record      BYTEA NOT NULL,
    PRIMARY KEY (guild_id, player_id, table_id, number)
);
INSERT INTO "practice_hands" VALUES(1456074443980800026,7,5001,1,1767225803,X'789CED96DF8EA32014C6DF856BBA516BA733BDDDC7688CA14A2B2982E1CF749BC677DF7340AD26DD6C33DBABC95E9800E7F0F1F13B44D8DF4827D9951B4B76FB1B1135D9AD524A146B39D9919F8DE80825927F72095DCEEC95F434A66DA7AC7B86F252F605258657DA40CE8D182FB9C5C629E65AE76BC8B7CEF8CA79834347F18BD72B295AE142849DE30CA61C84C1CCC108752A8522BB0DC45B266579E00E4209C4C4297632E8B442C5CEA6A7A4D1DEF26081098B8A6B18E3ACB6A5EFCA8A7564071EF85C7DD92F9D08867DB075D0CCD4E3106738A43BAECA8E0933CEECB42B2BED95B3A02FE5380C68CC552B5EDA465FC0C79149CBFB3E6CD5385C0C1AD5190B902709850F081E8512B65904D71F3904DF205881171CD9671B9A7FD094AE73BA7EA7105E17749F6D2990814842B39C6610CF8A22D80067A1CAAC0D2EA19DD2144267A1A05801781DEA0BE5E1C81190E16631330999BE0B93366842B7AD56B1E69344CD9974510221EDA028AC72DA84566088F38B81B29D610F68A3D60C6C6035A963607438CAB7FA136B12F45620076560783CE1A838ED980C2D3C32B8D4520E9C2DD4D2492D94EF6B4A03B9FC21B93556F05976E9C42EBDB3DB448119BEC1C997F8CD76DCF0EA3C6D3999B69C3C0B2F7989D4406FF398DE3B1CE87FA61735BE39C0B78700F16FF00A7E51E69B23DC3E44F81FDFB3BFD2F1927A741D4DF3F04A544B0B43A4F5D579908CD7158866A02A9968999A9505AEF28ED7E5E13AB2B30D333C5E74F75ACC240C53B0C609D668C4A9210BA7591E7C4E26C18319752F4262118B7E76635E602ABAC4E3A1AA465BAE420ABC8DB48BCF98C3B58C36C08FAE2A668556C1FD8F84FEE10335EB4D27FDDFF290CECB350B2CB737F8B84364C373A5F80D061A2C0A');
CREATE TABLE replaced_entries (
    guild_id  BIGINT NOT NULL,
    event_id  BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    chips     BIGINT NOT NULL,
    PRIMARY KEY (guild_id, event_id, player_id)
);
CREATE TABLE results (
    guild_id    BIGINT NOT NULL,
    player_id   BIGINT NOT NULL,
    number      BIGINT NOT NULL,
    game        TEXT NOT NULL,
    net         BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, tournament BOOLEAN NOT NULL DEFAULT FALSE, played_at BIGINT,
    PRIMARY KEY (guild_id, player_id, number)
);
INSERT INTO "results" VALUES(1456074443980800026,2,1,'stud',-1500,1767225634,1,5000);
INSERT INTO "results" VALUES(1456074443980800026,3,1,'stud',4500,1767225634,1,5000);
INSERT INTO "results" VALUES(1456074443980800026,5,1,'stud',-1500,1767225634,1,5000);
INSERT INTO "results" VALUES(1456074443980800026,4,1,'stud',-1500,1767225634,1,5000);
INSERT INTO "results" VALUES(1456074443980800026,6,2,'baseball',-6,1767227032,0,944880322363640191);
INSERT INTO "results" VALUES(1456074443980800026,8,2,'baseball',-6,1767227032,0,944880322363640191);
INSERT INTO "results" VALUES(1456074443980800026,7,2,'baseball',12,1767227032,0,944880322363640191);
CREATE TABLE sealed_decks (
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    deal     BIGINT NOT NULL,
    secret   BYTEA NOT NULL,
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "sealed_decks" VALUES(1456074443980800026,1,2769679172580992391,1,X'F6C1F9810D387DD45CE301E94A2599ABF5FD99301D8FA94D13ABBE48A1AE6B96301C1E29180D061F012F1B260032110E2D142B21202225270C15232E17281007240F1D310B030A131A0416192C120502092A0833');
INSERT INTO "sealed_decks" VALUES(1456074443980800026,2,944880322363640191,1,X'0C68F562CC4AE5578553C16BE0F5D3CB0C58233021DE274273CED71B0AA2E240161A3300222F272D151D26010E0B232905100204251B302C2A183208071903131F240921142E20311C0A0D11170F122B0C1E0628');
CREATE TABLE seasons (
    guild_id    BIGINT NOT NULL,
    season      INTEGER NOT NULL,
    best_events INTEGER NOT NULL,
    announced   BOOLEAN NOT NULL, name TEXT NOT NULL DEFAULT '', began_at BIGINT, closed_at BIGINT, policy TEXT, podium_refused_in BIGINT,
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
INSERT INTO "sittings" VALUES(1456074443980800026,1,944880322363640191,490896,6,1456074443980800029,1,-6,1);
INSERT INTO "sittings" VALUES(1456074443980800026,1,944880322363640191,490896,8,1456074443980800029,1,-6,1);
INSERT INTO "sittings" VALUES(1456074443980800026,1,944880322363640191,490896,7,1456074443980800029,1,12,1);
CREATE TABLE strikes (
    guild_id  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    target_id BIGINT NOT NULL,
    season    INTEGER NOT NULL, entry BIGINT,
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
INSERT INTO "tables" VALUES(944880322363640191,1456074443980800026,1456074443980800029,0,0,'{"id":944880322363640191,"place":{"guild_id":1456074443980800026,"channel_id":1456074443980800029,"parent_id":null,"server_name":"Friday Club","channel_name":"poker","locale":"en-US"},"practice":false,"own_lineup":"baseball","version":24,"chairs":[{"player":{"id":7,"name":"Eli","level":null},"stack":412,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false,"rejoined":false,"moving":false,"learning":false},{"player":{"id":6,"name":"Fay","level":null},"stack":394,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false,"rejoined":false,"moving":false,"learning":false},{"player":{"id":8,"name":"Gus","level":null},"stack":394,"playing":true,"leaving":false,"timeouts":0,"hands_missed":0,"time_credit":20,"just_moved":false,"rejoined":false,"moving":false,"learning":false},null,null,null,null,null],"waiting":[],"button":1,"hand_number":3,"deal":{"players":[{"id":8,"name":"Gus","level":null},{"id":7,"name":"Eli","level":null},{"id":6,"name":"Fay","level":null}],"rules":{"game":"baseball","structure":"fixed-limit","stakes":{"ante":1,"bring_in":5,"small_bet":10,"big_bet":20,"min_bet":5},"house":{"raises":3,"heads_up_cap":true,"bring_in":true,"bring_in_tie":"suit","board_tie":"seat","open_pair":true,"pot_counts_call":true,"everyone_shows":false}},"stacks":[394,412,394],"deck":[4,27,23,3,39,11,49,5,36,10,37,2,26,12,30,40,8,25,41,50,21,14,31,32,22,44,51,16,0,7,47,48,33,13,38,42,34,17,46,29,28,9,35,1,6,19,18,45,24,20,15,43],"events":[{"amounts":[1,1,1],"kind":"anted"},{"street":3,"seats":[0,1,2],"up":[49,5,36],"common":null,"kind":"dealt"},{"seat":1,"actor":1,"board":[5],"brings_in":true,"tie":null,"open_pair":false,"kind":"opened"},{"seat":1,"move":"bring-in","paid":5,"total":5,"all_in":false,"kind":"acted"}],"clock":60,"new_game":false,"queued":[],"extended_turn":null,"level":0,"new_level":false,"sealed":{"table_id":944880322363640191,"deal":2,"cards":[46,32,13,38,27,1,14,51,25,9,2,10,28,50,47,34,45,33,39,35,44,12,21,18,43,40,29,20,49,31,42,4,6,22,37,41,16,24,48,11,15,19,17,23,30,0,8,26,36,7,3,5],"key":"cc1df2d355e626de66e0b0de685549f92636afc74fdc3ab4af7d7a9fc88c4582","cuts":[]},"unchosen":[]},"last_game":"baseball","orbit":null,"rolling":true,"hold":null,"ending":null,"closed":false,"notices":[],"recap":{"visits":[{"player":{"id":7,"name":"Eli","level":null},"bought":400,"cashed":0},{"player":{"id":6,"name":"Fay","level":null},"bought":400,"cashed":0},{"player":{"id":8,"name":"Gus","level":null},"bought":400,"cashed":0}],"hands":1,"biggest_pot":18,"biggest_winners":[7],"best_hands":[{"player_id":7,"ranking":"high","cards":[51,49,4,9,8],"wild":[3]}]},"last_winners":[{"player":{"id":7,"name":"Eli","level":null},"amount":18,"ranking":"high","cards":[51,49,4,9,8],"wild":[3]}],"tournament":null,"host_choices":{"lineup":null,"structure":null,"stakes":null,"buy_in":null,"house":null,"clock":null,"language":null,"list_folded":null,"time_bank":null,"games":null,"hands_each":null},"opened_from":1456074443980800029,"choice":null,"night_id":1456075409933205504,"could_be_spared":false,"deals":2,"next_deck":null,"previous":null,"voided":null}','{"panel_id":1456080494268514310,"panel_hand":3,"moving":false,"pictures":true,"reminder_id":null,"litter":[],"cards_sent":{"7":[3,3],"6":[3,3],"8":[3,3]}}',0,24);
CREATE TABLE tombstones (
    guild_id     BIGINT NOT NULL,
    fingerprint  TEXT NOT NULL,
    granted      BOOLEAN NOT NULL,
    topped_up_at BIGINT,
    banned       BOOLEAN NOT NULL, struck_in INTEGER,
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
INSERT INTO "totals" VALUES(1456074443980800026,6,1,'baseball',1,-6,0,1,0,0);
INSERT INTO "totals" VALUES(1456074443980800026,8,1,'baseball',1,-6,1,1,0,0);
INSERT INTO "totals" VALUES(1456074443980800026,7,1,'baseball',1,12,1,1,1,18);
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
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:2:once',0,'mint','wallet:2',2000,'grant',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:2',0,'wallet:2','pool:5000',100,'entry',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:3:once',0,'mint','wallet:3',2000,'grant',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:3',0,'wallet:3','pool:5000',100,'entry',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:4:once',0,'mint','wallet:4',2000,'grant',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:4',0,'wallet:4','pool:5000',100,'entry',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:5:once',0,'mint','wallet:5',2000,'grant',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:5',0,'wallet:5','pool:5000',100,'entry',1767225600);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:7',0,'pool:5000','wallet:3',20,'bounty',1767225634);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:7',1,'pool:5000','wallet:3',20,'bounty',1767225634);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:7',2,'pool:5000','wallet:3',20,'bounty',1767225634);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:7',3,'pool:5000','wallet:3',320,'prize',1767225634);
INSERT INTO "transfers" VALUES(1456074443980800026,'tournament:5000:7',4,'pool:5000','wallet:3',20,'bounty',1767225634);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:7:once',0,'mint','wallet:7',2000,'grant',1767225830);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:6:once',0,'mint','wallet:6',2000,'grant',1767225831);
INSERT INTO "transfers" VALUES(1456074443980800026,'grant:8:once',0,'mint','wallet:8',2000,'grant',1767225831);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:1',0,'wallet:7','stack:944880322363640191:7',400,'buy-in',1767227030);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:2',0,'wallet:6','stack:944880322363640191:6',400,'buy-in',1767227030);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:3',0,'wallet:8','stack:944880322363640191:8',400,'buy-in',1767227030);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:22',0,'stack:944880322363640191:6','pot:944880322363640191',6,'bets',1767227032);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:22',1,'stack:944880322363640191:8','pot:944880322363640191',6,'bets',1767227032);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:22',2,'stack:944880322363640191:7','pot:944880322363640191',6,'bets',1767227032);
INSERT INTO "transfers" VALUES(1456074443980800026,'table:944880322363640191:22',3,'pot:944880322363640191','stack:944880322363640191:7',18,'winnings',1767227032);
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
INSERT INTO "visits" VALUES(1456074443980800026,944880322363640191,7,1,400,0,12);
INSERT INTO "visits" VALUES(1456074443980800026,944880322363640191,6,1,400,0,-6);
INSERT INTO "visits" VALUES(1456074443980800026,944880322363640191,8,1,400,0,-6);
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
