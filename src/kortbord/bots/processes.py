"""Worker processes for bots, whose search holds the GIL."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

_MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once


def new_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Workers that leave Ctrl-C to this process, and do not outlive it."""
    size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
    # A forked worker would inherit a server's sockets, and keep its port after its death.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(size, context, initializer=_settle_in, initargs=(niceness,))


def dismiss(pool: ProcessPoolExecutor) -> None:
    """End the workers without waiting for their jobs."""
    # The executor has no public way to do this before Python 3.14's `terminate_workers`.
    processes = list((pool._processes or {}).values())
    pool.shutdown(wait=False)
    for process in processes:
        process.terminate()


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()  # waits on a pipe, which the system closes however the parent dies
    os._exit(0)
