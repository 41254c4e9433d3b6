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
    The newest that is whole is from { $when }. To restore it, run:
    {"  "}{ $program } restore { $file }
backups-of-several = The backups are of several databases, each with its own eight characters after the time in the name. The newest whole one of all is { $file }, from { $when }. `{ $program } restore` lists them, and `{ $program } restore FILE` restores one.
backups-unfit = { $path } cannot be restored: it is damaged, or from a newer release.
backups-none-fit = That leaves none. If you have a copy elsewhere, run: { $program } restore FILE
backup-dir-away = BACKUP_DIR ({ $folder }) is not there, so any backups in it cannot be seen. Connect its drive, or correct BACKUP_DIR. If it is new, create that folder.
backup-dir-is-file = BACKUP_DIR ({ $folder }) is a file. Set it to a folder.
backups-unreadable = Cannot look for backups in { $path }: { $cause }.

## At the start

database-lost =
    The database { $path } is { $loss }, and there are backups, so the bot does not start afresh.
    { $advice }
    With no terminal, copy the backup to { $asked } and start the bot.
    To start with nothing instead, move the backups away{ $loss ->
        [missing] {""}
       *[other] {" "}and the database too
    }. If they are another bot's, give this one its own BACKUP_DIR.
backups-away = The database { $path } is { $loss }, and the bot does not start afresh while there may be backups. { $why }

## Restoring

restored = Restored { $file } as { $path }
restored-forgotten = Players who have asked to be forgotten since, and stay so: { $count }.
restored-erased = Servers whose data has been deleted since, and stays so: { $count }.
restored-aside = The database that was there is kept for 30 days as { $path }
restored-start = Start the bot to play on.
restored-anew = The data folder { $path } is new. Start the bot in this folder to play on. If your bot already has another folder, it is unchanged: restore there, and delete this data folder.
restore-postgres = DATABASE_URL is set, and the bot neither backs up nor restores PostgreSQL. Use pg_dump and pg_restore, as in docs/scaling.md.
restore-while-running = The bot is running with the data folder { $path }. Stop it, and then restore.
restore-no-file = There is no file { $path }. `{ $program } restore` lists the backups.
restore-no-file-in-sight = There is no file { $path }. { $why }
restore-folder = { $path } is a folder. Name one backup in it. `{ $program } restore` lists the bot's own, and names the newest.
restore-at-start-refused =
    { $why }
    Replace or delete { $path }, and start the bot again.
restore-at-start-stays = { $path } was restored, but cannot be deleted: { $cause }. Delete it and start the bot again, or each start would restore it.
restore-itself = { $path } is the database itself. `{ $program } restore` lists the backups.
restore-damaged = { $path } is damaged, or is no database ({ $cause }). If it is a zip or another archive, unpack it first. Nothing was restored. `{ $program } restore` names the newest backup that is whole.
restore-not-ours = { $path } is empty, or is not a stud-dealer database. Nothing was restored.
restore-unsound = The ledger in { $path } does not add up. Nothing was restored. Try an earlier backup.
restore-newer = { $path } was written by a newer release (format { $found }; this release reads up to { $supported }). Nothing was restored. Upgrade stud-dealer first.
restore-in-use = Another program has { $path } open. Nothing was restored. Close it, and try again.
restore-failed = Nothing was restored, because of { $path }: { $cause }.
