"""What a phone needs to put Kortbord on its home screen."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, RedirectResponse

from kortbord.core.text import Text
from kortbord.web.rendering import language_of, translations_of

DESCRIPTION = Text("Femhundra, 500 and Golf, by your own house rules.")
FELT = "#0b3d2c"
ICONS = [
    {
        "src": f"/static/app-icons/icon-{size}.png",
        "sizes": f"{size}x{size}",
        "type": "image/png",
        "purpose": purpose,
    }
    for size in (192, 512)
    for purpose in ("any", "maskable")
]

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> JSONResponse:
    content = {
        "id": "/",
        "name": "Kortbord",
        "short_name": "Kortbord",
        "description": DESCRIPTION.render(translations_of(request)),
        "lang": language_of(request),
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": ICONS,
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/favicon.ico")
async def favicon() -> RedirectResponse:
    return RedirectResponse("/static/app-icons/icon-192.png")
