"""What tables need from a database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class StoredTable:
    """One revision of a table. `due_at` is when a bot or a timer next acts there, if ever."""

    id: str
    revision: int
    document: str
    due_at: float | None
    updated_at: float


@dataclass(frozen=True, slots=True)
class StoredDeal:
    """A finished deal. It is written once, so that later moves need not carry it."""

    match: int
    number: int
    document: str


class TableStore(Protocol):
    """Durable tables, shared by any number of processes. Times are Unix seconds."""

    async def create(self, table: StoredTable) -> None:
        """Store a new table."""

    async def load(self, table_id: str, newer_than: int = -1) -> StoredTable | None:
        """The table, or None if it is missing or its revision is not above `newer_than`."""

    async def save(self, table: StoredTable, finished: Sequence[StoredDeal] = ()) -> bool:
        """Replace the revision just before this one and add the deals, all or nothing.

        False means that another writer came first.
        """

    async def deals(self, table_id: str, match: int, number: int | None = None) -> list[StoredDeal]:
        """The finished deals of one match in order, or only the one with that number."""

    async def overdue(self, before: float) -> list[str]:
        """The tables whose `due_at` is earlier than `before`."""
