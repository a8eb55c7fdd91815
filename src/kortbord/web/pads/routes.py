"""Starting a pad, writing on it, and watching it."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, WebSocket
from pydantic import BaseModel, Field, StrictBool, StrictInt

from kortbord import games
from kortbord.core.labels import tidy
from kortbord.core.rules import Rules
from kortbord.house_rules import LONGEST_TITLE
from kortbord.scorepad import Scorepad
from kortbord.scorepad.lines import Entry
from kortbord.scorepad.shared.document import Clash, SharedPad
from kortbord.scorepad.shared.state import EntryCounted, PadState, counted, state_of
from kortbord.scorepad.sheets import Sheet
from kortbord.web.limits import count_creation
from kortbord.web.pads.live import pads_of
from kortbord.web.refusals import Refusal, refusals
from kortbord.web.rendering import translations_of

router = APIRouter(prefix="/api/pads", tags=["score pads"], responses=refusals(404, 422))

RowId = Annotated[
    str, Path(pattern=r"^[\w-]{1,40}$", description="Chosen by whoever first writes the row.")
]
Names = Annotated[list[str], Field(max_length=100, examples=[["Ann", "Bo"]])]


class RulesBody(BaseModel):
    rules: str = Field(max_length=100, examples=["femhundra"])
    options: dict[str, Any] | None = None

    def chosen(self) -> Rules:
        standard: Rules = games.rules(self.rules)
        return standard.replace(**self.options or {})


class NewPadBody(RulesBody):
    names: Names
    title: str | None = Field(default=None, max_length=LONGEST_TITLE)


class PadRowBody(BaseModel):
    entry: Entry
    version: StrictInt = Field(description="The pad's version when the writer began.")
    is_confirmed: StrictBool = Field(default=False, description="Take a doubtful score too.")


class PadUndoBody(BaseModel):
    version: StrictInt = Field(description="That of the change to take back.")


class PadSeatingBody(BaseModel):
    names: Names | None = None
    first_dealer: Annotated[StrictInt, Field(ge=0, lt=100)] | None = None


@router.post("", status_code=201, dependencies=[Depends(count_creation)])
async def create_pad(request: Request, body: NewPadBody) -> PadState:
    """Start an empty pad, with one name for each side."""
    sheet = Sheet(Scorepad(body.chosen(), body.names), title=tidy(body.title or ""))
    shared = SharedPad.from_sheet(sheet)
    return state_of(await pads_of(request).create(shared), shared)


@router.get("/{pad}")
async def get_pad(request: Request, pad: str) -> PadState:
    """The pad as it stands."""
    return state_of(pad, await pads_of(request).load(pad))


@router.patch("/{pad}")
async def reseat_pad(request: Request, pad: str, body: PadSeatingBody) -> PadState:
    """Change the names, or who dealt first."""
    return await _change(request, pad, lambda it: it.reseat(body.names, body.first_dealer))


@router.put("/{pad}/rows/{row}", responses=refusals(409))
async def write_row(request: Request, pad: str, row: RowId, body: PadRowBody) -> PadState:
    """Write a new row or correct one. Sending it again changes nothing more."""
    return await _change(
        request,
        pad,
        lambda it: it.write(row, body.entry, body.version, is_confirmed=body.is_confirmed),
    )


@router.delete("/{pad}/rows/{row}", responses=refusals(409))
async def remove_row(request: Request, pad: str, row: RowId, version: int) -> PadState:
    """Remove a row, unless it has changed since `version`."""
    return await _change(request, pad, lambda it: it.remove(row, version))


@router.post("/{pad}/undo", responses=refusals(409))
async def undo_change(request: Request, pad: str, body: PadUndoBody) -> PadState:
    """Take back the writing, correcting or removing of a row."""
    return await _change(request, pad, lambda it: it.undo(body.version))


@router.post("/{pad}/rematch", dependencies=[Depends(count_creation)])
async def start_rematch(request: Request, pad: str) -> PadState:
    """The next pad, with the same names and rules. Everyone who asks gets the same one."""
    return await get_pad(request, await pads_of(request).rematch(pad))


@router.post("/{pad}/count")
async def count_entry(request: Request, pad: str, entry: Entry) -> EntryCounted:
    """Count an entry, or the part of it that is filled in, without writing it."""
    return counted(await pads_of(request).load(pad), entry, translations_of(request))


@router.websocket("/{pad}/live")
async def watch_pad(websocket: WebSocket, pad: str) -> None:
    """The pad on connecting and on each change."""
    await pads_of(websocket).stream(websocket, pad)


async def _change(request: Request, pad: str, apply: Callable[[SharedPad], None]) -> PadState:
    try:
        return state_of(pad, await pads_of(request).change(pad, apply))
    except Clash as clash:
        raise Refusal(409, clash.code, clash.text, details={"version": clash.version}) from None
