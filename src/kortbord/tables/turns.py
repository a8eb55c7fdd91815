"""Does a table's chores as they fall due."""

import asyncio
import logging
from functools import partial

from kortbord.core.errors import IllegalMove, KortbordError
from kortbord.core.view import View
from kortbord.tables import chores
from kortbord.tables.chores import Chore
from kortbord.tables.clock import Clock
from kortbord.tables.documents import Level
from kortbord.tables.live import LiveTable
from kortbord.tables.table import READY, Table
from kortbord.tables.thinking import Thinkers

log = logging.getLogger(__name__)


class Turns:
    """One task for each table that has chores. If one fails, its table is soon found overdue."""

    def __init__(self, clock: Clock, thinkers: Thinkers) -> None:
        self._clock = clock
        self._thinkers = thinkers
        self._tasks: dict[LiveTable, asyncio.Task[None]] = {}

    def attend(self, live: LiveTable) -> None:
        """See that the table's chores get done."""
        if live.chore is not None and live not in self._tasks:
            self._tasks[live] = asyncio.create_task(self._work(live))

    def is_attending(self, live: LiveTable) -> bool:
        return live in self._tasks

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, live: LiveTable) -> None:
        try:
            while (chore := live.chore) is not None:
                live.chore_changed.clear()
                await self._do(live, chore)
        except KortbordError as error:
            log.warning("A turn at table %s is put off: %s", live.id, error)
        except Exception:
            log.exception("A turn at table %s failed", live.id)
        finally:
            del self._tasks[live]

    async def _do(self, live: LiveTable, chore: Chore) -> None:
        # Thinking overlaps the pause, except for a person's turn, which they may yet take.
        if chore.kind in ("deal", "timeout") and not await self._wait(live, chore):
            return
        try:
            await self._think_and_act(live, chore, chore.level)
        except IllegalMove:
            log.exception("The %s bot chose an illegal move", chore.level)
            await self._think_and_act(live, chore, "random")

    async def _think_and_act(self, live: LiveTable, chore: Chore, level: Level) -> None:
        view = await live.read(partial(_view_for, chore))
        if live.chore != chore:
            return
        move = READY if view is None else await self._thinkers.choose(level, view)
        if await self._wait(live, chore):
            await live.change(partial(chores.carry_out, chore=chore, move=move))
        if not live.chore_changed.is_set():
            await live.take_over()  # nothing was saved, so the plan is out of date

    async def _wait(self, live: LiveTable, chore: Chore) -> bool:
        """Wait for the chore's time. False if another chore has replaced it."""
        await self._clock.wait(chore.at, live.chore_changed)
        return not live.chore_changed.is_set()


def _view_for(chore: Chore, table: Table) -> View | None:
    """All that the chore's seat has seen, or None if there is no move to choose."""
    if table.deal is None or chore.seat in table.owing_ready():
        return None
    return table.deal.view(chore.seat)
