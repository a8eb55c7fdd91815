"""The open database, as the server uses it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kortbord.storage.database import Database
from kortbord.storage.documents import Documents
from kortbord.storage.engines import open_engine, parse_address


class Store:
    """Documents of every kind."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def documents(self, kind: str) -> Documents:
        """The documents of one kind, such as "table"."""
        return Documents(self._database, kind)


@asynccontextmanager
async def open_store(address: str) -> AsyncIterator[Store]:
    """Open the database, creating or migrating it first. Raises `BadDatabase`."""
    database = Database(await asyncio.to_thread(open_engine, parse_address(address)))
    try:
        yield Store(database)
    finally:
        await database.close()
