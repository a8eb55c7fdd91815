"""What tables, pads and clubs need from a database."""

from collections.abc import Callable, Mapping
from typing import Protocol

from kortbord.core.errors import KortbordError


class StorageUnavailable(KortbordError):
    """The database failed this time. The same call may succeed later."""


class DocumentStore(Protocol):
    """Durable JSON documents of one kind by key, each with numbered parts for its history."""

    @property
    def is_shared(self) -> bool:
        """Whether other processes write here too, so that a copy in memory can be out of date."""

    async def load(self, key: str) -> tuple[int, str] | None:
        """The revision and the document, if there is one."""

    async def revision(self, key: str) -> int | None:
        """The revision alone."""

    async def load_parts(self, key: str) -> list[str]:
        """All the parts, in order."""

    async def save(
        self,
        key: str,
        body: str,
        *,
        revision: int,
        wake_at: float | None = None,
        parts: Mapping[int, str] | None = None,
    ) -> bool:
        """Store all of it on top of the revision before. False if another writer came first."""

    async def due(self, now: float) -> list[str]:
        """The keys whose `wake_at` has come."""

    def on_change(self, callback: Callable[[str | None], None]) -> None:
        """Call back with each key that another process saves, or None if any may have changed."""


class Storage(Protocol):
    """Documents of every kind."""

    def documents(self, kind: str) -> DocumentStore:
        """The documents of one kind, such as "table"."""
