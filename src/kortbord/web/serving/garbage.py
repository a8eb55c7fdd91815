"""Keeps Python's garbage collections for when there may be garbage.

A full collection stops every table while it visits every open socket, for seconds in a large
crowd. Moves and closed sockets leave no cycles behind; some failures do, and they show as growth.
Young objects are visited by the clock, since nearly all that a move makes is soon gone.
"""

import gc
import sys
import threading
import time
from collections.abc import Sized

_GROWTH = 1.5
_BLOCKS_PER_CONNECTION = 500
"""About twice what a socket takes, with its share of a table for four."""
_YOUNG_SECONDS, _YOUNG_PER_CHECK = 0.25, 8


def collect_only_on_growth(connections: Sized) -> None:
    """From now on, make a full collection only after growth that connections do not explain."""
    gc.disable()
    gc.freeze()  # the modules and the app are here to stay
    threading.Thread(target=_watch_heap, args=[connections], name="garbage", daemon=True).start()


def collect_if_grown(since: int, connections: int) -> int:
    """Collect if the heap has outgrown `since` blocks. Returns the size to compare with next."""
    blocks = sys.getallocatedblocks()
    if blocks <= max(since * _GROWTH, connections * _BLOCKS_PER_CONNECTION):
        return min(since, blocks)
    gc.collect()
    return sys.getallocatedblocks()


def _watch_heap(connections: Sized) -> None:
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_PER_CHECK):
            time.sleep(_YOUNG_SECONDS)
            gc.collect(generation=1)
        blocks = collect_if_grown(blocks, len(connections))
