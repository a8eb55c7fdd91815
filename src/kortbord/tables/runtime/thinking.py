"""Bots' moves, hints and reviews. Each starts from what one seat may know."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from kortbord.bots import bot
from kortbord.bots.hints import Hint, hint
from kortbord.bots.review import Mistake, review
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.tables.errors import Busy
from kortbord.tables.model.documents import Level
from kortbord.tables.runtime.fair_queue import Asker, FairQueue
from kortbord.tables.runtime.meter import Meter
from kortbord.tables.runtime.workers import Workers

log = logging.getLogger(__name__)

T = TypeVar("T")

_REVIEW_TIME = 4
"""A review judges a whole deal, in the time of this many moves."""
_LONGEST_QUEUE = 8
"""Jobs per worker beyond which an expert moves without searching, rather than wait."""
_LEAST_SHARE = {"move": 0.0, "hint": 0.1, "review": 0.5}
"""However long the queue, a job gets this much of its time. A hurried review finds nothing."""
_WARN_EVERY = 60.0


class Thinkers:
    """The tables' bots. `players` can do `at_once` jobs. Reviews are long, and have their own."""

    def __init__(
        self,
        players: Workers,
        reviewer: Workers,
        seconds: float,
        at_once: int = 1,
        meter: Meter | None = None,
    ) -> None:
        self.meter = meter or Meter()
        self.playing, self.reviewing = FairQueue(at_once), FairQueue(1)
        self._players, self._reviewer = players, reviewer
        self._seconds = seconds
        self._asked: dict[Hashable, asyncio.Task[Any]] = {}
        self._warned_at = -_WARN_EVERY

    async def choose(
        self, level: Level, view: View, table: str, *, is_hurried: bool = False
    ) -> str | None:
        """A bot's move, or None to let a call go. A bot that fails is replaced by a simpler one."""
        if len(view.legal_moves) == 1 and view.to_act[0] == view.seat:
            return view.legal_moves[0].text
        try:
            if level == "expert" and not is_hurried:
                return await self._search_move(view, table)
            return _choose(level, view, 0.0)
        except Exception:
            if level == "random":
                raise
            log.exception("The %s bot failed", level)
            return await self.choose("casual" if level == "expert" else "random", view, table)

    async def hint(self, view: View, table: str, version: int) -> Hint:
        if len(view.legal_moves) == 1:
            return _hint(view, 0.0)
        return await self._once(Asker(table, view.seat, "hint"), version, partial(_hint, view))

    async def review(self, deal: Deal, seat: int, table: str, match: int) -> list[Mistake]:
        job = partial(_review, deal, seat)
        return await self._once(Asker(table, seat, "review"), (match, deal.number), job)

    def close(self) -> None:
        for task in self._asked.values():
            task.cancel()
        self._players.close()
        self._reviewer.close()

    async def _search_move(self, view: View, table: str) -> str | None:
        job = partial(_choose, "expert", view)
        if len(self.playing) < self.playing.size * _LONGEST_QUEUE:
            with suppress(Busy):
                return await self._run(Asker(table, view.seat, "move"), job)
        self.meter.fell_back()
        if time.monotonic() >= self._warned_at + _WARN_EVERY:
            self._warned_at = time.monotonic()
            log.warning("Experts are moving without searching: the bot workers cannot keep up")
        return job(0.0)

    async def _once(self, asker: Asker, subject: Hashable, job: Callable[[float], T]) -> T:
        """Do a job, or wait for the same one if it has been asked for already."""
        key = asker, subject
        if key not in self._asked:
            self._asked[key] = asyncio.create_task(self._run(asker, job))
            self._asked[key].add_done_callback(lambda _: self._asked.pop(key))
        return cast(T, await asyncio.shield(self._asked[key]))

    async def _run(self, asker: Asker, job: Callable[[float], T]) -> T:
        queue, workers, seconds = self.playing, self._players, self._seconds
        if asker.work == "review":
            queue, workers, seconds = self.reviewing, self._reviewer, seconds * _REVIEW_TIME
        asked_at, ahead = time.monotonic(), len(queue)
        async with queue.turn(asker):
            started_at, jobs = time.monotonic(), max(ahead + 1, len(queue))
            # A whole queue takes about the time of one job that has its worker to itself.
            share = 1.0 if jobs <= queue.size else queue.size / jobs / 2
            result = await workers.run(job, seconds * max(share, _LEAST_SHARE[asker.work]))
        thought = time.monotonic() - started_at
        self.meter.searched(asker.work, waited=started_at - asked_at, thought=thought)
        return result


def _choose(level: Level, view: View, seconds: float) -> str | None:
    move = bot(level, think=seconds).choose(view)
    if move is None and not all(legal.is_call for legal in view.legal_moves):
        raise ValueError("only a call can be let go")
    return None if move is None else move.text


def _hint(view: View, seconds: float) -> Hint:
    return hint(view, think=seconds)


def _review(deal: Deal, seat: int, seconds: float) -> list[Mistake]:
    return review(deal, seat, think=seconds)
