"""Puts the server together from its areas."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from types import ModuleType

from fastapi import FastAPI

from kortbord import __version__
from kortbord.core.errors import KortbordError
from kortbord.storage import StorageUnavailable, open_store
from kortbord.web import pads, pages, table_page, tables
from kortbord.web.assets import Assets
from kortbord.web.gate import Gate
from kortbord.web.limits import Limits
from kortbord.web.live import Hub
from kortbord.web.refusals import RefusalBody, answer_errors
from kortbord.web.settings import Settings

AREAS: list[ModuleType] = [tables, table_page, pads, pages]
"""Each has a `router`, and may have a `lifespan(app)` and the HTTP `STATUSES` of its errors."""


def create_app(settings: Settings) -> FastAPI:
    """The whole server as an ASGI app. The database is opened when the app starts."""
    app = FastAPI(
        title="Kortbord",
        version=__version__,
        lifespan=_lifespan,
        responses={"default": {"model": RefusalBody, "description": "A refusal"}},
        docs_url=None,  # both viewers load their scripts from a CDN
        redoc_url=None,
    )
    app.state.settings = settings
    app.state.has_server = True
    app.state.hub = Hub()
    app.state.limits = Limits(settings)
    app.add_middleware(Gate, limits=app.state.limits, public_url=settings.public_url)

    statuses: dict[type[KortbordError], int] = {StorageUnavailable: 503}
    for area in AREAS:
        app.include_router(area.router)
        statuses |= getattr(area, "STATUSES", {})
    answer_errors(app, statuses)

    app.add_api_route("/healthz", health, tags=["server"])
    app.add_api_route("/healthz", health, methods=["HEAD"], include_in_schema=False)
    app.mount("/static", Assets(), name="static")
    return app


async def health() -> dict[str, str]:
    """Answers as long as the server runs."""
    return {"status": "ok"}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with open_store(app.state.settings.database) as store, AsyncExitStack() as running:
        app.state.store = store
        for area in AREAS:
            if hasattr(area, "lifespan"):
                await running.enter_async_context(area.lifespan(app))
        yield
