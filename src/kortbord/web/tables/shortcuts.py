"""The two busiest routes once more, to be tried before all the others.

Finding a route among nested routers and solving its dependencies costs more than playing the move,
and an open socket keeps a frame in memory for each router that it came through.
"""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.routing import WebSocketRoute

from kortbord.web.tables.bodies import MoveBody
from kortbord.web.tables.caller import TABLE, Caller
from kortbord.web.tables.playing import play_move
from kortbord.web.tables.socket import follow_table


class _MoveRoute(APIRoute):
    """Reads an ordinary move by itself, and leaves every other request to FastAPI."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        in_general = super().get_route_handler()

        async def handle(request: Request) -> Response:
            is_json = request.headers.get("content-type") == "application/json"
            if not is_json or "seat" in request.query_params:
                return await in_general(request)
            try:
                body = MoveBody.model_validate_json(await request.body())
            except ValidationError:
                return await in_general(request)
            return await play_move(Caller.of(request, request.path_params["table"]), body)

        return handle


SHORTCUTS = [
    _MoveRoute(f"{TABLE}/moves", play_move, methods=["POST"], include_in_schema=False),
    WebSocketRoute(f"{TABLE}/live", follow_table),
]
