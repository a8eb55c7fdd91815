"""Starting a pad, writing on it, and watching it."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, WebSocket
from pydantic import BaseModel, Field, StrictBool, StrictInt

from kortbord import games
from kortbord.core.rules import Rules
from kortbord.house_rules import LONGEST_TITLE
from kortbord.scorepad import Scorepad
from kortbord.scorepad.lines import Entry
from kortbord.scorepad.names import tidy
from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.service import pads_of
from kortbord.scorepad.shared.state import CountLine, PadState, count_lines, state_of
from kortbord.scorepad.sheets import Sheet
from kortbord.web.limits import count_creation
from kortbord.web.refusals import refusals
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


class SideCounted(BaseModel):
    score: int | None
    lines: list[CountLine]
    remark: str | None = Field(description="Why the entry is doubtful, or cannot be counted.")


class EntryCounted(BaseModel):
    sides: list[SideCounted]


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
    changed = await pads_of(request).change(
        pad, lambda it: it.reseat(body.names, body.first_dealer)
    )
    return state_of(pad, changed)


@router.put("/{pad}/rows/{row}", responses=refusals(409))
async def write_row(request: Request, pad: str, row: RowId, body: PadRowBody) -> PadState:
    """Write a new row or correct one. Sending it again changes nothing more."""
    changed = await pads_of(request).change(
        pad, lambda it: it.write(row, body.entry, body.version, is_confirmed=body.is_confirmed)
    )
    return state_of(pad, changed)


@router.delete("/{pad}/rows/{row}", responses=refusals(409))
async def remove_row(request: Request, pad: str, row: RowId, version: int) -> PadState:
    """Remove a row, unless it has changed since `version`."""
    return state_of(pad, await pads_of(request).change(pad, lambda it: it.remove(row, version)))


@router.post("/{pad}/undo", responses=refusals(409))
async def undo_change(request: Request, pad: str, body: PadUndoBody) -> PadState:
    """Take back the writing, correcting or removing of a row."""
    return state_of(pad, await pads_of(request).change(pad, lambda it: it.undo(body.version)))


@router.post("/{pad}/rematch", dependencies=[Depends(count_creation)])
async def start_rematch(request: Request, pad: str) -> PadState:
    """The next pad, with the same names and rules. Everyone who asks gets the same one."""
    return await get_pad(request, await pads_of(request).rematch(pad))


@router.post("/{pad}/count")
async def count_entry(request: Request, pad: str, entry: Entry) -> EntryCounted:
    """Count an entry, or the part of it that is filled in, without writing it."""
    shared, words = await pads_of(request).load(pad), translations_of(request)
    sides = []
    for count in Scorepad(shared.rules, shared.names).scorer.count(entry):
        remark = count.error.text if count.error else count.doubt
        lines = count_lines(count.lines, words)
        said = remark.render(words) if remark else None
        sides.append(SideCounted(score=count.score, lines=lines, remark=said))
    return EntryCounted(sides=sides)


@router.websocket("/{pad}/live")
async def watch_pad(websocket: WebSocket, pad: str) -> None:
    """The pad on connecting and on each change."""
    await pads_of(websocket).stream(websocket, pad)
