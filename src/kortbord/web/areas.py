"""Puts all the routes together, for the server and for the static app."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from types import ModuleType

from fastapi import FastAPI

from kortbord import __version__
from kortbord.core.errors import KortbordError
from kortbord.store import Storage, StorageUnavailable
from kortbord.web import clubs, pads, pages, tables
from kortbord.web.live import Hub
from kortbord.web.refusals import RefusalBody, answer_errors
from kortbord.web.settings import Settings

AREAS: list[ModuleType] = [tables, clubs, pads, pages]
"""Each has a `router`, and may have a `lifespan(app)` and the HTTP `STATUSES` of its errors."""


def assemble(settings: Settings, *, has_server: bool) -> FastAPI:
    """An app with every area. Its caller sets `state.limits` and `state.open_store`."""
    app = FastAPI(
        title="Kortbord",
        version=__version__,
        lifespan=_lifespan,
        responses={"default": {"model": RefusalBody, "description": "A refusal"}},
        docs_url=None,  # both viewers load their scripts from a CDN
        redoc_url=None,
        # Even with no collector set up, FastAPI would look for one on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings = settings
    app.state.has_server = has_server
    app.state.hub = Hub()

    statuses: dict[type[KortbordError], int] = {StorageUnavailable: 503}
    for area in AREAS:
        app.include_router(area.router)
        statuses |= getattr(area, "STATUSES", {})
    answer_errors(app, statuses)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    opening: AbstractAsyncContextManager[Storage] = app.state.open_store()
    async with opening as store, AsyncExitStack() as running:
        app.state.store = store
        for area in AREAS:
            if hasattr(area, "lifespan"):
                await running.enter_async_context(area.lifespan(app))
        yield
