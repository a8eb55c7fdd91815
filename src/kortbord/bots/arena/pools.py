"""Spreading shuffles over workers, and getting them back in order."""

import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from kortbord.bots.arena.entrants import BotFailure, failure
from kortbord.bots.arena.plan import Plan
from kortbord.bots.arena.playing import Batch, Shuffle, play_batch
from kortbord.bots.processes import dismiss, new_pool
from kortbord.core.text import Text

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 200
_BATCHES_PER_WORKER = 4


class Pool(NamedTuple):
    """`submit` starts some shuffles, and returns a function that waits for them."""

    workers: int
    submit: Callable[[range], Callable[[], Batch]]


def in_order(pool: Pool, count: int) -> Iterator[Shuffle]:
    """Shuffles 0 to `count` - 1. Only a few batches are ever out, so memory stays flat."""
    most_out = pool.workers * _BATCHES_PER_WORKER
    out: deque[Callable[[], Batch]] = deque()
    submitted, size = 0, 1
    while out or submitted < count:
        while len(out) < most_out and submitted < count:
            # Batches shrink towards the end, so that the workers finish together.
            end = submitted + max(min(size, (count - submitted) // most_out), 1)
            out.append(pool.submit(range(submitted, end)))
            submitted = end
        shuffles, seconds = out.popleft()()
        size = min(int(len(shuffles) * _BATCH_SECONDS / max(seconds, 1e-6)), _LARGEST_BATCH)
        yield from shuffles


@contextmanager
def local_pool(plan: Plan, jobs: int) -> Iterator[Pool]:
    """Processes on this machine. A single job runs in this process, where a debugger reaches it."""
    if jobs == 1:
        yield Pool(1, lambda indices: partial(play_batch, plan, indices))
        return
    try:
        pickle.dumps(plan)
    except Exception as error:
        raise failure(Text("A bot cannot be sent to other processes"), error) from None
    processes = new_pool(jobs)

    def submit(indices: range) -> Callable[[], Batch]:
        with _ctrl_c_held():
            return processes.submit(play_batch, plan, indices).result

    try:
        yield Pool(jobs, submit)
    except BrokenProcessPool:
        text = Text("A worker process died. A bot may have crashed it, or run out of memory.")
        raise BotFailure("worker_died", text) from None
    finally:
        dismiss(processes)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits the mask, so that Ctrl-C cannot catch it while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)
