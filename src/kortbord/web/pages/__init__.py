"""The site around the table: front page, set-up, house rules and the rule book."""

from fastapi import APIRouter

from kortbord.web.pages import book, front, house_rules, lessons, manifest, messages

router = APIRouter()
for _module in (front, house_rules, book, lessons, manifest, messages):
    router.include_router(_module.router)
