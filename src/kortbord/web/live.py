"""Sends each change to the sockets that watch it, without ever waiting for one of them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

BACKLOG = 16
"""Messages kept for a slow client. Each is a whole state, so dropping the oldest loses nothing."""


class _Watcher:
    """One socket and what it has yet to be sent."""

    def __init__(self, websocket: WebSocket, viewer: Hashable) -> None:
        self.viewer = viewer
        self._websocket = websocket
        self._backlog: deque[tuple[int, str]] = deque(maxlen=BACKLOG)
        self._is_pinged = False
        self._has_news = asyncio.Event()

    def offer(self, revision: int, message: str) -> None:
        self._backlog.append((revision, message))
        self._has_news.set()

    async def listen(self) -> None:
        """Return when the client leaves."""
        while (event := await self._websocket.receive())["type"] == "websocket.receive":
            if event.get("text") == "ping":
                self._is_pinged = True
                self._has_news.set()

    async def talk(self, last_revision: int, last_message: str) -> None:
        """Send this message, and from then on whatever is offered and is news."""
        send = self._websocket.send_text
        # A closed socket raises one of these, and `listen` then ends the conversation.
        with suppress(WebSocketDisconnect, RuntimeError):
            await send(last_message)
            while await self._has_news.wait():
                self._has_news.clear()
                while self._backlog:
                    revision, message = self._backlog.popleft()
                    if revision >= last_revision and message != last_message:
                        last_revision, last_message = revision, message
                        await send(message)
                if self._is_pinged:
                    self._is_pinged = False
                    await send("pong")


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
            talking = asyncio.create_task(watcher.talk(*await current()))
            try:
                await watcher.listen()
            finally:
                talking.cancel()
        finally:
            self._watchers[topic].remove(watcher)
            if not self._watchers[topic]:
                del self._watchers[topic]

    def publish(self, topic: str, revision: int, render: Callable[[Any], str]) -> None:
        """Queue `render(viewer)` for the topic's sockets, rendering once for each viewer."""
        messages = {viewer: render(viewer) for viewer in self.viewers(topic)}
        for watcher in self._watchers.get(topic, ()):
            watcher.offer(revision, messages[watcher.viewer])

    def viewers(self, topic: str) -> set[Any]:
        """Who is watching the topic through this process."""
        return {watcher.viewer for watcher in self._watchers.get(topic, ())}

    def topics(self) -> list[str]:
        """The topics that someone is watching."""
        return list(self._watchers)
