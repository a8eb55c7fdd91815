"""Word of changed documents between processes, by PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import logging
import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import closing

from sqlalchemy import Connection, Engine, text

from kortbord.storage.errors import cause_of
from kortbord.storage.writes import Write

logger = logging.getLogger(__name__)

_CHANNEL = "kortbord"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', notice) FROM unnest(CAST(:all AS text[])) notice")
_PAUSE_SECONDS = 0.25

OnChange = Callable[[str | None], None]


class Notices:
    """Announces this process's writes and hears the others'. A notice names a key, no more."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sender = secrets.token_hex(8)
        self._callbacks: defaultdict[str, list[OnChange]] = defaultdict(list)
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        self._listener = threading.Thread(target=self._keep_listening, name="notices", daemon=True)
        self._listener.start()

    def subscribe(self, kind: str, callback: OnChange) -> None:
        """Call back on the event loop with each changed key, or None after a gap in hearing."""
        self._callbacks[kind].append(callback)

    def announce(self, connection: Connection, writes: Iterable[Write]) -> None:
        """Tell the other processes, if and when the connection's transaction commits."""
        notices = [f"{self._sender} {write.kind} {write.key}" for write in writes]
        connection.execute(_NOTIFY, {"all": notices})

    async def close(self) -> None:
        """Stop listening."""
        self._stopping.set()
        await asyncio.to_thread(self._listener.join)

    def _keep_listening(self) -> None:
        is_reported = False
        while not self._stopping.is_set():
            try:
                with closing(self._engine.connect()) as connection:
                    is_reported = False
                    self._listen(connection)
            except Exception as error:  # whatever it was, a deaf server must try again
                if not is_reported:
                    logger.warning("Lost word from the other servers: %s", cause_of(error))
                is_reported = True
                self._stopping.wait(_PAUSE_SECONDS)

    def _listen(self, connection: Connection) -> None:
        driver = connection.connection.driver_connection
        assert driver is not None
        try:
            driver.autocommit = True
            driver.execute(f"LISTEN {_CHANNEL}")
            self._loop.call_soon_threadsafe(self._report_gap)
            while not self._stopping.is_set():
                for notice in driver.notifies(timeout=_PAUSE_SECONDS):
                    self._loop.call_soon_threadsafe(self._deliver, notice.payload)
        finally:
            connection.invalidate()  # a listening connection must not go back to the pool

    def _deliver(self, notice: str) -> None:
        sender, kind, key = notice.split(" ")
        if sender != self._sender:
            for callback in self._callbacks[kind]:
                callback(key)

    def _report_gap(self) -> None:
        for callbacks in self._callbacks.values():
            for callback in callbacks:
                callback(None)
