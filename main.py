"""Runs the bot on a host that starts one file. It takes the same arguments as `stud-dealer`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("stud-dealer needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

from bot.cli import main

if __name__ == "__main__":
    sys.exit(main())
