"""`stud-dealer results`: a night or a tournament as a spreadsheet, or the list of them."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from bot.console.database_commands import reading
from bot.console.wording import WORDS, Failure
from bot.storage.connection import Connection
from bot.storage.records import occasions
from bot.storage.records import results as stored
from bot.storage.records.occasions import Occasion
from bot.ui.text.spreadsheets import Sheet, as_csv, as_workbook, results_sheet

_LISTED = ("id", "server", "channel", "kind", "name", "ended")
_WRITERS = {".csv": as_csv, ".xlsx": as_workbook}


def results(server: int | None, asked: int | None, *, as_list: bool, output: Path | None) -> int:
    if output and output.suffix.lower() not in _WRITERS:
        raise Failure("results-wrong-ending", path=output)

    async def read(db: Connection) -> Sheet:
        servers = await occasions.servers(db) if server is None else [server]
        return await (_list(db, servers) if as_list else _one(db, servers, asked))

    sheet = reading(read)
    if output:
        _write(output, _WRITERS[output.suffix.lower()](sheet))
    else:
        # Bytes, since the file is UTF-8 whatever the terminal's encoding.
        sys.stdout.buffer.write(as_csv(sheet))
        sys.stdout.flush()
    return 0


def _write(path: Path, content: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise Failure("results-file-exists", path=path) from None
    except OSError as error:
        raise Failure("cannot-write", path=path, cause=error.strerror or error) from None
    print(WORDS("results-written", path=str(path.resolve())))


async def _one(db: Connection, servers: list[int], asked: int | None) -> Sheet:
    # An id that no column could hold is simply not found.
    searched = servers if asked is None or 0 <= asked < 2**63 else []
    found = [(each, key) for key in searched if (each := await occasions.find(db, key, asked, None))]
    if not found:
        raise Failure("results-none") if asked is None else Failure("results-unknown", id=asked)
    occasion, guild_id = max(found, key=lambda each: each[0].ended_at)
    return results_sheet(WORDS, await stored.read(db, guild_id, occasion))


async def _list(db: Connection, servers: list[int]) -> Sheet:
    every = [(each, guild_id) for guild_id in servers for each in await occasions.every(db, guild_id)]
    every.sort(key=lambda found: -found[0].ended_at)
    return Sheet(_LISTED, [_listed(*found) for found in every])


def _listed(occasion: Occasion, guild_id: int) -> tuple[str, ...]:
    """The ids are text, since a spreadsheet keeps only 15 digits of a number."""
    kind = "tournament" if occasion.is_tournament else "night"
    ended = datetime.fromtimestamp(occasion.ended_at, UTC).isoformat()
    return str(occasion.id), str(guild_id), str(occasion.venue_id or ""), kind, occasion.name, ended
