"""Does a table's actions as they fall due."""

import asyncio
import logging
from functools import partial

from kortbord.core.errors import IllegalMove, KortbordError
from kortbord.core.view import View
from kortbord.store import StorageUnavailable
from kortbord.tables.model.documents import Level
from kortbord.tables.model.play import schedule
from kortbord.tables.model.play.schedule import ScheduledAction
from kortbord.tables.model.table import READY, Table
from kortbord.tables.runtime.clock import Clock
from kortbord.tables.runtime.live import LiveTable
from kortbord.tables.runtime.thinking import Thinkers
from kortbord.tables.views.snapshot import Snapshot

log = logging.getLogger(__name__)


class Scheduler:
    """One task for each table that has actions. If one fails, its table is soon found overdue."""

    def __init__(self, clock: Clock, thinkers: Thinkers) -> None:
        self._clock = clock
        self._thinkers = thinkers
        self._tasks: dict[LiveTable, asyncio.Task[None]] = {}

    def attend(self, live: LiveTable) -> None:
        """See that the table's actions get done."""
        if live.scheduled is not None and live not in self._tasks:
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
            while (action := live.scheduled) is not None:
                live.plan_changed.clear()
                await self._do(live, action)
        except (StorageUnavailable, OSError) as error:
            await live.report_trouble(error)
        except KortbordError as error:
            log.warning("A turn at table %s is put off: %s", live.id, error)
        except Exception:
            log.exception("A turn at table %s failed", live.id)
        finally:
            del self._tasks[live]

    async def _do(self, live: LiveTable, action: ScheduledAction) -> None:
        # Thinking overlaps the pause, except for a person's turn, which they may yet take.
        if action.kind in ("settle", "timeout") and not await self._wait(live, action):
            return
        try:
            await self._think_and_act(live, action, action.level)
        except IllegalMove:
            log.exception("The %s bot chose an illegal move", action.level)
            await self._think_and_act(live, action, "random")

    async def _think_and_act(self, live: LiveTable, action: ScheduledAction, level: Level) -> None:
        view = await live.read(partial(_view_for, action))
        if live.scheduled != action:
            return
        move: str | None = READY
        if view is not None:
            move = await self._thinkers.choose(level, view, live.id, is_hurried=action.is_hurried)
        if await self._wait(live, action):
            await live.change_and_read(
                partial(schedule.carry_out, action=action, move=move), partial(self._count, action)
            )
        if not live.plan_changed.is_set():
            await live.take_over()  # nothing was saved, so the plan is out of date

    def _count(self, action: ScheduledAction, stored: Snapshot) -> None:
        if stored.is_new_move and action.kind != "settle":
            self._thinkers.meter.moved("bot", self._clock.now() - action.at)

    async def _wait(self, live: LiveTable, action: ScheduledAction) -> bool:
        """Wait for the action's time. False if another action has replaced it."""
        await self._clock.wait(action.at, live.plan_changed)
        return not live.plan_changed.is_set()


def _view_for(action: ScheduledAction, table: Table) -> View | None:
    """All that the action's seat has seen, or None if there is no move to choose."""
    if action.kind == "settle" or table.deal is None or action.seat in table.owing_ready():
        return None
    return table.deal.view(action.seat)
