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
from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.history import Clash
from kortbord.scorepad.shared.state import EntryCounted, PadState, counted, state_of
from kortbord.scorepad.sheets import Sheet
from kortbord.web.club_links import checked_club
from kortbord.web.guards.limits import count_creation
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
    club: str | None = Field(default=None, description="The club that the match counts for.")


class PadRowBody(BaseModel):
    entry: Entry
    version: StrictInt = Field(description="The pad's version when the writer began.")
    is_confirmed: StrictBool = Field(default=False, description="Take a doubtful score too.")


class PadUndoBody(BaseModel):
    version: StrictInt = Field(
        description="That of `last_change` for an undo, and of `last_undone` for a redo."
    )


class PadSeatingBody(BaseModel):
    names: Names | None = None
    first_dealer: Annotated[StrictInt, Field(ge=0, lt=100)] | None = None
    dealer: StrictInt | None = Field(
        default=None, description="Who deals now, as a place in `dealers`."
    )


class PadJoinBody(BaseModel):
    name: str
    total: StrictInt | None = Field(default=None, description="By default, `worst_total`.")
    version: StrictInt = Field(default=0, description="Needed only to correct the row.")


class PadLeaveBody(BaseModel):
    side: StrictInt


@router.post("", status_code=201, dependencies=[Depends(count_creation)])
async def create_pad(request: Request, body: NewPadBody) -> PadState:
    """Start an empty pad, with one name for each side."""
    sheet = Sheet(Scorepad(body.chosen(), body.names), title=tidy(body.title or ""))
    shared = SharedPad.from_sheet(sheet, await checked_club(request, body.club))
    return state_of(await pads_of(request).create(shared), shared)


@router.get("/{pad}")
async def get_pad(request: Request, pad: str) -> PadState:
    """The pad as it stands."""
    return state_of(pad, await pads_of(request).load(pad))


@router.patch("/{pad}")
async def reseat_pad(request: Request, pad: str, body: PadSeatingBody) -> PadState:
    """Change the names, who dealt first, or who deals now."""
    return await change_pad(
        request, pad, lambda it: it.reseat(body.names, body.first_dealer, body.dealer)
    )


@router.put("/{pad}/rows/{row}", responses=refusals(409))
async def write_row(request: Request, pad: str, row: RowId, body: PadRowBody) -> PadState:
    """Write a new row or correct one. Sending it again changes nothing more."""
    return await change_pad(
        request,
        pad,
        lambda it: it.write(row, body.entry, body.version, is_confirmed=body.is_confirmed),
    )


@router.put("/{pad}/joins/{row}", responses=refusals(409))
async def join_pad(request: Request, pad: str, row: RowId, body: PadJoinBody) -> PadState:
    """Seat a latecomer as the last side, or correct the name and starting total of one."""
    return await change_pad(
        request, pad, lambda it: it.join(row, body.name, body.total, body.version)
    )


@router.put("/{pad}/leaves/{row}", responses=refusals(409))
async def leave_pad(request: Request, pad: str, row: RowId, body: PadLeaveBody) -> PadState:
    """Let a side leave with its total. Removing the row brings it back."""
    return await change_pad(request, pad, lambda it: it.leave(row, body.side))


@router.delete("/{pad}/rows/{row}", responses=refusals(409))
async def remove_row(request: Request, pad: str, row: RowId, version: int) -> PadState:
    """Remove a row, unless it has changed since `version`."""
    return await change_pad(request, pad, lambda it: it.remove(row, version))


@router.post("/{pad}/undo", responses=refusals(409))
async def undo_change(request: Request, pad: str, body: PadUndoBody) -> PadState:
    """Take back a change of any kind."""
    return await change_pad(request, pad, lambda it: it.undo(body.version))


@router.post("/{pad}/redo", responses=refusals(409))
async def redo_change(request: Request, pad: str, body: PadUndoBody) -> PadState:
    """Make an undone change again. That is possible until something else is changed."""
    return await change_pad(request, pad, lambda it: it.redo(body.version))


@router.post("/{pad}/rematch", dependencies=[Depends(count_creation)])
async def start_rematch(request: Request, pad: str) -> PadState:
    """The next pad, with the same names and rules. Everyone who asks gets the same one."""
    return await get_pad(request, await pads_of(request).rematch(pad))


@router.post("/{pad}/count")
async def count_entry(
    request: Request, pad: str, entry: Entry, row: str | None = None
) -> EntryCounted:
    """Count as much of an entry as is filled in, for `row` or a new one, without writing it."""
    return counted((await pads_of(request).load(pad)).count(entry, row), translations_of(request))


@router.websocket("/{pad}/live")
async def watch_pad(websocket: WebSocket, pad: str) -> None:
    """The pad on connecting and on each change."""
    await pads_of(websocket).stream(websocket, pad)


async def change_pad(request: Request, pad: str, apply: Callable[[SharedPad], None]) -> PadState:
    try:
        return state_of(pad, await pads_of(request).change(pad, apply))
    except Clash as clash:
        raise Refusal(409, clash.code, clash.text, details={"version": clash.version}) from None
