"""Routes for running a table: its seats, its settings and its stand-ins."""

from fastapi import APIRouter, Response

from kortbord.tables.errors import Unauthorized
from kortbord.tables.model.people import lobby, seats
from kortbord.tables.views.state import TableState
from kortbord.web.refusals import refusals
from kortbord.web.tables.bodies import SeatingBody, SettingsBody, StandInBody, StartBody, to_wishes
from kortbord.web.tables.caller import TABLE, Calling

router = APIRouter(prefix=TABLE, tags=["hosting"], responses=refusals(401, 403, 404, 409, 422))


@router.put("/seats", response_model=TableState)
async def arrange_seats(caller: Calling, body: SeatingBody) -> Response:
    """Seat the table anew, before play starts."""
    wishes = to_wishes(body.seats)
    return await caller.act(lambda table, by: lobby.arrange(table, by, wishes, body.version))


@router.post("/start", response_model=TableState)
async def start_play(caller: Calling, body: StartBody | None = None) -> Response:
    """Fill the empty seats with bots, and deal."""
    fill = (body or StartBody()).fill
    return await caller.act(lambda table, by: lobby.start(table, by, fill))


@router.patch("/settings", response_model=TableState)
async def change_settings(caller: Calling, body: SettingsBody) -> Response:
    """Change the table's settings, at any time."""
    changes = body.model_dump(exclude_unset=True)
    return await caller.act(lambda table, by: lobby.change_settings(table, by, changes))


@router.put("/seats/{seat}/stand-in", response_model=TableState)
async def call_stand_in(caller: Calling, seat: int, body: StandInBody | None = None) -> Response:
    """Let a bot play a person's seat until they are back. For one's own seat, this is a break."""
    level = (body or StandInBody()).level
    return await caller.act(lambda table, by: seats.stand_in(table, by, seat, level))


@router.delete("/seats/{seat}/stand-in", response_model=TableState)
async def end_stand_in(caller: Calling, seat: int) -> Response:
    """Hand a seat back to its owner."""
    return await caller.act(lambda table, by: seats.hand_back(table, by, seat))


@router.delete("", response_model=TableState)
async def end_table(caller: Calling) -> Response:
    """End the table for everyone, or get 403. Its finished deals can still be read."""
    try:
        return await caller.act(seats.end)
    except Unauthorized:
        raise seats.not_host() from None
