"""A URL's parameters, which providers write for libpq and other drivers, as asyncpg needs them.

asyncpg sends any that it does not know to the server as a setting, and the server refuses it by name.
A parameter that asks for security is obeyed, replaced by one at least as strict, or refused.
"""

import logging
import os
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from bot.storage.connection import StorageUnavailable
from bot.storage.url import DatabaseUrl

log = logging.getLogger(__name__)

# These tune another driver or its pool. None of them protects anything.
_IGNORED = {
    *("connect_timeout", "tcp_user_timeout", "load_balance_hosts", "sslcompression", "sslsni"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("fallback_application_name", "pgbouncer", "connection_limit", "pool_timeout", "socket_timeout"),
    *("statement_cache_size", "prepared_statement_cache_size", "prepareThreshold", "uselibpqcompat", "supa"),
}
# What asyncpg cannot do, each with the values that ask for nothing.
_UNSUPPORTED = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}
_OTHER_SPELLINGS = {
    ("ssl", "true"): "require",
    ("ssl", "require"): "require",
    ("ssl", "verify-ca"): "verify-ca",
    ("ssl", "verify-full"): "verify-full",
    ("ssl", "false"): "disable",
    ("requiressl", "1"): "require",
    ("sslaccept", "strict"): "verify-full",
}
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")  # the weakest first
_FROM_ENVIRONMENT = ("sslmode", "sslrootcert", "sslcert", "sslcrl", "channel_binding", *_UNSUPPORTED)
_NOT_IN_A_DEFAULT_CONTEXT = {"sslcert", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version"}


@dataclass(frozen=True, slots=True, repr=False)
class DriverArguments:
    dsn: str
    ssl: bool | None  # True checks the server against the system's authorities. None leaves it to `dsn`


def for_asyncpg(url: DatabaseUrl, environment: Mapping[str, str] = os.environ) -> DriverArguments:
    variables = {name: environment.get(f"PG{name.replace('_', '').upper()}") for name in _FROM_ENVIRONMENT}
    given = {name: value for name, value in variables.items() if value} | url.parameters
    given = {name: value for name, value in given.items() if name not in _IGNORED}
    for name, harmless in _UNSUPPORTED.items():
        if name in given and given.pop(name) not in harmless:
            raise StorageUnavailable(
                f"the driver cannot obey {name}, so the bot has not connected without it"
            )
    for name in ("schema", "currentSchema"):
        if (schema := given.pop(name, "public")) != "public":
            given["search_path"] = schema
    _settle_mode(given)
    default_context = _settle_authorities(given)
    return DriverArguments(f"{url.without_parameters}?{urlencode(given)}", default_context or None)


def _settle_mode(given: dict[str, str]) -> None:
    """Settles the TLS mode: of all that the URL says about it, the strictest holds."""
    modes = [mode for (name, value), mode in _OTHER_SPELLINGS.items() if given.get(name) == value]
    for name, _ in _OTHER_SPELLINGS.keys() & given.items():
        del given[name]
    if mode := given.get("sslmode"):
        modes.append("require" if mode == "no-verify" else mode)
    if not set(modes) <= set(_MODES):
        raise StorageUnavailable(f"sslmode must be one of {', '.join(_MODES)}")
    binding = given.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise StorageUnavailable("channel_binding must be disable, prefer or require")
    if binding == "require":
        _say_once("The driver has no channel binding, so sslmode=verify-full proves the server in its place")
    if binding == "require" or given.get("sslrootcert") == "system":
        modes.append("verify-full")
    elif "sslrootcert" in given and "disable" not in modes:
        modes.append("verify-ca")  # below `require`, asyncpg would not look at the file
    if modes:
        given["sslmode"] = max(modes, key=_MODES.index)


def _settle_authorities(given: dict[str, str]) -> bool:
    """Whether Python's default context is needed, as the system keeps its authorities in no one file."""
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if given.get(name, "system") != "system" and not os.access(given[name], os.R_OK):
            raise StorageUnavailable(f"the file that {name} names cannot be read: {given[name]}")
    home = Path("~/.postgresql").expanduser() if _has_usable_home() else None
    default = None if home and (home / "root.crt").exists() else "system"
    # Only with the host's name checked too, since anyone can get a certificate for a name of their own.
    if given.get("sslmode") != "verify-full" or given.get("sslrootcert", default) != "system":
        return False
    if bundle := ssl.get_default_verify_paths().cafile:
        given["sslrootcert"] = bundle
    elif beside := given.keys() & _NOT_IN_A_DEFAULT_CONTEXT:
        raise StorageUnavailable(f"on this system, {min(beside)} needs sslrootcert to name a file")
    return not bundle


def _has_usable_home() -> bool:
    """Whether the home folder can be entered.

    asyncpg fails on a home folder that it may not enter, as under systemd's `ProtectHome`.
    """
    try:
        (Path.home() / ".postgresql" / "root.crt").stat()
    except PermissionError:
        _say_once(f"{Path.home()} cannot be entered, so its .postgresql and .pgpass are not used")
        os.environ["HOME"] = os.devnull  # the driver's own way to say that there is none
        return False
    except RuntimeError:
        return False
    except OSError:
        pass
    return True


@cache
def _say_once(message: str) -> None:
    log.warning(message)
