"""Carries a page's requests and sockets to the routes, as an ASGI server would."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope

from kortbord.web.guards.bodies import read_body
from kortbord.web.refusals import Refusal

log = logging.getLogger(__name__)

Headers = Iterable[Sequence[str]]
_CLOSED_ABNORMALLY = 1006


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Socket:
    """The page's end of a live socket."""

    def __init__(self) -> None:
        self.events: asyncio.Queue[Message] = asyncio.Queue()
        self.events.put_nowait({"type": "websocket.connect"})

    def send(self, text: str) -> None:
        self.events.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self.events.put_nowait({"type": "websocket.disconnect", "code": 1000})


class Transport:
    """A `target` is a path with its query. There are no cookies."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets: set[asyncio.Task[None]] = set()

    async def request(self, method: str, target: str, headers: Headers, body: bytes) -> Answer:
        scope = self._scope("http", target, headers) | {"method": method}
        start, *chunks = await self._exchange(scope, bytes(body))
        answered = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        return Answer(start["status"], answered, b"".join(c.get("body", b"") for c in chunks))

    def connect(
        self,
        target: str,
        headers: Headers,
        protocols: Iterable[str],
        on_event: Callable[[str | int], object],
    ) -> Socket:
        """`on_event` gets each text, and last the code with which the socket closed."""
        socket = Socket()
        scope = self._scope("websocket", target, headers) | {"subprotocols": list(protocols)}
        task = asyncio.create_task(self._converse(scope, socket, on_event))
        self._sockets.add(task)
        task.add_done_callback(self._sockets.discard)
        return socket

    async def _exchange(self, scope: Scope, body: bytes) -> list[Message]:
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        request = Request(scope, _receiving(body))
        try:
            await read_body(request)
            await self._app(scope, _receiving(body), send)
        except Refusal as refusal:
            await refusal.to_response(request)(scope, _receiving(body), send)
        except Exception:  # Starlette has answered it with a 500
            log.exception("%s failed", scope["path"])
        return sent

    async def _converse(
        self, scope: Scope, socket: Socket, on_event: Callable[[str | int], object]
    ) -> None:
        code = _CLOSED_ABNORMALLY

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                on_event(message["text"])
            elif message["type"] == "websocket.close":
                code = message["code"]

        try:
            await self._app(scope, socket.events.get, send)
        finally:
            on_event(code)

    def _scope(self, kind: str, target: str, headers: Headers) -> dict[str, object]:
        path, _, query = target.partition("?")
        return {
            "type": kind,
            "app": self._app,
            "scheme": "https" if kind == "http" else "wss",
            "server": ("localhost", 443),
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
        }


def _receiving(body: bytes) -> Receive:
    events: asyncio.Queue[Message] = asyncio.Queue()
    events.put_nowait({"type": "http.request", "body": body})
    return events.get
