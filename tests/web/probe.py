"""The real app with a few more routes, to test what is server-wide apart from any game."""

from typing import Literal

from fastapi import Depends, FastAPI, Request, WebSocket
from pydantic import BaseModel, ConfigDict, Field
from starlette.testclient import TestClient

from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text
from kortbord.storage import StorageUnavailable
from kortbord.web.app import create_app
from kortbord.web.guards.limits import count_creation
from kortbord.web.refusals import Refusal
from kortbord.web.services import hub_of, public_url
from kortbord.web.settings import Settings

ERRORS = {
    "illegal": IllegalMove("no_run", Text("That is no run.")),
    "storage": StorageUnavailable("storage_unavailable", Text("The database is away.")),
    "detailed": Refusal(409, "taken", Text("That is taken."), details={"row": 3}),
    "bug": ZeroDivisionError("hidden cards"),
}


class Guest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(min_length=1, max_length=5)
    age: int = Field(default=1, ge=0, le=120)
    level: Literal["casual", "expert"] = "casual"
    seats: list[int] = Field(default=[], max_length=2)


def probe(peer: str = "127.0.0.1", base_url: str = "http://cards.test", **settings) -> TestClient:
    """A client whose requests seem to come from `peer`. Nothing leaves this process."""
    app = create_app(Settings(database="sqlite://", **settings))
    _add_routes(app)
    return TestClient(app, base_url, raise_server_exceptions=False, client=(peer, 50000))


def _add_routes(app: FastAPI) -> None:
    @app.post("/api/probe/guests", dependencies=[Depends(count_creation)])
    async def create(guest: Guest) -> str:
        return guest.name

    @app.post("/api/probe/size")
    async def measure(request: Request) -> int:
        return len(await request.body())

    @app.get("/api/probe/link")
    async def link(request: Request) -> str:
        return public_url(request, "/t/abc")

    @app.get("/probe/fail/{error}")
    async def fail(error: str) -> None:
        raise ERRORS[error]

    @app.websocket("/probe/live")
    async def live(websocket: WebSocket, error: str | None = None) -> None:
        async def current() -> tuple[int, str]:
            if error:
                raise ERRORS[error]
            return 1, "hello"

        await hub_of(websocket).stream(websocket, "probe", current)
