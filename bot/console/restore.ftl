### `stud-dealer restore`, and a database that is lost.

usage-restore = put a backup in place of the database; with no file, list the backups

## The list

backups-none = There are no backups in { $path }. The bot makes one at each start, and each day.
backups-row =
    { $when }  { $path }{ $kind ->
        [before-upgrade] {"  "}(from before an upgrade)
        [replaced] {"  "}(set aside by a restore)
       *[backup] {""}
    }
backups-newest =
    The newest is from { $when }. To restore it, run:
    {"  "}stud-dealer restore { $file }
backups-of-several = The backups are of several databases, each with its own eight characters after the time in the name. The newest of all is { $path }, from { $when }. `stud-dealer restore` lists them, and `stud-dealer restore FILE` restores one.
backups-unreadable = Cannot look for backups in { $path }: { $cause }.

## At the start

database-lost =
    The database { $path } is { $loss }, and there are backups, so the bot does not start afresh.
    { $advice }
    To start with nothing instead, move the backups away{ $loss ->
        [missing] {""}
       *[other] {" "}and the database too
    }. If they are another bot's, give this one its own BACKUP_DIR.
backups-away = There is no database at { $path }, and BACKUP_DIR ({ $folder }) is not there, so there may be backups that the bot cannot see. Connect its drive, or create the folder to start with nothing.

## Restoring

restored = Restored { $file } as { $path }
restored-forgotten = Players who have asked to be forgotten since, and stay so: { $count }.
restored-erased = Servers whose data has been deleted since, and stays so: { $count }.
restored-aside = The database that was there is kept for 30 days as { $path }
restored-start = Start the bot to play on.
restore-postgres = DATABASE_URL is set, and the bot neither backs up nor restores PostgreSQL. Use pg_dump and pg_restore, as in docs/scaling.md.
restore-while-running = The bot is running with the data folder { $path }. Stop it, and then restore.
restore-no-file = There is no file { $path }. `stud-dealer restore` lists the backups.
restore-itself = { $path } is the database itself. `stud-dealer restore` lists the backups.
restore-damaged = { $path } is damaged, or is no database ({ $cause }). If it is a zip or another archive, unpack it first. Nothing was restored.
restore-not-ours = { $path } is empty, or is not a stud-dealer database. Nothing was restored.
restore-unsound = The ledger in { $path } does not add up. Nothing was restored. Try an earlier backup.
restore-newer = { $path } was written by a newer release (format { $found }; this release reads up to { $supported }). Nothing was restored. Upgrade stud-dealer first.
restore-in-use = Another program has { $path } open. Nothing was restored. Close it, and try again.
restore-failed = Nothing was restored, because of { $path }: { $cause }.
