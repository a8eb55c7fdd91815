"""A blocking engine behind an interface that never blocks the event loop."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

from sqlalchemy import Engine, Executable, StaticPool

from kortbord.storage.errors import failing_as_unavailable
from kortbord.storage.notices import Notices
from kortbord.storage.threads import Threads
from kortbord.storage.writes import Write, WriteQueue, commit_together

_READERS = 3
POSTGRES_PATIENCE_SECONDS = 5


class Database:
    """Reads and writes on threads of their own, so that a waiting write holds up no read."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.notices = Notices(engine) if engine.dialect.name == "postgresql" else None
        patience = POSTGRES_PATIENCE_SECONDS if self.notices else None
        self._writer = Threads(1, "database-writer", patience)
        has_one_connection = isinstance(engine.pool, StaticPool)
        self._readers = (
            self._writer if has_one_connection else Threads(_READERS, "database-reader", patience)
        )
        self._writes = WriteQueue(self._commit)

    async def read(self, query: Executable, values: Mapping[str, object]) -> Sequence[Any]:
        """The query's rows."""

        def fetch() -> Sequence[Any]:
            with failing_as_unavailable(), self._engine.connect() as connection:
                return connection.execute(query, values).all()

        return await self._readers.run(fetch)

    async def write(self, write: Write) -> bool:
        """True once the write is durable, False if it lost a race."""
        return await self._writes.submit(write)

    async def close(self) -> None:
        """Finish the pending writes and hang up."""
        await self._writes.drain()
        if self.notices:
            await self.notices.close()
        self._writer.close()
        self._readers.close()
        self._engine.dispose()

    async def _commit(self, writes: Sequence[Write]) -> list[bool]:
        def transact() -> list[bool]:
            with failing_as_unavailable():
                return commit_together(self._engine, writes) or self._commit_in_turn(writes)

        return await self._writer.run(transact)

    def _commit_in_turn(self, writes: Sequence[Write]) -> list[bool]:
        with self._engine.begin() as connection:
            results = [write.apply(connection) for write in writes]
            if self.notices:
                self.notices.announce(connection, compress(writes, results))
            return results
