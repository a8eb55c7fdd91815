"""Sets of house rules: their page, their file, and the check behind the editor."""

import re
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from kortbord import games, house_rules
from kortbord.core.errors import InvalidRules
from kortbord.house_rules import LONGEST_TITLE
from kortbord.tables.views.state import Difference
from kortbord.tables.views.summaries import show_differences
from kortbord.web.pages.links import house_rules_in, query_of
from kortbord.web.refusals import refusals
from kortbord.web.rendering import render, translations_of
from kortbord.web.services import public_url

TOML = "application/toml"

router = APIRouter(tags=["rules"])


class RulesChoice(BaseModel):
    """A preset with house rules, as a table or a score pad takes them."""

    rules: str
    options: dict[str, Any] = {}
    title: str | None = Field(None, max_length=LONGEST_TITLE)


class Verdict(TypedDict):
    """`problem` says why the rules cannot be played; the other fields are then empty.

    `without_effect` names the options that change nothing, given the others and any `players`.
    """

    problem: str | None
    title: str
    differences: list[Difference]
    players: list[int]
    without_effect: list[str]
    url: str


@router.get("/house-rules", include_in_schema=False)
async def house_rules_page(request: Request) -> HTMLResponse:
    title = house_rules_in(request.query_params).title
    return render(request, "pages/house_rules.html", title=title, title_length=LONGEST_TITLE)


@router.get("/house-rules.toml", include_in_schema=False)
async def house_rules_file(request: Request) -> Response:
    chosen = house_rules_in(request.query_params)
    name = "-".join(re.findall(r"\w+", chosen.title)) or chosen.rules.preset
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.toml"}
    return Response(house_rules.write(chosen), media_type=TOML, headers=headers)


@router.post("/api/house-rules/check", responses=refusals(422))
async def check_house_rules(
    request: Request, choice: RulesChoice, players: int | None = None
) -> Verdict:
    """Whether rules can be played and by how many, how they differ, and a link that shares them."""
    words = translations_of(request)
    try:
        rules = games.rules_from_dict({"preset": choice.rules, "options": choice.options})
    except InvalidRules as error:
        problem = error.text.render(words)
        return Verdict(
            problem=problem, title="", differences=[], players=[], without_effect=[], url=""
        )
    return {
        "problem": None,
        "title": choice.title or rules.standard().title.render(words),
        "differences": show_differences(rules, words),
        "players": games.family_of(rules).player_counts(rules),
        "without_effect": sorted(rules.without_effect(players)),
        "url": public_url(request, f"/house-rules?{query_of(rules, choice.title)}"),
    }


@router.post(
    "/api/house-rules/read",
    responses=refusals(413, 422),
    openapi_extra={"requestBody": {"required": True, "content": {TOML: {}}}},
)
async def read_house_rules(request: Request) -> RulesChoice:
    """The rules in a house-rules file, which is sent as the body."""
    found = house_rules.read(await request.body())
    options = found.rules.differences()
    return RulesChoice(rules=found.rules.preset, options=options, title=found.title.strip() or None)
