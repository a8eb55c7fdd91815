"""Processes for searching, which holds the GIL and would otherwise stall every table."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from kortbord.bots.processes import dismiss, new_pool
from kortbord.core.text import Text
from kortbord.tables.errors import Busy

log = logging.getLogger(__name__)

T = TypeVar("T")

_HUNG_AFTER = 60.0
_NICENESS = 5
"""Workers yield to the server."""


class PooledWorkers:
    """A pool that starts on first use, and again after a crash."""

    def __init__(self, size: int) -> None:
        self._size = max(1, size)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[float], T], seconds: float) -> T:
        """Raises `Busy` if the job's worker dies or hangs twice."""
        for _ in range(2):
            pool = self._pool = self._pool or new_pool(self._size, _NICENESS)
            try:
                async with asyncio.timeout(seconds + _HUNG_AFTER):
                    return await asyncio.wrap_future(pool.submit(job, seconds))
            except (BrokenProcessPool, TimeoutError):
                if self._pool is pool:
                    log.warning("A bot worker died or hung; starting new ones")
                    self.close()
        raise Busy("bots_busy", Text("The bots are busy. Try again in a moment."))

    def close(self) -> None:
        if self._pool is not None:
            dismiss(self._pool)
            self._pool = None
