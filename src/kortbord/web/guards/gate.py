"""The middleware that every request and socket passes on its way to a route."""

from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from kortbord.web.guards.bodies import read_body, replaying
from kortbord.web.guards.limits import Limits
from kortbord.web.guards.security import is_own_origin, protect
from kortbord.web.refusals import Refusal


class Gate:
    """Applies the limits and the origin check, and protects and compresses the answers."""

    def __init__(self, app: ASGIApp, limits: Limits, public_url: str | None) -> None:
        self._app = app
        self._compressing_app = GZipMiddleware(app, compresslevel=5)
        self._limits = limits
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._pass_request(scope, receive, _protecting(scope, send))
        elif scope["type"] == "websocket":
            await self._pass_socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _pass_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            self._limits.count_request(request)
            body = await read_body(request)
        except Refusal as refusal:
            await refusal.to_response(request)(scope, receive, send)
        except ClientDisconnect:
            pass
        else:
            # A move's answer is small, and not worth the time it takes to compress.
            app = self._compressing_app if request.method == "GET" else self._app
            await app(scope, replaying(body, receive), send)

    async def _pass_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        websocket = WebSocket(scope, receive, send)
        if not is_own_origin(websocket, self._public_url):
            await websocket.close()  # before accepting, this answers 403
            return
        try:
            self._limits.count_request(websocket)
            with self._limits.counting_socket(websocket):
                await self._app(scope, receive, send)
        except Refusal as refusal:
            await refusal.close(websocket)


def _protecting(scope: Scope, send: Send) -> Send:
    async def send_protected(message: Message) -> None:
        if message["type"] == "http.response.start":
            protect(MutableHeaders(scope=message), is_https=scope["scheme"] == "https")
        await send(message)

    return send_protected
