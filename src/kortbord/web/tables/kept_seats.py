"""A browser's tokens, kept in a cookie, which outlives the storage that scripts can write.

The cookie opens no seat. It is sent to these routes alone, and they only hand it back to the
server's own pages, so every move and socket still needs its token.
"""

import re

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from kortbord.core.text import Text
from kortbord.tables.errors import Forbidden
from kortbord.web.guards.security import is_own_origin
from kortbord.web.refusals import refusals
from kortbord.web.services import settings_of
from kortbord.web.tables.bodies import MOST_TABLES, SeatHeld
from kortbord.web.tables.caller import Calling, bearer_token

_PATH = "/api/my-seats"
_COOKIE = "kortbord-seats"
_LIFETIME = 400 * 24 * 3600
"""The longest that browsers allow. Each visit to a table renews it."""
_ENTRY = re.compile(r"(\w{1,100}):([\w-]{1,200})", re.ASCII)


class MySeats(BaseModel):
    seats: list[SeatHeld]


async def _refuse_other_sites(request: Request) -> None:
    is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if is_foreign or not is_own_origin(request, settings_of(request).public_url):
        raise Forbidden("cross_site", Text("Only this site's own pages can do that."))


router = APIRouter(
    prefix=_PATH,
    tags=["joining"],
    responses=refusals(403),
    dependencies=[Depends(_refuse_other_sites)],
)


@router.get("")
async def list_kept_seats(request: Request) -> MySeats:
    """The tokens in this browser's cookie, the latest first."""
    kept = _read(request).items()
    return MySeats(seats=[SeatHeld(table=table, token=token) for table, token in kept])


@router.put("/{table}", status_code=204, responses=refusals(401, 404))
async def keep_seat(request: Request, caller: Calling, table: str) -> Response:
    """Keep the caller's token in the cookie, in place of any other for this table."""
    await caller.look(lambda now: now.claim_of(caller.key) or now.seat_of(caller.key))
    return _write(request, {table: bearer_token(request) or ""} | _read(request, but=table))


@router.delete("/{table}", status_code=204)
async def forget_seat(request: Request, table: str) -> Response:
    """Take this table's token out of the cookie. The token itself stays good."""
    return _write(request, _read(request, but=table))


def _read(request: Request, but: str = "") -> dict[str, str]:
    entries = _ENTRY.findall(request.cookies.get(_COOKIE, ""))
    return {table: token for table, token in entries if table != but}


def _write(request: Request, tokens: dict[str, str]) -> Response:
    entries = [f"{table}:{token}" for table, token in tokens.items()]
    response = Response(status_code=204)
    response.set_cookie(
        _COOKIE,
        "|".join(entries[:MOST_TABLES]),
        max_age=_LIFETIME,
        path=_PATH,
        secure=request.url.is_secure,
        httponly=True,
        samesite="lax",
    )
    return response
