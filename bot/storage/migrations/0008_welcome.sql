-- Until when the server's welcome may be tried again: NULL before the first try, and 0 once it is settled.
ALTER TABLE guilds ADD COLUMN welcome_until BIGINT;
UPDATE guilds SET welcome_until = 0;
