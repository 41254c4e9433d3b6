"""Runs a backup or a restore again and again, and kills it one step later each time.

    python -m tests.wire.killed_at_each_step FOLDER backup SERIES | restore FILE

Run N works in a copy of FOLDER, named FOLDER-N. The last run is not killed.
"""

import os
import shutil
import signal
import sys
import time
from itertools import count
from pathlib import Path

import bot.console.restore  # noqa: F401 - here, so that no run has to import it
from bot.cli import main
from bot.console.setup import read_config
from bot.console.wording import WORDS
from bot.storage.backups.files import Folders
from bot.storage.backups.making import delete_unwanted, make_backup

STEPS = {"open", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "sqlite3.connect"}


def work(what, argument):
    if what == "restore":
        return main(["restore", argument])
    settings = read_config()
    folders = Folders(settings.data_dir, settings.backup_dir)
    make_backup(folders, argument, time.time())
    delete_unwanted(folders, argument, time.time(), only_too_old=False)
    return 0


def die_at(last_step, folder):
    steps = count(1)

    def hook(event, arguments):
        if event in STEPS and str(folder) in str(arguments[0]) and next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)


if __name__ == "__main__":
    WORDS("usage")
    for step in count(1):
        folder = Path(shutil.copytree(sys.argv[1], f"{sys.argv[1]}-{step}"))
        if not (child := os.fork()):
            os.chdir(folder)
            die_at(step, folder)
            os._exit(work(*sys.argv[2:]))
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(code)
