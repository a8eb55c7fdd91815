"""Sends each change to the sockets that watch it, without ever waiting for one of them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

BACKLOG = 16
"""Messages kept for a slow client. Each is a whole state, so dropping the oldest loses nothing."""


class _Outbox:
    """Runs the sockets' sends in turn in one task, since a task for each costs more than its send.

    A send seldom has to wait. When one does, a new task takes over those behind it.
    """

    def __init__(self) -> None:
        self._sends: deque[Callable[[], Awaitable[None]]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, send: Callable[[], Awaitable[None]]) -> None:
        self._sends.append(send)
        if len(self._sends) == 1:
            self._start_task()

    def _start_task(self) -> None:
        if self._sends:
            task = asyncio.create_task(self._run())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run(self) -> None:
        asyncio.get_running_loop().call_soon(self._start_task)  # runs once this task waits or ends
        while self._sends:
            await self._sends.popleft()()


class _Watcher:
    """One socket and what it has yet to be sent.

    A server holds thousands, nearly all with nothing to send, so an idle one keeps no task and no
    copy of its last message.
    """

    def __init__(self, websocket: WebSocket, viewer: Hashable, outbox: _Outbox) -> None:
        self.viewer = viewer
        self._websocket = websocket
        self._outbox = outbox
        self._backlog: list[tuple[int, str]] = []
        self._needs_waking = False
        self._is_pinged = False
        self._last_revision = -1
        self._last_hash = 0

    def start(self, revision: int, message: str) -> None:
        """Send this message ahead of those offered so far."""
        self._backlog.insert(0, (revision, message))
        self._needs_waking = True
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
        self._backlog.clear()
        self._is_pinged = False

    def _wake(self) -> None:
        if self._needs_waking:
            self._needs_waking = False
            self._outbox.add(self._send_all)

    async def _send_all(self) -> None:
        # A closed socket raises one of these, and `listen` is then about to return.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (message := self._next_message()) is not None:
                await self._websocket.send_text(message)
            self._needs_waking = True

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
        self._outbox = _Outbox()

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
        watcher = _Watcher(websocket, viewer, self._outbox)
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
