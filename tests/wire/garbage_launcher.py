"""The launcher, for a bot that on SIGUSR1 names the types that only the garbage collector could free."""

import gc
import runpy
import signal


def _report(*_: object) -> None:
    gc.collect()
    print("Garbage:", *sorted({type(each).__name__ for each in gc.garbage}), flush=True)


if __name__ == "__main__":
    gc.disable()  # a signal that came during a collection could not start another
    gc.set_debug(gc.DEBUG_SAVEALL)
    signal.signal(signal.SIGUSR1, _report)
    runpy.run_module("loopback.launcher", run_name="__main__")
