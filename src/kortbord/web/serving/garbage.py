"""Keeps Python's garbage collections for when there may be garbage.

A full collection stops every table while it visits every open socket, and by default recurs as
objects age. Play itself leaves no cycles behind; closed connections do, and they show as growth.
Young objects are visited by the clock, since nearly all that a move makes is gone within a second.
"""

import gc
import sys
import threading
import time

_GROWTH = 1.5
_CHECK_SECONDS = 1


def collect_only_on_growth() -> None:
    """From now on, make a full collection only when the heap has grown by half since the last."""
    gc.disable()
    gc.freeze()  # the modules and the app are here to stay
    threading.Thread(target=_watch_heap, name="garbage", daemon=True).start()


def collect_if_grown(since: int) -> int:
    """Collect if the heap has outgrown `since` blocks. Returns the size to compare with next."""
    blocks = sys.getallocatedblocks()
    if blocks <= since * _GROWTH:
        return min(since, blocks)
    gc.collect()
    return sys.getallocatedblocks()


def _watch_heap() -> None:
    blocks = sys.getallocatedblocks()
    while True:
        time.sleep(_CHECK_SECONDS)
        gc.collect(generation=1)
        blocks = collect_if_grown(blocks)
