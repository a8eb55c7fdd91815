"""Sends each change to the sockets that watch it, without ever waiting for one of them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

BACKLOG = 16
"""Messages kept for a slow client. Each is a whole state, so dropping the oldest loses nothing."""


class _Watcher:
    """One socket and what it has yet to be sent.

    A server holds thousands, nearly all with nothing to send, so an idle one keeps no task and no
    copy of its last message.
    """

    def __init__(self, websocket: WebSocket, viewer: Hashable) -> None:
        self.viewer = viewer
        self._websocket = websocket
        self._backlog: list[tuple[int, str]] = []
        self._is_started = False
        self._is_pinged = False
        self._last_revision = -1
        self._last_hash = 0
        self._sending: asyncio.Task[None] | None = None

    def start(self, revision: int, message: str) -> None:
        """Send this message ahead of those offered so far."""
        self._backlog.insert(0, (revision, message))
        self._is_started = True
        self._wake()

    def offer(self, revision: int, message: str) -> None:
        self._backlog.append((revision, message))
        del self._backlog[:-BACKLOG]
        self._wake()

    async def listen(self) -> None:
        """Return when the client leaves."""
        while (event := await self._websocket.receive())["type"] == "websocket.receive":
            if event.get("text") == "ping":
                self._is_pinged = True
                self._wake()

    def stop(self) -> None:
        if self._sending:
            self._sending.cancel()

    def _wake(self) -> None:
        if self._is_started and self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        # A closed socket raises one of these, and `listen` is then about to return.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (message := self._next_message()) is not None:
                await self._websocket.send_text(message)
            self._sending = None

    def _next_message(self) -> str | None:
        while self._backlog:
            revision, message = self._backlog.pop(0)
            if revision >= self._last_revision and hash(message) != self._last_hash:
                self._last_revision, self._last_hash = revision, hash(message)
                return message
        is_pinged, self._is_pinged = self._is_pinged, False
        return "pong" if is_pinged else None


class Hub:
    """This process's live sockets, by topic. A viewer is whatever decides what a socket may see."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[_Watcher]] = {}

    async def stream(
        self,
        websocket: WebSocket,
        topic: str,
        current: Callable[[], Awaitable[tuple[int, str]]],
        viewer: Hashable = None,
    ) -> None:
        """Send the `current` (revision, message), then what is published, until the client leaves.

        The text "ping" is answered with "pong", since browsers cannot see the protocol's own pings.
        """
        if websocket.application_state is WebSocketState.CONNECTING:
            await websocket.accept()
        watcher = _Watcher(websocket, viewer)
        # Watching starts before the state is read, so that no change can fall between the two.
        self._watchers.setdefault(topic, set()).add(watcher)
        try:
            watcher.start(*await current())
            await watcher.listen()
        finally:
            watcher.stop()
            self._watchers[topic].remove(watcher)
            if not self._watchers[topic]:
                del self._watchers[topic]

    def publish(self, topic: str, revision: int, render: Callable[[Any], str]) -> None:
        """Queue `render(viewer)` for the topic's sockets, rendering once for each viewer."""
        messages: dict[Hashable, str] = {}
        for watcher in self._watchers.get(topic, ()):
            if watcher.viewer not in messages:
                messages[watcher.viewer] = render(watcher.viewer)
            watcher.offer(revision, messages[watcher.viewer])

    def viewers(self, topic: str) -> set[Any]:
        """Who is watching the topic through this process."""
        return {watcher.viewer for watcher in self._watchers.get(topic, ())}

    def topics(self) -> list[str]:
        """The topics that someone is watching."""
        return list(self._watchers)
