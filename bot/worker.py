"""A worker process: it reads pickled calls from the bot, and writes back what each returns or raises.

It imports only what the calls name. `multiprocessing` would add a helper process, and would run the
program's first file again in each worker.
"""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from typing import BinaryIO


def _answer_calls(calls: BinaryIO, answers: BinaryIO) -> None:
    while True:
        work, arguments = pickle.load(calls)
        try:
            answer = pickle.dumps((work(*arguments), None))
        except Exception as error:
            error.add_note("In the worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
            answer = pickle.dumps((None, error))
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the bot ends this one
    pipe, sys.stdout = sys.stdout, sys.stderr  # a stray print must not get among the answers
    with suppress(EOFError, pickle.UnpicklingError, OSError):  # the bot has gone, even if it was killed
        _answer_calls(sys.stdin.buffer, pipe.buffer)
    os._exit(0)  # an ordinary exit would complain of an answer that nobody read
