"""The first lesson in each game."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kortbord.lessons.rehearsal import rehearse
from kortbord.web.pages.links import preset_named
from kortbord.web.rendering import render, translations_of

router = APIRouter(include_in_schema=False)


@router.get("/learn/{preset}")
async def lesson_page(request: Request, preset: str) -> HTMLResponse:
    lesson = rehearse(preset_named(preset), translations_of(request))
    return render(request, "lesson.html", rules=lesson["rules"], lesson=lesson)
