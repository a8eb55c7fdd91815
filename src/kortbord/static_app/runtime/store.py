"""Documents in the browser's IndexedDB, through ``static/js/static-app/database.js``."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from kortbord.core.text import Text
from kortbord.store import StorageUnavailable

Database = Callable[[str], Awaitable[str]]
"""Takes the JSON of a function's name and arguments, and gives that of `result` or `failure`."""

FULL = Text("This device has no room left to save the game. Free some space and try again.")
REFUSED = Text(
    "This browser does not let Kortbord save anything. Allow site data, or leave private browsing."
)


class BrowserStorage:
    def __init__(self, database: Database) -> None:
        self._database = database

    def documents(self, kind: str) -> "BrowserDocuments":
        return BrowserDocuments(self._database, kind)


class BrowserDocuments:
    """A `DocumentStore`. One tab runs the app at a time, and a stale one's writes are refused."""

    is_shared = False

    def __init__(self, database: Database, kind: str) -> None:
        self._database = database
        self._kind = kind

    async def load(self, key: str) -> tuple[int, str] | None:
        stored = await self._call("load", key)
        return (stored["revision"], stored["body"]) if stored else None

    async def revision(self, key: str) -> int | None:
        stored = await self.load(key)
        return stored[0] if stored else None

    async def load_parts(self, key: str) -> list[str]:
        return [part["body"] for part in await self._call("loadParts", key)]

    async def save(
        self,
        key: str,
        body: str,
        *,
        revision: int,
        wake_at: float | None = None,
        parts: Mapping[int, str] | None = None,
    ) -> bool:
        document = {"revision": revision, "body": body, "wakeAt": wake_at}
        return bool(await self._call("save", key, document, list((parts or {}).items())))

    async def due(self, now: float) -> list[str]:
        return list(await self._call("due", now))

    def on_change(self, callback: Callable[[str | None], None]) -> None:
        pass

    async def _call(self, function: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(json.dumps([function, self._kind, *arguments])))
        if failure := answer.get("failure"):
            raise StorageUnavailable("storage_unavailable", FULL if failure == "full" else REFUSED)
        return answer.get("result")
