"""A table in use. Its requests take turns, and none sees a change before that is stored."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from typing import TypeAlias, TypeVar

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.store import DocumentStore
from kortbord.tables.errors import Busy, Damaged
from kortbord.tables.model.documents import dump
from kortbord.tables.model.people import presence
from kortbord.tables.model.play import rewinding
from kortbord.tables.model.play.schedule import ScheduledAction, next_action, settle
from kortbord.tables.model.table import Context, Table
from kortbord.tables.runtime.loading import load_table, restore_table
from kortbord.tables.views.snapshot import Snapshot

log = logging.getLogger(__name__)

T = TypeVar("T")
Change: TypeAlias = Callable[[Table], None]
Listener: TypeAlias = Callable[["LiveTable", Snapshot, bool], None]
"""Hears of each stored revision, and of whether it has a new version or only quiet changes."""

IDLE_AFTER = 120.0
_IDLE_AFTER_MISS = 5.0
_ATTEMPTS = 12
"""How often a change is tried against other processes' changes. Each round has a winner."""


class LiveTable:
    """This process's copy of one table, with its lock, its sockets and its next action."""

    def __init__(
        self,
        table_id: str,
        store: DocumentStore,
        context: Context,
        listener: Listener,
        set_aside: set[str],
    ) -> None:
        self.id = table_id
        self.sockets: presence.Sockets = Counter()
        self.scheduled: ScheduledAction | None = None
        """What this process is to do next. Actions belong to the process that saved last."""
        self.plan_changed = asyncio.Event()
        self.progress: object = None
        """How far the table had come when its club was last told."""
        self._store = store
        self._context = context
        self._listener = listener
        self._used_at = context.now()
        self._lock = asyncio.Lock()
        self._set_aside = set_aside
        self._table: Table | None = None
        self._last: Table | None = None
        """The latest copy, also while it is not to be trusted."""
        self._troubled_revision = 0
        self._revision = 0
        self._body = ""
        self._told_version = -1

    @property
    def needs_upkeep(self) -> bool:
        """Whether `keep_up` has something to store."""
        if self._lock.locked():
            return False
        if self._table is None:
            return bool(self.sockets) and self.id not in self._set_aside
        is_report_due = presence.is_report_due(self._table, self.sockets)
        return is_report_due or rewinding.is_ahead_of_clock(self._table)

    @property
    def is_idle(self) -> bool:
        """Whether this copy can be dropped. One that never found its table is kept only briefly."""
        patience = IDLE_AFTER if self._revision else _IDLE_AFTER_MISS
        is_unused = abs(self._context.now() - self._used_at) > patience
        return is_unused and not self.sockets and not self._lock.locked()

    def touch(self) -> None:
        """Note that the table is in use."""
        self._used_at = self._context.now()

    async def create(self, table: Table) -> None:
        """Store a new table."""
        async with self._lock:
            if not await self._commit(table):
                raise _contended()

    async def read(self, answer: Callable[[Table], T]) -> T:
        """Ask something of the latest stored revision."""
        async with self._lock:
            table = await self._current()
            if self._store.is_shared:
                table = await self._newer() or table
            return answer(table)

    async def change(self, change: Change) -> None:
        """Apply a change, store the result, and then tell the listener."""
        await self.change_and_read(change, _nothing)

    async def change_and_read(self, change: Change, answer: Callable[[Snapshot], T]) -> T:
        """Make a change, and ask something of the revision that it stored."""
        # Once begun, this must finish even if the caller leaves, or a stored move would go untold.
        return await asyncio.shield(self._change(change, answer))

    async def keep_up(self) -> None:
        """Store what the mere passing of time has changed, such as who is present."""
        await self.change(_nothing)

    async def catch_up(self) -> None:
        """Tell the listener of what other processes have stored."""
        await self.read(_nothing)

    async def take_over(self) -> None:
        """Make the table's actions this process's, because they are overdue."""
        async with self._lock:
            table = await self._newer() or await self._current()
            self._tell(table, next_action(table))

    async def report_trouble(self, error: Exception) -> None:
        """Tell the players, from memory, that a turn is stuck. The next revision clears it."""
        async with self._lock:
            if self._last is None or self._troubled_revision == self._revision:
                return
            log.warning("A turn at table %s is put off: %s", self.id, error)
            self._troubled_revision = self._revision
            table = self._table or restore_table(self._body, self._last)
            table.trouble = "storage"
            self._listener(self, Snapshot(table), False)

    async def _change(self, change: Change, answer: Callable[[Snapshot], T]) -> T:
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if stored := await self._try(await self._current(), change):
                    return answer(stored)
            raise _contended()

    async def _try(self, table: Table, change: Change) -> Snapshot | None:
        """One attempt at a change. None if the copy turns out to be out of date."""
        if rewinding.is_ahead_of_clock(table):
            rewinding.rewind(table)
            await self._commit(table)
            return None
        try:
            change(table)
        except KortbordError:
            if self._store.is_shared and await self._newer():
                return None
            raise
        except BaseException:
            self._table = None
            raise
        return await self._commit(table)

    async def _commit(self, table: Table) -> Snapshot | None:
        """Settle and store a changed table. None if another process came first."""
        # Until the write is known to have succeeded, the copy in memory is not to be trusted.
        self._table = None
        is_news = table.document.version != self._told_version
        if is_news or presence.is_report_due(table, self.sockets):
            presence.report(table, self.sockets)
        settle(table)
        body = dump(table.document)
        if body == self._body:
            self._table = table
            return None if self._store.is_shared and await self._newer() else Snapshot(table)
        action = next_action(table)
        parts = {number: dump(deal) for number, deal in table.unsaved_deals.items()}
        revision, wake_at = self._revision + 1, action.at if action else None
        if not await self._store.save(
            self.id, body, revision=revision, wake_at=wake_at, parts=parts
        ):
            return None
        table.unsaved_deals, table.trouble = {}, None
        self._table, self._last, self._revision, self._body = table, table, revision, body
        return self._tell(table, action)

    async def _current(self) -> Table:
        return self._table or await self._load()

    async def _newer(self) -> Table | None:
        """The stored table, if it is ahead of the copy."""
        is_ahead = await self._store.revision(self.id) != self._revision
        return await self._load() if is_ahead else None

    async def _load(self) -> Table:
        earlier, self._table = self._table, None
        try:
            revision, table = await load_table(self._store, self.id, self._context, earlier)
        except Damaged as damage:
            if self.id not in self._set_aside:
                log.error("Table %s is damaged, and is set aside: %r", self.id, damage.__cause__)
            self._set_aside.add(self.id)
            raise
        self._set_aside.discard(self.id)
        self._last, self._revision, self._body = table, revision, dump(table.document)
        table.trouble = "storage" if revision == self._troubled_revision else None
        if table.deal is None and table.is_match_on:
            # The stored deal no longer replays, and settling deals anew.
            return table if await self._commit(table) else await self._load()
        self._table = table
        self._tell(table, None if self._store.is_shared else next_action(table))
        return table

    def _tell(self, table: Table, action: ScheduledAction | None) -> Snapshot:
        if action != self.scheduled:
            self.scheduled = action
            self.plan_changed.set()
        is_news = table.document.version != self._told_version
        is_new_move = table.document.last_move_version > self._told_version
        self._told_version = table.document.version
        snapshot = Snapshot(table, is_new_move=is_new_move)
        self._listener(self, snapshot, is_news)
        return snapshot


def _nothing(_: object) -> None:
    pass


def _contended() -> Busy:
    return Busy("table_busy", Text("Too much is happening at this table. Try again."))
