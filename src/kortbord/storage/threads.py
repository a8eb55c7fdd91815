"""The threads on which the database's blocking calls run."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from kortbord.storage.errors import not_answering

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Threads:
    """Gives up on a call after `patience` seconds, if set, and at once while all threads hang.

    No time-out of the driver's ends a call to a server whose machine answers but whose processes
    do not. A call that was given up on may still take effect.
    """

    def __init__(self, count: int, name: str, patience: float | None) -> None:
        self._pool = ThreadPoolExecutor(count, name)
        self._count = count
        self._patience = patience
        self._hanging: list[Future[Any]] = []

    async def run(self, call: Callable[[], T]) -> T:
        self._hanging = [job for job in self._hanging if not job.done()]
        if len(self._hanging) >= self._count:
            raise not_answering()
        job = self._pool.submit(call)
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            if not job.cancel():
                logger.warning("The database has not answered for %s seconds.", self._patience)
                self._hanging.append(job)
            raise not_answering() from None

    def close(self) -> None:
        self._pool.shutdown(wait=not self._hanging)
