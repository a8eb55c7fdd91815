"""The server: the routes, with a database, limits and the static files."""

from functools import partial

from fastapi import FastAPI

from kortbord.storage import open_store
from kortbord.tables.runtime.meter import Meter
from kortbord.web.areas import assemble
from kortbord.web.guards.gate import Gate
from kortbord.web.guards.limits import Limits
from kortbord.web.serving.assets import Assets
from kortbord.web.settings import Settings
from kortbord.web.tables.metrics import PrometheusMeter
from kortbord.web.tables.shortcuts import Shortcuts


def create_app(settings: Settings) -> FastAPI:
    """The whole server as an ASGI app. The database is opened when the app starts."""
    app = assemble(settings, has_server=True)
    app.state.open_store = partial(open_store, settings.database)
    app.state.limits = Limits(settings)
    app.add_middleware(Shortcuts)  # the later a middleware is added, the earlier it runs
    app.add_middleware(Gate, limits=app.state.limits, public_url=settings.public_url)
    app.add_api_route("/healthz", health, tags=["server"])
    app.add_api_route("/healthz", health, methods=["HEAD"], include_in_schema=False)
    app.state.meter = PrometheusMeter(app) if settings.metrics else Meter()
    if settings.metrics:
        app.add_api_route("/metrics", app.state.meter.answer, include_in_schema=False)
    app.mount("/static", Assets(), name="static")
    return app


async def health() -> dict[str, str]:
    """Answers as long as the server runs."""
    return {"status": "ok"}
