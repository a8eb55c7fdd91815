"""The same routes as the server's, with the browser's storage and workers."""

from contextlib import AsyncExitStack, nullcontext

from fastapi import FastAPI
from starlette.requests import HTTPConnection

from kortbord.static_app.runtime.store import BrowserStorage, Database
from kortbord.static_app.runtime.thinking import BackgroundWorkers, Think
from kortbord.static_app.runtime.transport import Transport
from kortbord.web.areas import assemble
from kortbord.web.settings import Settings

THINK_SECONDS = 0.7
"""Leaves room within a second for the last sample, which is slow here, and for the messages."""
REVIEW_STRETCH = 5

_running = AsyncExitStack()


class _NoLimits:
    def count_creation(self, connection: HTTPConnection) -> None:
        pass


def create_app(address: str) -> FastAPI:
    """The app whose front page is at `address`. Its other pages are at `address#/path`."""
    settings = Settings(database="browser", bot_think=THINK_SECONDS)
    app = assemble(settings.model_copy(update={"public_url": f"{address}#"}), has_server=False)
    app.state.limits = _NoLimits()
    return app


async def serve(address: str, database: Database, think: Think) -> Transport:
    """Run the app until its worker ends."""
    app, storage = create_app(address), BrowserStorage(database)
    app.state.open_store = lambda: nullcontext(storage)
    app.state.players = BackgroundWorkers(think, is_patient=False)
    app.state.reviewer = BackgroundWorkers(think, is_patient=True, stretch=REVIEW_STRETCH)
    await _running.enter_async_context(app.router.lifespan_context(app))
    return Transport(app)
