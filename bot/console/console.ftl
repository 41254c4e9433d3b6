## --help

usage =
    Deals Seven-card Stud, Razz, nine other stud games and a server's own on Discord. With no command it runs
    the bot, using DISCORD_TOKEN, DATA_DIR and BACKUP_DIR from the environment or from .env in the current folder.
usage-demo = play in a simulated Discord in your browser; needs no token
usage-no-browser = print the address without opening a browser
usage-replay = tell PHH hand histories in words, and check them against the rules
usage-audit = recompute every balance from the transfers
usage-export = write finished hands to standard output as .phhs
usage-backup = make a consistent copy of the database, also while the bot runs
usage-json = print JSON
usage-server = only this Discord server
usage-since = from this day on (UTC)
usage-until = up to and including this day (UTC)
bad-date = "{ $text }" is not a date. Write it as YYYY-MM-DD, such as 2026-03-31.
bad-server = "{ $text }" is not a server id. In Discord's developer mode, right-click the server and choose Copy Server ID.
bad-arguments = unrecognized arguments: { $text }. If that is part of a path or name with spaces, put the whole of it in "double quotes".
dates-reversed = --since { $since } is later than --until { $until }.

## Setting up

setup-steps =
    stud-dealer needs the token of a Discord bot (DISCORD_TOKEN). Getting one takes about two minutes:

      1. Open https://discord.com/developers/applications and press New Application.
      2. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.

    To try the game first without a token, press Ctrl-C and run: { $program } demo
    {""}
setup-prompt = Paste the token (it stays hidden):
setup-again = That is not a token: it should be one long word with no spaces. Try again.
setup-saved = Saved in { $path }. Keep that file private.
token-missing = DISCORD_TOKEN is not set. Put DISCORD_TOKEN=<your bot's token> in { $path } or in the environment, or run `{ $program }` in a terminal to be guided.
token-malformed = DISCORD_TOKEN holds spaces or other characters that no token has. Copy it again from the Bot page at https://discord.com/developers/applications
token-rejected = Discord rejected DISCORD_TOKEN. Press Reset Token on the Bot page at https://discord.com/developers/applications and put the new token in .env or the environment.
env-too-big = { $path } is larger than { $most } kB, so it is not a settings file.
env-unreadable = Cannot read .env: { $cause }
data-dir-beyond-locale = DATA_DIR has a letter that this system's encoding, { $encoding }, cannot write. Set PYTHONUTF8=1 in the environment, or choose a plainer name.
bad-backup-dir = BACKUP_DIR is a Windows path, and this is not Windows. Name a folder of this machine, with / between its parts, or leave BACKUP_DIR empty.
doubt-windows-path = Warning: { $name } is a Windows path, and this is not Windows, so it is taken as the name of a folder beside { $path }.
doubt-in-unread-file = Warning: { $name } in { $path }.txt is ignored, since only { $path } is read. Move the line there, and delete the other file.
doubt-cut-at-comment = Warning: { $name } in { $path } is read only up to its #, which begins a comment. If the # belongs to it, put the whole value in "double quotes".
wrong-folder = This is not the bot's folder: { $here } has no settings or data, and there is a bot's data in { $found }. Nothing was changed. Run this in the folder from which you start the bot. To have another bot here, first create the folder { $new }.
cannot-write = Cannot write { $path }: { $cause }.

## Running

no-network = Cannot reach Discord. Check the network connection and try again. ({ $cause })
discord-refused = Discord answered with HTTP status { $status }. It may be down, or blocked on this network; try again later.
gateway-closed = Discord closed the connection with code { $code }, and will not take it back.
already-running = Another stud-dealer is already running with the data folder { $path }. Stop it, or set another DATA_DIR.
bad-data-dir = Cannot use { $path } as DATA_DIR: { $cause }.

## The database

no-database = There is no database at { $path }. Run this in the bot's folder, or set DATA_DIR.
newer-database = The database { $path } was written by a newer release (format { $found }; this release reads up to { $supported }). It has not been touched. Upgrade stud-dealer, or restore a backup.
database-trouble = Cannot use the database { $path }: { $cause }.
audit-clean = The ledger is sound. Finished hands: { $hands }. Accounts: { $accounts }. Transfers: { $transfers }.
audit-failed = The ledger does NOT add up. Finished hands: { $hands }. Accounts: { $accounts }. Transfers: { $transfers }.
audit-discrepancy =
    Server { $guild_id }, account { $account }: the balance is { $balance }, but { $witness ->
        [table] its table shows
        [tournament] its tournament should have
       *[transfers] its transfers come to
    } { $expected }.
exported =
    Exported { $count } { $count ->
        [one] hand
       *[other] hands
    }.
backup-exists = { $path } already exists, and a backup never overwrites. Choose another name.
backed-up = Backed up to { $path }

## The demo

demo-needs-extra = The demo needs the "demo" extra. In the project's folder, run: { $command }   (or: make demo)

usage-results = write the latest night or tournament to standard output as CSV
usage-results-id = an earlier one, by its id in the list
usage-results-list = list them all instead, the latest first
usage-results-output = write to this new file instead: a workbook if it ends in .xlsx, or CSV if in .csv
results-written = Written to { $path }
results-file-exists = { $path } already exists, and is left as it is. Choose another name.
results-wrong-ending = { $path } must end in .xlsx or .csv.
results-none = No night or tournament has been played yet.
results-unknown = No night or tournament has the id { $id }. `{ $program } results --list` shows them.
