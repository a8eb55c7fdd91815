"""The tables' page, HTTP API and live socket; see docs/http-api.md."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial

from fastapi import APIRouter, FastAPI

from kortbord.core.errors import KortbordError
from kortbord.tables.errors import Busy, Conflict, Forbidden, NotFound, TooOften, Unauthorized
from kortbord.tables.model.play.pacing import Pacing
from kortbord.tables.runtime.service import Tables
from kortbord.tables.runtime.thinking import Thinkers
from kortbord.web.tables import (
    finished,
    hosting,
    joining,
    kept_seats,
    pages,
    playing,
    seating,
    socket,
    talking,
)

STATUSES: dict[type[KortbordError], int] = {
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooOften: 429,
    Busy: 503,
}

router = APIRouter()
for routes in (playing, joining, kept_seats, seating, hosting, talking, finished, socket, pages):
    router.include_router(routes.router)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Run the tables, and their bots' workers, for as long as the app runs."""
    settings, documents = app.state.settings, app.state.store.documents("table")
    publish = partial(socket.publish, app.state.hub)
    with closing(_thinkers(app)) as thinkers:
        async with Tables(documents, thinkers, publish, Pacing(settings.pace)) as tables:
            app.state.tables = tables
            yield


def _thinkers(app: FastAPI) -> Thinkers:
    settings = app.state.settings
    if not app.state.has_server:
        return Thinkers(app.state.players, app.state.reviewer, settings.bot_think)
    from kortbord.tables.runtime.pool import PooledWorkers

    players, reviewer = PooledWorkers(settings.bot_workers), PooledWorkers(1)
    return Thinkers(players, reviewer, settings.bot_think, settings.bot_workers, app.state.meter)
