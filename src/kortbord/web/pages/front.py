"""The front page, the set-up page, and the list of games behind them."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kortbord.web.pages.catalogue import LISTINGS, Games, show_games, show_presets
from kortbord.web.pages.links import house_rules_in
from kortbord.web.rendering import render, translations_of

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
async def front_page(request: Request) -> HTMLResponse:
    presets = show_presets(translations_of(request))
    return render(request, "pages/front.html", listings=LISTINGS, presets=presets)


@router.get("/new", include_in_schema=False)
async def setup_page(request: Request) -> HTMLResponse:
    house_rules_in(request.query_params)  # a damaged link is refused, not played by other rules
    return render(request, "pages/setup.html")


@router.get("/api/presets", tags=["rules"])
async def list_presets(request: Request) -> Games:
    """Every game, and the options that each family of games has."""
    return show_games(translations_of(request))
