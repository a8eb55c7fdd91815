"""Shares workers between tables, so that no table's work holds up another's."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from kortbord.core.text import Text
from kortbord.tables.errors import Busy
from kortbord.tables.runtime.meter import Work

MOST_JOBS_PER_TABLE = 64


@dataclass(frozen=True, slots=True)
class Asker:
    """Whom a job is for, and what kind of job it is."""

    table: str
    seat: int | None
    work: Work


@dataclass(eq=False, slots=True)
class _Job:
    asker: Asker
    round: int
    may_start: asyncio.Event = field(default_factory=asyncio.Event)


class FairQueue:
    """Runs `size` jobs at a time, in rounds in which each waiting table has one."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._running: list[_Job] = []
        self._waiting: list[_Job] = []
        self._round = 0

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting)

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        """Wait for a worker, and hold it. Only a table with too many jobs is refused."""
        jobs = self._running + self._waiting
        own = [job.round for job in jobs if job.asker.table == asker.table]
        if len(own) >= MOST_JOBS_PER_TABLE:
            raise Busy("bots_busy", Text("The bots are busy. Try again in a moment."))
        job = _Job(asker, max(self._round, max(own, default=-1) + 1))
        insort(self._waiting, job, key=lambda job: job.round)
        try:
            self._start_next()
            await job.may_start.wait()
            yield
        finally:
            (self._running if job.may_start.is_set() else self._waiting).remove(job)
            self._start_next()

    def ahead_of(self, asker: Asker) -> int | None:
        """How many jobs must end before this asker's starts, or None if it has none."""
        if any(job.asker == asker for job in self._running):
            return 0
        places = (place for place, job in enumerate(self._waiting, 1) if job.asker == asker)
        return next(places, None)

    def _start_next(self) -> None:
        while self._waiting and len(self._running) < self.size:
            job = self._waiting.pop(0)
            self._running.append(job)
            # Newcomers join the round after this one, or a stream of them could starve a table.
            self._round = job.round + 1
            job.may_start.set()
