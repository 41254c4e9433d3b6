-- What each player has chosen with /prefs. Saved tables gain fields too, each with a default.
ALTER TABLE players ADD COLUMN cards_by_dm TEXT NOT NULL DEFAULT 'quietly';
ALTER TABLE players ADD COLUMN turn_ping TEXT NOT NULL DEFAULT 'late';
ALTER TABLE players ADD COLUMN auto_rebuy BOOLEAN NOT NULL DEFAULT FALSE;
