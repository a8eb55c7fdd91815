"""The page at which a table is joined, watched and played."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kortbord.tables.views.summaries import show_rules
from kortbord.web.rendering import render, translations_of
from kortbord.web.tables.caller import tables_of

router = APIRouter(include_in_schema=False)


@router.get("/t/{table}")
async def table_page(request: Request, table: str) -> HTMLResponse:
    """The same page for everyone: a seat's cards come later, over the socket."""
    words = translations_of(request)
    live = tables_of(request).get(table)
    found, rules = await live.read(lambda now: (now.id, show_rules(now, words)))
    return render(request, "table.html", table=found, rules=rules)
