"""The pages of clubs."""

from fastapi import APIRouter, Request, Response

from kortbord.clubs.state import state_of
from kortbord.web.club_links import clubs_of
from kortbord.web.clubs.tables import current_club
from kortbord.web.qr import qr_response
from kortbord.web.rendering import render, translations_of
from kortbord.web.services import public_url

router = APIRouter(include_in_schema=False)


@router.get("/clubs")
async def clubs_page(request: Request) -> Response:
    return render(request, "club/clubs.html")


@router.get("/clubs/{club}")
async def club_page(request: Request, club: str) -> Response:
    found = await current_club(request, club)
    state = state_of(club, found, found.overview, translations_of(request))
    data = {"state": state.model_dump(mode="json"), "url": public_url(request, f"/clubs/{club}")}
    return render(request, "club/club.html", title=state.title, club=club, data=data)


@router.get("/clubs/{club}/qr.svg")
async def club_qr_code(request: Request, club: str) -> Response:
    await clubs_of(request).load(club)
    return qr_response(public_url(request, f"/clubs/{club}"))
