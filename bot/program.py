"""How this person started the program, so that a message can name a command that works for them."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

NAME = "stud-dealer"
_PACKAGE = Path(__file__).resolve().parent
_SCRIPTS = (_PACKAGE.parent / "main.py", _PACKAGE / "__main__.py", _PACKAGE / "cli.py")


def quoted(*words: str | Path) -> str:
    """The words as this system's shell takes them."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(map(str, words))


def started_file() -> Path | None:
    """The command or script that was run. It is None if another program has imported this one."""
    started = Path(sys.argv[0])
    return started.absolute() if started.stem == NAME or started.resolve() in _SCRIPTS else None


def as_typed() -> str:
    """The command before its arguments, such as `uv run stud-dealer` or `.venv/bin/python main.py`."""
    return quoted("uv", "run", *_words()) if _is_run_by_uv() else quoted(*_words())


def adding_extra(extra: str) -> str:
    """The command that installs one of the project's extras."""
    if _is_run_by_uv():
        return quoted("uv", "run", "--extra", extra, *_words(), *sys.argv[1:2])
    return f'{quoted(_python())} -m pip install ".[{extra}]"'


def _is_run_by_uv() -> bool:
    """`uv run` puts the command and its Python on the PATH, but only for as long as it runs."""
    return "UV_RUN_RECURSION_DEPTH" in os.environ and started_file() is not None


def _words() -> list[str]:
    if not (started := started_file()):
        return [NAME]
    if started.stem == NAME:
        return [NAME if _finds(NAME, started) else sys.argv[0]]
    script_or_module = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    return ["python" if _is_run_by_uv() else _python(), *script_or_module]


def _python() -> str:
    """On Windows and macOS a launcher may have put the system's Python, without the libraries, in argv."""
    return sys.orig_argv[0] if _finds(sys.orig_argv[0], Path(sys.executable)) else sys.executable


def _finds(command: str, program: Path) -> bool:
    found = shutil.which(command)
    return found is not None and Path(found).parent.resolve() == program.parent.resolve()
