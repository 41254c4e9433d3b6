"""The address of a PostgreSQL database. It may hold a password, so it prints without one."""

import re
from urllib.parse import parse_qsl, urlsplit

# Dashboards also offer it as a psql command, for JDBC, and with SQLAlchemy's name for a driver.
_AS_COPIED = re.compile(r"""(?:psql\s+["']?)?(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://(.*?)["']?""")


class BadDatabaseUrl(Exception):
    """A database URL cannot be used.

    The error never quotes the text, in which a mistyped password could be anywhere.
    """


class DatabaseUrl:
    def __init__(self, text: str) -> None:
        if not (found := _AS_COPIED.fullmatch(text)):
            raise BadDatabaseUrl
        self.secret = f"postgresql://{found[1]}"
        try:
            parts = urlsplit(self.secret)
            hosts = parts.netloc.rpartition("@")[2]
            for host in hosts.split(","):
                _ = urlsplit(f"//{host}").port
            self.parameters = dict(parse_qsl(parts.query.rstrip("&"), strict_parsing=True))
        except ValueError:
            raise BadDatabaseUrl from None
        # A password with a bare / ? # or @ would be read as part of the host or the name, and shown.
        if text.count("@") != min(parts.netloc.count("@"), 1):
            raise BadDatabaseUrl
        self.without_parameters = f"postgresql://{parts.netloc}{parts.path}"
        self._shown = f"postgresql://{hosts}{parts.path}"

    def __repr__(self) -> str:
        return self._shown
