"""Score pads and the referee: their pages, API and live socket; see docs/score-pad.md."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from kortbord.scorepad.shared.document import PadFull
from kortbord.scorepad.shared.service import NoSuchPad
from kortbord.web.pads import files, pages, referee, routes
from kortbord.web.pads.live import LivePads

STATUSES = {NoSuchPad: 404, PadFull: 413}

router = APIRouter()
for part in (routes, files, referee, pages):
    router.include_router(part.router)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.pads = LivePads(app.state.store.documents("pad"), app.state.clubs.record)
    following = asyncio.create_task(app.state.pads.follow_others())
    try:
        yield
    finally:
        following.cancel()
