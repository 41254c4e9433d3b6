"""Reading the operator's settings, and asking for the token when there is none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from getpass import getpass
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock, Timeout

from bot import config, program
from bot.config import Config
from bot.console.wording import WORDS, Failure
from bot.storage.connection import (
    BadStatement,
    EmptyDatabase,
    NewerDatabase,
    NoDatabase,
    ShardCountDiffers,
    SharedSessions,
    StorageUnavailable,
    TakenOver,
)
from bot.storage.url import DatabaseUrl

LOCK_NAME = "stud-dealer.lock"
_CTRL_V = "\x16"  # what the classic Windows console hands over, in place of pasting


def read_config() -> Config:
    try:
        return config.load(Path.cwd(), os.environ)
    except config.EnvFileTooBig as error:
        raise Failure("env-too-big", path=error, most=config.MAX_ENV_BYTES // 1024) from None
    except config.BadSetting as name:
        raise Failure(f"bad-{str(name).lower().replace('_', '-')}") from None
    except UnicodeEncodeError as error:
        raise Failure("data-dir-beyond-locale", encoding=error.encoding) from None
    except (OSError, UnicodeError) as error:
        raise Failure("env-unreadable", cause=error) from None


def doubts_about(settings: Config) -> list[str]:
    """A warning for each setting that may not do what its writer meant."""
    return [
        WORDS(f"doubt-{doubt}", name=name, path=str(settings.env_file)) for doubt, name in settings.doubts
    ]


def token_from(settings: Config) -> str:
    if settings.token:
        token = settings.token.get_secret_value()
        if not config.looks_like_a_token(token):
            raise Failure("token-malformed")
        return token
    if not (sys.stdin and sys.stdin.isatty()):
        raise Failure("token-missing", path=settings.env_file)
    print(WORDS("setup-steps", program=program.as_typed()))
    try:
        config.save_token(settings.env_file, token := _ask_for_token())
    except EOFError:
        raise Failure("token-missing", path=settings.env_file) from None
    except OSError as error:
        raise Failure("cannot-write", path=settings.env_file, cause=error.strerror) from None
    print(WORDS("setup-saved", path=str(settings.env_file)))
    return token


def _ask_for_token() -> str:
    while True:
        typed = getpass(WORDS("setup-prompt") + " ")
        token = config.clean_token(typed.replace(_CTRL_V, ""))
        if config.looks_like_a_token(token):
            return token
        print(WORDS("setup-right-click" if _CTRL_V in typed and not token else "setup-again"))


def require_postgres_extra() -> None:
    if find_spec("asyncpg") is None:
        raise Failure("postgres-needs-extra", command=program.adding_extra("postgres"))


@contextmanager
def sole_use_of(data_dir: Path, refusal: str = "already-running") -> Iterator[None]:
    """Two bots on one database would both deal. The system frees the lock however the process ends."""
    lock = FileLock(data_dir / LOCK_NAME, timeout=0)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Failure(refusal, path=data_dir) from None
    except OSError as error:
        raise Failure("bad-data-dir", path=data_dir, cause=error.strerror) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def explaining_database(path: Path | DatabaseUrl) -> Iterator[None]:
    try:
        yield
    except NoDatabase:
        raise Failure("no-database", path=path) from None
    except EmptyDatabase:
        raise Failure("empty-database", path=path) from None
    except NewerDatabase as error:
        raise Failure("newer-database", path=path, found=error.found, supported=error.supported) from None
    except ShardCountDiffers as error:
        raise Failure("shard-count-differs", theirs=error) from None
    except TakenOver:
        raise Failure("taken-over") from None
    except SharedSessions:
        raise Failure("shared-sessions", path=path) from None
    except (StorageUnavailable, BadStatement) as error:
        raise Failure("database-trouble", path=path, cause=error) from None
