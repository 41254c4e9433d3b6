"""The operator's settings, from the environment or from `.env` in the current folder."""

import io
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, SecretStr

from bot.shards import Shards
from bot.storage.url import BadDatabaseUrl, DatabaseUrl
from bot.text_files import decode

# Notepad adds the second name's ending unless told not to.
ENV_FILES = (".env", ".env.txt")
DEFAULT_DATA_DIR = "data"
MAX_ENV_BYTES = 64 * 1024
USUAL_REQUEST_LIMIT = 50  # a second, unless Discord has raised it for a large bot
_WRAPPING = " \t\r\n\"'“”‘’„«»`<>\u00a0\u200b\ufeff"  # noqa: RUF001
_QUOTED_LINE = re.compile(r"""^[^=\n]*=\s*["'].*$""", re.MULTILINE)
_CUT_AT_COMMENT = re.compile(
    r"""(?im)^[ \t]*(?:export +)?(DATA_DIR|BACKUP_DIR|OPERATOR_CONTACT)[ \t]*=[ \t]*([^"'\s].*?)[ \t]+#"""
)


class EnvFileTooBig(Exception):
    pass


class BadSetting(Exception):
    """The argument is the setting's name."""


class Doubt(StrEnum):
    IN_UNREAD_FILE = "in-unread-file"
    CUT_AT_COMMENT = "cut-at-comment"
    WINDOWS_PATH = "windows-path"


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True)

    token: SecretStr | None
    data_dir: Path
    backup_dir: Path | None  # None is `backups` in the data folder
    contact: str
    env_file: Path  # the one that was read, or where a new one belongs
    database_url: DatabaseUrl | None  # None is SQLite, in the data folder
    shards: Shards | None  # None is all, and as many as Discord recommends
    request_limit: int  # for all processes together
    metrics_host: str
    metrics_port: int | None
    doubts: tuple[tuple[Doubt, str], ...]  # each with the name of its setting


def clean_token(pasted: str) -> str:
    return re.sub(r"(?i)^bot\s+", "", pasted.strip(_WRAPPING)).strip(_WRAPPING)


def looks_like_a_token(token: str) -> bool:
    """Only what could not even be sent is ruled out. Discord judges the rest."""
    return re.fullmatch(r"[!-~]+", token) is not None


def load(folder: Path, environment: Mapping[str, str]) -> Config:
    """The environment wins over the file. A relative folder lies beside the file."""
    env_file = next((folder / name for name in ENV_FILES if (folder / name).is_file()), folder / ENV_FILES[0])
    saved = _read(env_file) if env_file.is_file() else {}

    def setting(name: str) -> str:
        return environment.get(name, "").strip() or saved.get(name, "")

    token = clean_token(setting("DISCORD_TOKEN"))
    data_dir = Path(setting("DATA_DIR").strip(_WRAPPING) or DEFAULT_DATA_DIR).expanduser()
    backup_dir = setting("BACKUP_DIR").strip(_WRAPPING)
    if _is_for_windows_only(backup_dir):
        raise BadSetting("BACKUP_DIR")
    request_limit = setting("DISCORD_REQUESTS_A_SECOND") or str(USUAL_REQUEST_LIMIT)
    return Config(
        token=SecretStr(token) if token else None,
        data_dir=(folder / data_dir).resolve(),
        # Not resolved, since that would ask a drive that may not answer.
        backup_dir=(folder / Path(backup_dir).expanduser()).absolute() if backup_dir else None,
        contact=setting("OPERATOR_CONTACT"),
        env_file=env_file,
        database_url=_database_url(setting("DATABASE_URL").strip(_WRAPPING)),
        shards=_shards(setting("SHARD_COUNT"), setting("SHARD_IDS")),
        request_limit=_number("DISCORD_REQUESTS_A_SECOND", request_limit),
        metrics_host=setting("METRICS_HOST") or "127.0.0.1",
        metrics_port=_number("METRICS_PORT", setting("METRICS_PORT")) if setting("METRICS_PORT") else None,
        doubts=tuple(_doubts(env_file, setting)),
    )


def _doubts(env_file: Path, setting: Callable[[str], str]) -> Iterator[tuple[Doubt, str]]:
    """These only warn, since a running bot's database may lie where its settings have led so far."""
    if _is_for_windows_only(setting("DATA_DIR").strip(_WRAPPING)):
        yield Doubt.WINDOWS_PATH, "DATA_DIR"
    if not env_file.is_file():
        return
    for name, value in _CUT_AT_COMMENT.findall(_text_of(env_file)):
        if setting(name.upper()) == value:
            yield Doubt.CUT_AT_COMMENT, name.upper()
    if (unread := env_file.with_name(ENV_FILES[1])) != env_file and unread.is_file():
        with suppress(OSError, EnvFileTooBig):
            for name, value in _read(unread).items():
                if setting(name) != value:
                    yield Doubt.IN_UNREAD_FILE, name


def _is_for_windows_only(path: str) -> bool:
    return os.name != "nt" and re.search(r"^[A-Za-z]:|\\", path) is not None


def _database_url(text: str) -> DatabaseUrl | None:
    try:
        return DatabaseUrl(text) if text else None
    except BadDatabaseUrl:
        raise BadSetting("DATABASE_URL") from None


def _number(name: str, text: str, least: int = 1, most: int = 65535) -> int:
    if not (re.fullmatch(r"\s*[0-9]{1,5}\s*", text) and least <= int(text) <= most):
        raise BadSetting(name)
    return int(text)


def _shards(count_text: str, ids_text: str) -> Shards | None:
    if not count_text:
        if ids_text:
            raise BadSetting("SHARD_IDS")
        return None
    count, ids = _number("SHARD_COUNT", count_text), set[int]()
    for part in (ids_text or f"0-{count - 1}").split(","):
        start, dash, end = part.partition("-")
        first = _number("SHARD_IDS", start, 0, count - 1)
        ids.update(range(first, _number("SHARD_IDS", end if dash else start, first, count - 1) + 1))
    return Shards(count, tuple(sorted(ids)))


def _text_of(env_file: Path) -> str:
    if env_file.stat().st_size > MAX_ENV_BYTES:
        raise EnvFileTooBig(env_file)
    return re.sub(r"\r\n?", "\n", decode(env_file.read_bytes()))


def _read(env_file: Path) -> dict[str, str]:
    # Inside quotes, dotenv would read the backslashes of a Windows path as escapes.
    text = _QUOTED_LINE.sub(lambda line: line[0].replace("\\", "\\\\"), _text_of(env_file))
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name.upper(): value.strip() for name, value in values.items() if value}


def save_token(env_file: Path, token: str) -> None:
    """Keeps the file's other lines, and lets only its owner read it."""
    old = _text_of(env_file).splitlines() if env_file.is_file() else []
    kept = [line for line in old if not re.match(r"(?i)\s*(export\s+)?DISCORD_TOKEN\s*=", line)]
    env_file.touch(mode=0o600)
    env_file.chmod(0o600)
    env_file.write_text("\n".join([f"DISCORD_TOKEN={token}", *kept, ""]), encoding="utf-8")
