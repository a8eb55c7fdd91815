"""Score pads and the referee: their pages, API and live socket; see docs/score-pad.md."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from kortbord.scorepad.shared.service import Pads
from kortbord.web.pads import files, pages, referee, routes

router = APIRouter()
for part in (routes, files, referee, pages):
    router.include_router(part.router)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with Pads(app.state.store.documents("pad"), app.state.hub).following_others() as pads:
        app.state.pads = pads
        yield
