"""The two busiest routes once more, ahead of FastAPI's routing.

Finding a route among nested routers and solving its dependencies costs more than playing the move,
and an open socket keeps a frame in memory for each layer that it came through.
"""

from pydantic import ValidationError
from starlette.requests import Request
from starlette.routing import BaseRoute, Match, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from kortbord.core.errors import KortbordError
from kortbord.web.guards.bodies import replaying
from kortbord.web.refusals import as_refusal
from kortbord.web.tables.bodies import MoveBody
from kortbord.web.tables.caller import TABLE, Caller
from kortbord.web.tables.playing import play_move
from kortbord.web.tables.socket import follow_table

# These only match paths. Their endpoints are called below.
_MOVES = Route(f"{TABLE}/moves", play_move, methods=["POST"])
_LIVE = WebSocketRoute(f"{TABLE}/live", follow_table)


class Shortcuts:
    """Middleware that serves ordinary moves and tables' sockets, and passes all else on."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _enter(_MOVES, scope):
            await self._move(Request(scope, receive), send)
        elif _enter(_LIVE, scope):
            websocket = WebSocket(scope, receive, send)
            try:
                await follow_table(websocket)
            except KortbordError as error:
                await as_refusal(websocket, error).close(websocket)
        else:
            await self._app(scope, receive, send)

    async def _move(self, request: Request, send: Send) -> None:
        body = (await request.receive())["body"]  # the gate hands it on in one piece
        if (move := _ordinary_move(request, body)) is None:
            await self._app(request.scope, replaying(body, request.receive), send)
            return
        try:
            response = await play_move(Caller.of(request, request.path_params["table"]), move)
        except KortbordError as error:
            response = as_refusal(request, error).to_response(request)
        await response(request.scope, request.receive, send)


def _enter(route: BaseRoute, scope: Scope) -> bool:
    """Whether the route is meant. If so, the scope gains its path's parameters."""
    match, found = route.matches(scope)
    if match is Match.FULL:
        scope.update(found)
    return match is Match.FULL


def _ordinary_move(request: Request, body: bytes) -> MoveBody | None:
    if request.headers.get("content-type") != "application/json" or "seat" in request.query_params:
        return None
    try:
        return MoveBody.model_validate_json(body)
    except ValidationError:
        return None
