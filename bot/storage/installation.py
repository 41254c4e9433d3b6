"""Single values that belong to the whole installation."""

from bot.storage.connection import Connection


async def get(db: Connection, name: str) -> str | None:
    row = await db.row("SELECT value FROM facts WHERE name = ?", name)
    return str(row[0]) if row else None


async def put(db: Connection, name: str, value: str) -> str:
    await db.run(
        "INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value", name, value
    )
    return value


async def put_once(db: Connection, name: str, value: str) -> str:
    """Saves a value unless there is one, and returns the one that stands, which may be another process's."""
    await db.run("INSERT INTO facts VALUES (?, ?) ON CONFLICT DO NOTHING", name, value)
    return await get(db, name) or value
