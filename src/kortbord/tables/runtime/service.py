"""All the tables of one server process."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Self

from kortbord.core.errors import KortbordError
from kortbord.games import rules_from_dict
from kortbord.match.report import MatchReport
from kortbord.store import DocumentStore
from kortbord.tables.model.documents import TableDocument
from kortbord.tables.model.history import TableHistory
from kortbord.tables.model.people import presence, seats
from kortbord.tables.model.people.tokens import new_table_id
from kortbord.tables.model.play.pacing import Pacing
from kortbord.tables.model.table import Context, Table
from kortbord.tables.runtime.clock import Clock, SystemClock
from kortbord.tables.runtime.live import LiveTable
from kortbord.tables.runtime.scheduler import Scheduler
from kortbord.tables.runtime.thinking import Thinkers
from kortbord.tables.views.matches import report_matches
from kortbord.tables.views.snapshot import Snapshot

log = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
OVERDUE_AFTER = 3.0
"""How late an action must be before its process is taken for dead."""
_SWEEP_BATCH = 100
"""How many tables a sweep looks at before it lets moves through."""
_SWEEP_SHARE, _LONGEST_STRIDE = 500, 10
"""A busy server looks at every few tables in each sweep, and so at each table every few seconds."""
_CROWD = 16


class Tables:
    """Opens tables on demand and lets idle ones go. Use it as an async context manager.

    `publish(snapshot, is_news)` is called after each stored change, here or in another process.
    Without `is_news` the version is the same, and only such things as presence have changed.
    `on_progress(club, table_id)` is called when the `reports` of a club's table may have changed.
    """

    def __init__(
        self,
        store: DocumentStore,
        thinkers: Thinkers,
        publish: Callable[[Snapshot, bool], None],
        pacing: Pacing,
        clock: Clock | None = None,
    ) -> None:
        self.store = store
        self.thinkers = thinkers
        self.on_progress: Callable[[str, str], None] = lambda club, table_id: None
        self.set_aside: set[str] = set()
        """Damaged tables. Each is named once, left as stored, and tried again on request."""
        self._publish = publish
        self._clock = clock or SystemClock()
        self._context = Context(self._clock.now, pacing, secrets.token_hex(6))
        self._scheduler = Scheduler(self._clock, thinkers)
        self._live: dict[str, LiveTable] = {}
        self._sweeps = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    async def __aenter__(self) -> Self:
        self.store.on_change(self._hear_of_change)
        self._in_background(self._sweep_until_closed())
        return self

    async def __aexit__(self, *error: object) -> None:
        self._closing.set()
        await self._scheduler.close()
        await asyncio.gather(*self._tasks)

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._live)

    def count_sockets(self) -> int:
        return sum(live.sockets.total() for live in self._live.values())

    def get(self, table_id: str) -> LiveTable:
        """The table with this id. If there is none, using it raises `NotFound`."""
        live = self._live.get(table_id)
        if live is None:
            live = LiveTable(table_id, self.store, self._context, self._on_revision, self.set_aside)
        live.touch()
        return self._live.setdefault(table_id, live)

    async def create(self, document: TableDocument) -> tuple[str, int]:
        """Store a newly laid table. Returns its id and the host's seat."""
        history = TableHistory(rules_from_dict(document.rules), document)
        table = Table(new_table_id(), document, history, self._context)
        host = table.host
        presence.note(table, table.seats[host].keys[0])
        document.timing.moved_at = table.now()
        table.advance_seating()
        await self.get(table.id).create(table)
        return table.id, host

    async def reports(self, table_id: str) -> list[MatchReport]:
        return await self.get(table_id).read(report_matches)

    @asynccontextmanager
    async def visit(self, table_id: str, key: str | None) -> AsyncIterator[LiveTable]:
        """Count someone as present for a while. Arriving ends a stand-in at their seat."""
        live = self.get(table_id)
        await live.read(lambda table: table.admit(key))
        live.sockets[key] += 1
        try:
            if not _is_lost_in_crowd(live, key):
                await _attempt(live.change(lambda table: seats.arrive(table, key)))
            yield live
        finally:
            if not _is_lost_in_crowd(live, key):
                self._in_background(live.keep_up())
            live.sockets -= Counter([key])
            live.touch()

    def note_reader(self, table: Table, key: str | None) -> None:
        """Count someone who polls the state as being there, as if they had done something."""
        if presence.is_note_due(table, key):
            self._in_background(self.get(table.id).change(lambda now: presence.note(now, key)))

    async def sweep(self) -> None:
        """Take over overdue actions, renew presence, and let idle tables leave memory."""
        self._sweeps += 1
        stride = min(1 + len(self._live) // _SWEEP_SHARE, _LONGEST_STRIDE)
        share = list(self._live.values())[self._sweeps % stride :: stride]
        for count, live in enumerate(share, start=1):
            if count % _SWEEP_BATCH == 0:
                await asyncio.sleep(0)
            if live.needs_upkeep:
                self._in_background(live.keep_up())
            elif live.is_idle and not self._scheduler.is_attending(live):
                del self._live[live.id]
        for table_id in await self.store.due(self._clock.now() - OVERDUE_AFTER):
            if table_id in self.set_aside:
                continue
            live = self.get(table_id)
            if not self._scheduler.is_attending(live):
                await _attempt(live.take_over())

    async def _sweep_until_closed(self) -> None:
        while not self._closing.is_set():
            await _attempt(self.sweep())
            await self._clock.wait(self._clock.now() + SWEEP_EVERY, self._closing)

    def _on_revision(self, live: LiveTable, snapshot: Snapshot, is_news: bool) -> None:
        if not self._closing.is_set():
            self._scheduler.attend(live)
        self._publish(snapshot, is_news)
        club = snapshot.table.document.club
        if is_news and club and (progress := _progress(snapshot.table)) != live.progress:
            live.progress = progress
            self.on_progress(club, live.id)

    def _hear_of_change(self, table_id: str | None) -> None:
        changed = self._live.values() if table_id is None else [self._live.get(table_id)]
        for live in changed:
            if live is not None and (live.sockets or live.scheduled):
                self._in_background(live.catch_up())

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(_attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _is_lost_in_crowd(live: LiveTable, key: str | None) -> bool:
    """Whether a spectator's coming or going waits for the sweep, to be told with the others'."""
    return key is None and live.sockets[None] > _CROWD


def _progress(table: Table) -> object:
    """All that a table's reports depend on."""
    document = table.document
    match = table.match.number, document.deal is None, document.is_ended
    return document.club, document.finished_deals, match, table.sitters()


async def _attempt(work: Awaitable[None]) -> None:
    """Do something that a later sweep will try again, so that its failure need only be logged."""
    try:
        await work
    except KortbordError as error:
        log.debug("Table upkeep is put off: %s", error)  # an outage would repeat this every second
    except Exception:
        log.exception("Table upkeep failed")
