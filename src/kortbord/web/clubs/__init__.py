"""Clubs: their pages and API; see docs/clubs.md."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from kortbord.clubs.document import ClubChanged
from kortbord.clubs.service import ClubService, NoSuchClub
from kortbord.web.clubs import pages, routes
from kortbord.web.clubs.tables import TableReports

STATUSES = {NoSuchClub: 404, ClubChanged: 409}

router = APIRouter()
for part in (routes, pages):
    router.include_router(part.router)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Runs within that of the tables, and around that of the pads."""
    app.state.clubs = ClubService(app.state.store.documents("club"))
    app.state.table_reports = TableReports(app.state.tables, app.state.clubs)
    try:
        yield
    finally:
        await app.state.table_reports.close()
