### How the bot itself is doing.

## In /dealer check

health-last-backup = Last backup: { $when }
health-no-backup = No backup has been found.
health-backup-failed = The latest backup failed. Whoever runs the bot finds the cause in its log.
health-postgres = It uses PostgreSQL, and makes no backups of its own.

## The DM to the application's owner

alert-title = Your poker bot needs a look
alert-backup = It cannot back up to { $folder }: { $cause }. It tries again every hour.
alert-disk = The disk that holds { $folder } has only { $megabytes } MB left. Make room there: a full disk stops the backups, and can stop play.
alert-missed =
    { $count ->
        [one] An event was called off, because the bot was offline at its start on { $when }.
       *[other] { $count } events were called off, because the bot was offline at their start. The first was set for { $when }.
    }
alert-why = You get this because you own the bot's application, and at most once a day.
