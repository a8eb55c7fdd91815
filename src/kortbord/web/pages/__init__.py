"""The site around the table: front page, set-up, house rules and the rule book."""

from fastapi import APIRouter

from kortbord.web.pages import manifest, messages

router = APIRouter()
router.include_router(manifest.router)
router.include_router(messages.router)
