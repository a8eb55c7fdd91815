"""The rule book: one template per family, written for whatever rules are in force."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kortbord import games
from kortbord.core.parts import Part
from kortbord.tables.views.summaries import show_differences
from kortbord.web.pages.catalogue import LISTINGS
from kortbord.web.pages.links import preset_named, query_of, rules_in
from kortbord.web.rendering import render, translations_of

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def list_books(request: Request) -> HTMLResponse:
    return render(request, "pages/books.html", listings=LISTINGS)


@router.get("/rules/{preset}")
async def rule_book(request: Request, preset: str) -> HTMLResponse:
    rules = rules_in(preset_named(preset).preset, request.query_params)
    family = games.family_of(rules)
    return render(
        request,
        f"book/{family.name}.html",
        rules=rules,
        family=family.name,
        preset=rules.standard(),
        differences=show_differences(rules, translations_of(request)),
        reference=family.reference(rules),
        example=Part.LISTING.of(family.name).example(rules),
        query=query_of(rules),
    )
