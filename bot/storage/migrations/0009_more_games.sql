-- No table changes. Saved hands, tables and settings may now name games and lineups that an older release cannot
-- read, and the higher format makes such a release refuse the database.
SELECT 1;
