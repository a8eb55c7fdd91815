"""Pads to and from sheets."""

import asyncio
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from kortbord.core.errors import BadNotation
from kortbord.core.labels import tidy
from kortbord.house_rules import LONGEST_TITLE
from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.state import PadState, SheetPreview, choices_of, state_of, title_of
from kortbord.scorepad.sheets import Choices, Offer, Sheet, read_sheet, write_csv, write_xlsx
from kortbord.web.club_links import checked_club
from kortbord.web.downloads import CSV, XLSX, download, separator_of
from kortbord.web.guards.limits import count_creation
from kortbord.web.pads.live import pads_of
from kortbord.web.pages.links import house_rules_in
from kortbord.web.refusals import Refusal, refusals
from kortbord.web.rendering import translations_of

router = APIRouter(prefix="/api", tags=["score pads"], responses=refusals(404, 422))

_FILE_BODY: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"application/octet-stream": {}}}
}


class ImportQuery(BaseModel):
    """House rules are further parameters, such as `target=300`."""

    rules: str = Field(max_length=100, description="Ignored for an export, which names its own.")
    title: str = Field(default="", max_length=LONGEST_TITLE)
    club: str | None = Field(default=None, description="The club that the match counts for.")
    running_totals: bool = False
    sheet: str | None = Field(default=None, description="Which sheet of a workbook to read.")
    match: int | None = Field(default=None, description="Which of a sheet's matches, from 1.")
    player: list[str] = Field(default=[], description="The heading of a column that is a player's.")
    leave_out: list[str] = Field(default=[], description="The heading of a column that is not.")


@router.post("/sheets/preview", openapi_extra=_FILE_BODY)
async def preview_sheet(request: Request, query: Annotated[ImportQuery, Query()]) -> SheetPreview:
    """Read a CSV or XLSX file, and store nothing."""
    offer, words = Offer(), translations_of(request)
    sheet = await _read(request, query, offer)
    shared = SharedPad.from_sheet(sheet)
    notes = [note.render(words) for note in sheet.notes]
    return SheetPreview(
        choices=choices_of(offer, words),
        title=title_of(shared, words),
        notes=notes,
        state=state_of("", shared),
    )


@router.post(
    "/sheets/import",
    status_code=201,
    dependencies=[Depends(count_creation)],
    openapi_extra=_FILE_BODY,
)
async def import_sheet(request: Request, query: Annotated[ImportQuery, Query()]) -> PadState:
    """Make a new pad of a CSV or XLSX file: of all of it, or else of none."""
    shared = SharedPad.from_sheet(
        await _read(request, query, Offer()), await checked_club(request, query.club)
    )
    return state_of(await pads_of(request).create(shared), shared)


@router.get("/pads/{pad}/sheet.csv", response_class=Response, responses=CSV)
async def export_csv(request: Request, pad: str) -> Response:
    """The pad as CSV, with semicolons in Swedish and Danish."""
    sheet = (await pads_of(request).load(pad)).sheet()
    content = write_csv(sheet, translations_of(request), separator_of(request))
    return download(sheet.pad.rules.preset, "csv", content)


@router.get("/pads/{pad}/sheet.xlsx", response_class=Response, responses=XLSX)
async def export_xlsx(request: Request, pad: str) -> Response:
    """The pad as an Excel workbook."""
    sheet = (await pads_of(request).load(pad)).sheet()
    content = await asyncio.to_thread(write_xlsx, sheet, translations_of(request))
    return download(sheet.pad.rules.preset, "xlsx", content)


async def _read(request: Request, query: ImportQuery, offer: Offer) -> Sheet:
    chosen = house_rules_in(request.query_params)
    columns = dict.fromkeys(query.player, True) | dict.fromkeys(query.leave_out, False)
    choices = Choices(query.running_totals, query.sheet, query.match, columns)
    try:
        sheet = await asyncio.to_thread(
            read_sheet, await request.body(), chosen.rules, choices, offer, prefer_own_rules=True
        )
    except BadNotation as error:
        offered = choices_of(offer, translations_of(request)).model_dump()
        raise Refusal(422, error.code, error.text, details={"choices": offered}) from None
    keeps_title = sheet.title or sheet.pad.rules != chosen.rules
    return sheet if keeps_title else replace(sheet, title=tidy(chosen.title))
