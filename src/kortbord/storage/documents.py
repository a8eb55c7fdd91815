"""All the stored documents of one kind."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, select

from kortbord.storage.database import Database
from kortbord.storage.notices import OnChange
from kortbord.storage.schema import KEY_LENGTH, documents, parts
from kortbord.storage.writes import Write

_KEY = re.compile(rf"[!-~]{{1,{KEY_LENGTH}}}")

_OF_KIND = documents.c.kind == bindparam("kind")
_REVISION = select(documents.c.revision).where(_OF_KIND, documents.c.key == bindparam("key"))
_DOCUMENT = _REVISION.add_columns(documents.c.body)
_DUE = (
    select(documents.c.key)
    .where(_OF_KIND, documents.c.wake_at <= bindparam("now"))
    .order_by(documents.c.wake_at)
)
_PARTS = (
    select(parts.c.body)
    .where(parts.c.kind == bindparam("kind"), parts.c.key == bindparam("key"))
    .order_by(parts.c.number)
)


class Stored(NamedTuple):
    """A document as it was last saved."""

    revision: int
    body: str


class Documents:
    """JSON texts by key. Any call may raise `StorageUnavailable`.

    A document can have numbered parts, such as a table's finished deals. They are written once
    and read on demand, so the cost of saving does not grow with a document's history.
    """

    def __init__(self, database: Database, kind: str) -> None:
        self._database = database
        self._kind = kind

    @property
    def is_shared(self) -> bool:
        """Whether other processes write here too, so that a copy in memory can be out of date."""
        return self._database.notices is not None

    async def load(self, key: str) -> Stored | None:
        """The document, if there is one."""
        rows = await self._look_up(_DOCUMENT, key)
        return Stored(*rows[0]) if rows else None

    async def revision(self, key: str) -> int | None:
        """The document's revision, without the cost of reading its body."""
        rows = await self._look_up(_REVISION, key)
        return rows[0].revision if rows else None

    async def load_parts(self, key: str) -> list[str]:
        """All the document's parts, in order."""
        return [row.body for row in await self._look_up(_PARTS, key)]

    async def save(
        self,
        key: str,
        body: str,
        *,
        revision: int,
        wake_at: float | None = None,
        parts: Mapping[int, str] | None = None,
    ) -> bool:
        """Store `body` and `parts` as `revision`, if the stored one is the one before.

        Revision 1 creates the document. True means durable; False means that another writer
        came first and nothing changed. From the Unix time `wake_at`, `due` lists the key.
        """
        parts = parts or {}
        # Checked here, since a write that the database rejects would fail its whole group.
        if not _KEY.fullmatch(key):
            raise ValueError(f"not a document key: {key!r}")
        if any(b"\0" in text.encode() for text in (body, *parts.values())):
            raise ValueError("a document must be JSON text")
        return await self._database.write(Write(self._kind, key, revision, body, wake_at, parts))

    async def due(self, now: float) -> list[str]:
        """The keys whose `wake_at` has come, the longest overdue first."""
        rows = await self._database.read(_DUE, {"kind": self._kind, "now": now})
        return [row.key for row in rows]

    def on_change(self, callback: OnChange) -> None:
        """Call back with each key that another process saves, or None if any may have changed."""
        if self._database.notices:
            self._database.notices.subscribe(self._kind, callback)

    async def _look_up(self, query: Executable, key: str) -> Sequence[Any]:
        if not _KEY.fullmatch(key):  # keys come from links, and links get mangled
            return ()
        return await self._database.read(query, {"kind": self._kind, "key": key})
