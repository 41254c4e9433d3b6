"""The address of a PostgreSQL database. It may hold a password, so it prints without one."""

from urllib.parse import urlsplit


class BadDatabaseUrl(Exception):
    """It never quotes the text, in which a mistyped password could be anywhere."""


class DatabaseUrl:
    def __init__(self, text: str) -> None:
        try:
            parts = urlsplit(text)
            _ = parts.port
        except ValueError:
            raise BadDatabaseUrl from None
        # A password with a bare / ? # or @ would be read as part of the host or the name, and shown.
        stray = text.count("@") != min(parts.netloc.count("@"), 1)
        if not text.startswith(("postgresql://", "postgres://")) or stray:
            raise BadDatabaseUrl
        self.secret = text
        self._shown = f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def __repr__(self) -> str:
        return self._shown
