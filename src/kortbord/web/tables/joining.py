"""Routes that lead to a seat."""

from functools import partial

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from kortbord import games
from kortbord.tables.errors import Busy, Damaged, NotFound, Unauthorized
from kortbord.tables.model.documents import Seat, TableSettings
from kortbord.tables.model.people import lobby
from kortbord.tables.model.people.tokens import key_of, new_token
from kortbord.tables.views.state import Summary
from kortbord.tables.views.summaries import show_summary
from kortbord.web.club_links import checked_club
from kortbord.web.guards.limits import count_creation
from kortbord.web.qr import qr_response
from kortbord.web.refusals import refusals
from kortbord.web.rendering import translations_of
from kortbord.web.services import public_url
from kortbord.web.tables.bodies import JoinBody, MyTablesBody, NewTableBody, to_wishes
from kortbord.web.tables.caller import TABLE, tables_of

router = APIRouter(tags=["joining"], responses=refusals(422))


class Admission(BaseModel):
    """A seat at a table."""

    table: str
    seat: int
    token: str = Field(description="Shown only this once. Send it as `Authorization: Bearer`.")


class Invitation(BaseModel):
    url: str = Field(description="The link to share.")
    qr: str = Field(description="The path of the link's QR code.")


class MyTables(BaseModel):
    tables: list[Summary]
    unreadable: list[str] = Field(description="Damaged, or saved by a later version.")


@router.post("/api/tables", status_code=201, dependencies=[Depends(count_creation)])
async def create_table(request: Request, body: NewTableBody) -> Admission:
    """Open a table. Play starts when all its seats are filled."""
    token = new_token()
    document = lobby.lay_table(
        games.rules(body.rules).replace(**body.options or {}),
        to_wishes(body.seats),
        _person(body, token),
        title=body.title,
        settings=TableSettings(**body.settings.model_dump()),
        needs_start=body.manual_start,
        club=await checked_club(request, body.club),
    )
    table, seat = await tables_of(request).create(document)
    return Admission(table=table, seat=seat, token=token)


@router.post(f"{TABLE}/join", responses=refusals(404, 409))
async def join_table(request: Request, table: str, body: JoinBody) -> Admission:
    """Take the first empty seat."""
    token, live = new_token(), tables_of(request).get(table)
    join = partial(lobby.join, guest=_person(body, token))
    seat = await live.change_and_read(join, lambda joined: joined.table.seat_of(key_of(token)))
    return Admission(table=table, seat=seat, token=token)


@router.post("/api/my-tables")
async def list_my_tables(request: Request, body: MyTablesBody) -> MyTables:
    """Say how these tables stand. Any that is gone, or whose token is wrong, is left out."""
    tables, words = tables_of(request), translations_of(request)
    mine = MyTables(tables=[], unreadable=[])
    for held in body.tables:
        summarise = partial(show_summary, key=key_of(held.token), words=words)
        try:
            mine.tables.append(await tables.get(held.table).read(summarise))
        except (Damaged, Busy):
            mine.unreadable.append(held.table)
        except (NotFound, Unauthorized):
            pass
    return mine


@router.get(f"{TABLE}/invite", responses=refusals(404))
async def get_invitation(request: Request, table: str) -> Invitation:
    """The link that lets others join or watch."""
    return Invitation(url=await _link(request, table), qr=f"{TABLE.format(table=table)}/qr.svg")


@router.get(
    f"{TABLE}/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}, **refusals(404)},
)
async def get_qr_code(request: Request, table: str) -> Response:
    """The link as a QR code."""
    return qr_response(await _link(request, table))


def _person(body: JoinBody, token: str) -> Seat:
    return lobby.person(body.name, key_of(token), body.portrait, contributes=body.contributes)


async def _link(request: Request, table_id: str) -> str:
    path = await tables_of(request).get(table_id).read(lambda table: f"/t/{table.id}")
    return public_url(request, path)
