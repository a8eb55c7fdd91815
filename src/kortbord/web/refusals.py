"""Every "no" in one shape: a stable code, and a message in the asker's language."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.web.guards.security import protect
from kortbord.web.rendering import error_page, translations_of
from kortbord.web.validation import explain_fault

_SOCKET_CLOSE_BASE = 4000
_STANDARD_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}
_ROUTING_FAILURES = {
    404: ("not_found", Text("There is nothing at this address.")),
    405: ("method_not_allowed", Text("This address does not take that kind of request.")),
}
_UNREADABLE = ("bad_request", Text("The server cannot read this request."))
_CRASH = Text("Something went wrong on the server. Try again.")


class RefusalBody(BaseModel):
    """Why a request was refused."""

    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="For people, in the request's language.")


class Refusal(KortbordError):
    """An error with its HTTP status. `details` become further keys of the JSON."""

    def __init__(
        self,
        status: int,
        code: str,
        text: Text,
        *,
        details: Mapping[str, object] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code, text)
        self.status = status
        self.details = details or {}
        self.headers = {**_STANDARD_HEADERS.get(status, {}), **(headers or {})}

    def to_dict(self, connection: HTTPConnection) -> dict[str, object]:
        """The JSON for this client."""
        message = self.text.render(translations_of(connection))
        return {**self.details, "code": self.code, "message": message}

    def to_response(self, request: Request) -> Response:
        """JSON for a program, or a page for someone who followed a link."""
        is_api = request.scope["path"].startswith("/api/")
        if is_api or "text/html" not in request.headers.get("accept", ""):
            return JSONResponse(self.to_dict(request), self.status, self.headers)
        page = error_page(
            request, self.status, self.code, self.text.render(translations_of(request))
        )
        page.headers.update(self.headers)
        return page

    async def close(self, websocket: WebSocket) -> None:
        """Say why and close with 4000 + status. A browser cannot read a refused handshake."""
        with suppress(WebSocketDisconnect, RuntimeError):  # the client may have left already
            if websocket.application_state is WebSocketState.CONNECTING:
                await websocket.accept()
            await websocket.send_json(self.to_dict(websocket))
            await websocket.close(_SOCKET_CLOSE_BASE + self.status, self.code)


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, for the OpenAPI description."""
    return {status: {"model": RefusalBody} for status in statuses}


def answer_errors(app: FastAPI, statuses: Mapping[type[KortbordError], int]) -> None:
    """Have the app answer every error as a refusal. Kortbord's errors default to 422."""
    app.state.statuses = statuses

    async def answer(connection: HTTPConnection, error: Exception) -> Any:
        refusal = as_refusal(connection, error)
        if isinstance(connection, Request):
            response = refusal.to_response(connection)
            if refusal.status == 500:  # Starlette answers a crash outside all middleware
                protect(response.headers, is_https=connection.url.is_secure)
            return response
        assert isinstance(connection, WebSocket)
        return await refusal.close(connection)

    invalid = (RequestValidationError, WebSocketRequestValidationError)
    for kind in (KortbordError, *invalid, HTTPException, Exception):
        app.add_exception_handler(kind, answer)


def as_refusal(connection: HTTPConnection, error: Exception) -> Refusal:
    """What this client's app answers to an error."""
    match error:
        case Refusal():
            return error
        case KortbordError():
            statuses = connection.app.state.statuses
            status = next((statuses[kind] for kind in type(error).mro() if kind in statuses), 422)
            return Refusal(status, error.code, error.text)
        case RequestValidationError() | WebSocketRequestValidationError():
            return Refusal(422, "invalid_request", explain_fault(error.errors()[0]))
        case HTTPException():
            code, text = _ROUTING_FAILURES.get(error.status_code, _UNREADABLE)
            return Refusal(error.status_code, code, text, headers=error.headers)
        case _:
            return Refusal(500, "server_error", _CRASH)
