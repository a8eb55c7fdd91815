"""Founding a club, reading it, and putting it right."""

import asyncio
from collections.abc import Callable
from datetime import UTC, date, datetime, time
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from kortbord.clubs.document import Club, EditKind, Overview
from kortbord.clubs.export import write_csv, write_xlsx
from kortbord.clubs.roster import MOST_MEMBERS, Roster
from kortbord.clubs.state import ClubState, MatchPage, match_state, state_of
from kortbord.tables.model.people import lobby
from kortbord.tables.model.table import Table
from kortbord.web.club_links import clubs_of
from kortbord.web.clubs.tables import current_club
from kortbord.web.downloads import CSV, XLSX, download, separator_of
from kortbord.web.guards.limits import count_creation
from kortbord.web.pads.routes import change_pad
from kortbord.web.refusals import refusals
from kortbord.web.rendering import translations_of
from kortbord.web.tables.caller import TABLE, Calling, tables_of

router = APIRouter(tags=["clubs"], responses=refusals(404, 422))

CLUB = "/api/clubs/{club}"


class ClubTitleBody(BaseModel):
    title: str = Field(examples=["The Bergs"])


class NewClubBody(ClubTitleBody):
    names: list[str] = Field(default=[], max_length=MOST_MEMBERS, examples=[["Ann", "Bo"]])


class MemberBody(BaseModel):
    name: str


class MemberPairBody(MemberBody):
    to: str


class ClubMatchBody(BaseModel):
    is_left_out: StrictBool | None = None
    day: date | None = Field(default=None, ge=date(1970, 1, 2), le=date(2999, 12, 31))


class ClubUndoBody(BaseModel):
    version: StrictInt = Field(description="That of `last_change`.")


class Selection(BaseModel):
    game: str | None = Field(default=None, description="Only the matches of this preset.")
    year: int | None = None


class PageQuery(Selection):
    skip: int = Field(default=0, ge=0)
    count: int = Field(default=50, ge=1)


class FreeNames(BaseModel):
    names: list[str]


@router.post("/api/clubs", status_code=201, dependencies=[Depends(count_creation)])
async def create_club(request: Request, body: NewClubBody) -> ClubState:
    """Found a club. New tables and pads that name its `club` count for it."""
    return await get_club(
        request, await clubs_of(request).create(body.title, body.names), Selection()
    )


@router.get(CLUB)
async def get_club(request: Request, club: str, query: Annotated[Selection, Query()]) -> ClubState:
    """The standings, the records, what is being played, and the latest matches."""
    found = await current_club(request, club)
    if query == Selection():
        return _state(request, club, found)
    matches = await clubs_of(request).matches(club, found.roster, query.game, query.year)
    shown = await asyncio.to_thread(Overview.of, matches, found.roster)
    return state_of(club, found, shown, translations_of(request))


@router.get(f"{CLUB}/matches")
async def list_matches(
    request: Request, club: str, query: Annotated[PageQuery, Query()]
) -> MatchPage:
    """The finished matches."""
    roster, words = (await current_club(request, club)).roster, translations_of(request)
    matches = await clubs_of(request).matches(club, roster, query.game, query.year)
    page = matches[::-1][query.skip :][: query.count]
    return MatchPage(
        matches=[match_state(it, roster, words) for it in page], match_count=len(matches)
    )


@router.patch(CLUB)
async def retitle_club(request: Request, club: str, body: ClubTitleBody) -> ClubState:
    """Give the club another title."""
    return await _edit(request, club, "title", lambda it: it.roster.retitle(body.title))


@router.post(f"{CLUB}/members")
async def add_member(request: Request, club: str, body: MemberBody) -> ClubState:
    """Put someone on the roster."""
    return await _edit(request, club, "add", lambda it: it.roster.add(body.name))


@router.post(f"{CLUB}/members/remove")
async def remove_member(request: Request, club: str, body: MemberBody) -> ClubState:
    """Take someone off the roster. Their matches still count."""
    return await _edit(request, club, "remove", lambda it: it.roster.remove(body.name))


@router.post(f"{CLUB}/members/rename")
async def rename_member(request: Request, club: str, body: MemberPairBody) -> ClubState:
    """Give someone a new name. Matches under the old one stay theirs."""
    return await _edit(
        request, club, "rename", lambda it: it.roster.rename(body.name, body.to, it.guests)
    )


@router.post(f"{CLUB}/members/merge")
async def merge_members(request: Request, club: str, body: MemberPairBody) -> ClubState:
    """Count the matches of `name` for `to`, now and from now on."""
    return await _edit(
        request, club, "merge", lambda it: it.roster.merge(body.name, body.to, it.guests)
    )


@router.patch(f"{CLUB}/matches/{{match}}")
async def amend_match(request: Request, club: str, match: str, body: ClubMatchBody) -> ClubState:
    """Leave a match out of the standings or count it again, or say on which day it was played."""
    at = datetime.combine(body.day, time(12), UTC).timestamp() if body.day else None
    return _state(request, club, await clubs_of(request).amend(club, match, body.is_left_out, at))


@router.post(f"{CLUB}/undo", responses=refusals(409))
async def undo_club_change(request: Request, club: str, body: ClubUndoBody) -> ClubState:
    """Take back the latest change to the title, the members or a match."""
    return _state(request, club, await clubs_of(request).undo(club, body.version))


@router.put(f"{CLUB}/pads/{{pad}}", responses=refusals(409))
async def add_pad(request: Request, club: str, pad: str) -> ClubState:
    """Have a pad count for the club, and its rematches from now on."""
    await clubs_of(request).load(club)
    await change_pad(request, pad, lambda it: it.count_for(club))
    return await get_club(request, club, Selection())


@router.put(f"{CLUB}/tables/{{table}}", responses=refusals(401, 403, 409))
async def add_table(request: Request, club: str, table: str, caller: Calling) -> ClubState:
    """Have all of a table's matches count for the club. It takes a seat's token."""
    await clubs_of(request).load(club)
    await caller.act(lambda it, seat: lobby.count_for(it, seat, club))
    await clubs_of(request).record(club, await tables_of(request).reports(table))
    return await get_club(request, club, Selection())


@router.get(f"{TABLE}/club-names")
async def list_free_names(request: Request, caller: Calling) -> FreeNames:
    """The members of a table's club who have no seat at it, for a guest to choose among."""

    def seated(table: Table) -> tuple[str | None, tuple[str, ...]]:
        return table.document.club, tuple(seat.name for seat in table.seats if seat.name)

    club, names = await caller.look(seated)
    if club is None:
        return FreeNames(names=[])
    roster = (await clubs_of(request).load(club)).roster
    return FreeNames(names=[name for name in roster.names if name not in roster.people(names)])


@router.get(f"{CLUB}/sheet.csv", response_class=Response, responses=CSV)
async def export_club_csv(request: Request, club: str) -> Response:
    """A row for each person in each match."""
    roster = (await current_club(request, club)).roster
    matches, words = await clubs_of(request).matches(club, roster), translations_of(request)
    content = await asyncio.to_thread(write_csv, matches, roster, words, separator_of(request))
    return download("kortbord", "csv", content)


@router.get(f"{CLUB}/sheet.xlsx", response_class=Response, responses=XLSX)
async def export_club_xlsx(request: Request, club: str) -> Response:
    """A workbook with the standings on one sheet and the matches on another."""
    roster = (await current_club(request, club)).roster
    matches, words = await clubs_of(request).matches(club, roster), translations_of(request)
    return download("kortbord", "xlsx", await asyncio.to_thread(write_xlsx, matches, roster, words))


async def _edit(
    request: Request, club: str, kind: EditKind, change: Callable[[Club], Roster]
) -> ClubState:
    return _state(request, club, await clubs_of(request).edit(club, kind, change))


def _state(request: Request, club_id: str, club: Club) -> ClubState:
    return state_of(club_id, club, club.overview, translations_of(request))
