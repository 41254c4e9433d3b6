"""The `stud-dealer` command. Each subcommand imports its own code, so `replay` never loads Discord's."""

import argparse
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

if __name__ == "__main__" and not __package__:  # `python bot/cli.py` looks for modules inside `bot`
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from bot import __version__, program
from bot.console.wording import WORDS, Failure


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(WORDS("bad-date", text=text)) from None


def _server(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) < 2**63):
        raise argparse.ArgumentTypeError(WORDS("bad-server", text=text))
    return int(text)


def _expanded(paths: Sequence[Path]) -> list[Path]:
    """The shells of Windows hand over `*.phh` as it was typed."""
    expanded = []
    for path in paths:
        is_pattern = "*" in path.name and "**" not in path.name
        expanded += (sorted(path.parent.glob(path.name)) if is_pattern else []) or [path]
    return expanded


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=program.as_typed(), description=WORDS("usage"))
    parser.add_argument("--version", action="version", version=f"{program.NAME} {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=WORDS(f"usage-{name}"), description=WORDS(f"usage-{name}"))

    command("demo").add_argument("--no-browser", action="store_true", help=WORDS("usage-no-browser"))
    replay = command("replay")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help=WORDS("usage-json"))
    review = command("review")
    review.add_argument("files", nargs="+", type=Path, metavar="FILE")
    review.add_argument("--player", required=True, metavar="NAME", help=WORDS("usage-player"))
    review.add_argument("--json", action="store_true", help=WORDS("usage-json"))
    command("verify").add_argument("files", nargs="+", type=Path, metavar="FILE")
    command("audit").add_argument("--json", action="store_true", help=WORDS("usage-json"))
    export = command("export")
    export.add_argument("--server", type=_server, metavar="ID", help=WORDS("usage-server"))
    export.add_argument("--since", type=_day, metavar="YYYY-MM-DD", help=WORDS("usage-since"))
    export.add_argument("--until", type=_day, metavar="YYYY-MM-DD", help=WORDS("usage-until"))
    results = command("results")
    results.add_argument("id", nargs="?", type=int, metavar="ID", help=WORDS("usage-results-id"))
    results.add_argument("--server", type=_server, metavar="ID", help=WORDS("usage-server"))
    results.add_argument("--list", action="store_true", help=WORDS("usage-results-list"))
    results.add_argument("--output", type=Path, metavar="FILE", help=WORDS("usage-results-output"))
    command("backup").add_argument("file", type=Path, metavar="FILE")
    command("restore").add_argument("file", nargs="*", metavar="FILE")
    command("move").add_argument("url", metavar="URL")
    return parser


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments:  # Wording the help loads 5 MB of Babel's data, which an idle bot would keep.
        return argparse.Namespace(command=None)
    parser = _parser()
    asked, others = parser.parse_known_args(arguments)
    if others:
        parser.error(WORDS("bad-arguments", text=" ".join(others)))
    return asked


def _dispatch(asked: argparse.Namespace) -> int:
    match asked.command:
        case "replay":
            from bot.console.replay import replay

            return replay(_expanded(asked.files), as_json=asked.json)
        case "review":
            from bot.console.review import review

            return review(_expanded(asked.files), asked.player, as_json=asked.json)
        case "verify":
            from bot.console.verify import verify

            return verify(_expanded(asked.files))
        case "audit":
            from bot.console.database_commands import audit

            return audit(as_json=asked.json)
        case "export":
            from bot.console.database_commands import export

            return export(asked.server, asked.since, asked.until)
        case "results":
            from bot.console.results import results

            return results(asked.server, asked.id, as_list=asked.list, output=asked.output)
        case "backup":
            from bot.console.database_commands import backup

            return backup(asked.file)
        case "restore":
            from bot.console.restore import restore

            return restore(Path(" ".join(asked.file)) if asked.file else None)  # spaces need no quotes
        case "move":
            from bot.console.move import move

            return move(asked.url)
        case "demo":
            from bot.demo.launch import demo

            return demo(open_browser=not asked.no_browser)
    from bot.console.serve import serve

    return serve()


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _dispatch(_parse(sys.argv[1:] if arguments is None else arguments))
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Closing now stops Python from complaining at exit.
        sys.stderr.close()
        return 141


if __name__ == "__main__":
    sys.exit(main())
