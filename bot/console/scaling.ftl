### PostgreSQL, shards and the metrics port.

usage-move = copy the SQLite database into an empty PostgreSQL one, and audit both
bad-database-url = That is not a PostgreSQL address. DATABASE_URL and move take postgresql://user:password@host:5432/name. Within a password, write @ / ? # as %40 %2F %3F %23.
bad-shard-count = SHARD_COUNT must be a whole number from 1 to 65535.
bad-shard-ids = SHARD_IDS must list numbers below SHARD_COUNT, such as 0,1 or 0-3, and needs SHARD_COUNT to be set.
bad-metrics-port = METRICS_PORT must be a whole number from 1 to 65535.
postgres-needs-extra = PostgreSQL needs the "postgres" extra. In the project's folder, run: { $command }
shared-sessions = { $path } is a pooler in transaction or statement mode. It would lend the bot's locks to other clients, and two processes could deal the same table. Use your provider's direct address, or a pooler in session mode. At Neon, take -pooler out of the host's name. At Supabase, use port 5432.
bad-discord-requests-a-second = DISCORD_REQUESTS_A_SECOND must be a whole number from 1 to 65535. It is 50 unless Discord has raised your bot's limit.
shard-count-differs = Other processes on this database run with SHARD_COUNT={ $theirs }. Give all the same count. To change it, stop them all first.
taken-over = Another process has taken over these shards, or the database was restored, so this process has stopped. Start it again: it stands by if the shards are taken.
cannot-listen = Cannot serve metrics on { $host }, port { $port }: { $cause }. Set another METRICS_PORT or METRICS_HOST.
backup-postgres = backup copies a SQLite database. For PostgreSQL, run: pg_dump --format=custom --file=FILE "$DATABASE_URL"
move-not-empty = { $url } is not empty, and move never overwrites. Create a new database for it.
move-unsound = The ledger in { $path } does not add up, so nothing was copied. `{ $program } audit` says where.
move-differs = The copy did not audit as the original does, so it was not kept.
move-damaged = A damaged row in { $table } does not fit PostgreSQL's columns, so nothing was copied. `{ $program } audit` lists damaged records.
moved = Copied to { $url }, which audits the same. Set DATABASE_URL to use it. { $path } has not been changed.
