"""Conditional writes, committed in groups."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Engine, bindparam, update
from sqlalchemy.dialects import postgresql, sqlite

from kortbord.storage.schema import documents, parts

_CREATE = {
    "sqlite": sqlite.insert(documents).on_conflict_do_nothing(),
    "postgresql": postgresql.insert(documents)
    .on_conflict_do_nothing()
    .execution_options(preserve_rowcount=True),
}
_PUT_PART = {
    name: insert.on_conflict_do_update(
        index_elements=parts.primary_key, set_={"body": insert.excluded.body}
    )
    for name, insert in (("sqlite", sqlite.insert(parts)), ("postgresql", postgresql.insert(parts)))
}
_REPLACE = update(documents).where(
    documents.c.kind == bindparam("old_kind"),
    documents.c.key == bindparam("old_key"),
    documents.c.revision == bindparam("old_revision"),
)
# SQLAlchemy would compile a list of values anew for each group.
_REPLACE_TOGETHER = """
    UPDATE documents SET (revision, body, wake_at, saved_at) = (column3, column4, column5, ?)
    FROM (VALUES {rows}) WHERE (kind, key, revision) = (column1, column2, column3 - 1)
"""
_HAS_UPDATE_FROM = sqlite3.sqlite_version_info >= (3, 33)
_MOST_TOGETHER = 32
"""The driver caches a statement of each length, and with it the bodies that it last wrote."""
_GATHER_SECONDS, _LONGEST_GATHER_SECONDS = 0.003, 0.012
"""Each write beyond a group's first puts the next commit off by this much, up to the limit."""


@dataclass(frozen=True, slots=True)
class Write:
    """One revision of a document, to be stored only on top of the one before it."""

    kind: str
    key: str
    revision: int
    body: str
    wake_at: float | None
    parts: Mapping[int, str]

    def apply(self, connection: Connection) -> bool:
        """Write within the connection's transaction. False if another writer came first."""
        if not self._write_document(connection):
            return False
        self.write_parts(connection)
        return True

    def write_parts(self, connection: Connection) -> None:
        for number, body in self.parts.items():
            row = {"kind": self.kind, "key": self.key, "number": number, "body": body}
            connection.execute(_PUT_PART[connection.dialect.name], row)

    def _write_document(self, connection: Connection) -> bool:
        row = {
            "revision": self.revision,
            "saved_at": time.time(),
            "wake_at": self.wake_at,
            "body": self.body,
        }
        if self.revision == 1:
            row |= {"kind": self.kind, "key": self.key}
            return connection.execute(_CREATE[connection.dialect.name], row).rowcount == 1
        row |= {"old_kind": self.kind, "old_key": self.key, "old_revision": self.revision - 1}
        return connection.execute(_REPLACE, row).rowcount == 1


def commit_together(engine: Engine, writes: Sequence[Write]) -> list[bool] | None:
    """Commit with few statements, since after each this thread has to win back the GIL.

    Returns None, having stored nothing, if a revision is out of date, or on PostgreSQL, where one
    statement would lock its rows in no certain order.
    """
    if engine.dialect.name != "sqlite" or not _HAS_UPDATE_FROM:
        return None
    revised = [write for write in writes if write.revision > 1]
    with engine.begin() as connection:
        for start in range(0, len(revised), _MOST_TOGETHER):
            if not _replace_all(connection, revised[start : start + _MOST_TOGETHER]):
                connection.rollback()
                return None
        for write in revised:
            write.write_parts(connection)
        return [write.revision > 1 or write.apply(connection) for write in writes]


def _replace_all(connection: Connection, writes: Sequence[Write]) -> bool:
    statement = _REPLACE_TOGETHER.format(rows=", ".join(["(?, ?, ?, ?, ?)"] * len(writes)))
    values = [value for w in writes for value in (w.kind, w.key, w.revision, w.body, w.wake_at)]
    return connection.exec_driver_sql(statement, (time.time(), *values)).rowcount == len(writes)


class WriteQueue:
    """Writes that arrive during one commit share the next.

    A busy server thus waits for the disk once for many moves, and a locked database refuses
    all who are waiting at once instead of one after the other. Since a commit costs as much
    CPU as a move, they are spaced further apart the larger their groups are.
    """

    def __init__(self, commit: Callable[[Sequence[Write]], Awaitable[list[bool]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def submit(self, write: Write) -> bool:
        """The write's outcome, once it is durable. Cancelling the wait does not withdraw it."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, outcome))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await outcome

    async def drain(self) -> None:
        """Wait until every submitted write has its outcome."""
        if self._committing:
            await self._committing

    async def _commit_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            began = time.monotonic()
            # Every process locks rows in the same order, so two groups cannot deadlock.
            group.sort(key=lambda entry: (entry[0].kind, entry[0].key))
            try:
                results = await self._commit([write for write, _ in group])
            except Exception as error:
                for _, outcome in group:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
            else:
                for (_, outcome), is_stored in zip(group, results, strict=True):
                    if not outcome.cancelled():
                        outcome.set_result(is_stored)
            gather = min(_GATHER_SECONDS * (len(group) - 1), _LONGEST_GATHER_SECONDS)
            if (left := began + gather - time.monotonic()) > 0:
                await asyncio.sleep(left)
