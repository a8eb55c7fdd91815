"""Routes for one's own seat: asking for it, sharing it between browsers, and giving it up."""

from functools import partial

from fastapi import APIRouter, Request, Response

from kortbord.tables.model.people import access, lobby, seats
from kortbord.tables.model.people.tokens import key_of, new_token
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import TableState
from kortbord.web.refusals import refusals
from kortbord.web.tables.bodies import ClaimBody, CompanionBody, PersonBody, VerdictBody
from kortbord.web.tables.caller import TABLE, Calling, tables_of
from kortbord.web.tables.joining import Admission

router = APIRouter(prefix=TABLE, tags=["seats"], responses=refusals(401, 404, 409, 422))


@router.post("/claims", status_code=201)
async def claim_seat(request: Request, table: str, body: ClaimBody) -> Admission:
    """Ask for one's seat back, or for a bot's. The token is a spectator's until it is approved."""
    token, live = new_token(), tables_of(request).get(table)
    key = key_of(token)
    await live.change(lambda now: access.claim(now, body.seat, key, body.name, body.portrait))
    return Admission(table=table, seat=body.seat, token=token)


@router.delete("/claims", response_model=TableState)
async def cancel_claim(caller: Calling) -> Response:
    """Withdraw the claim that gave this token."""
    cancel = partial(access.cancel_claim, key=caller.key)
    return await caller.live.change_and_read(cancel, caller.state)


@router.post("/claims/{claim}", response_model=TableState, responses=refusals(403))
async def answer_claim(caller: Calling, claim: str, body: VerdictBody) -> Response:
    """Approve or refuse one of the state's `claims`."""
    return await caller.act(
        lambda table, by: access.answer_claim(table, by, claim, approve=body.approve)
    )


@router.post("/tokens", status_code=201)
async def add_token(caller: Calling, table: str) -> Admission:
    """A further token for the caller's seat, so that another browser has its own."""
    token = new_token()
    seat = await caller.live.change_and_read(
        lambda now: access.add_browser(now, now.seat_of(caller.key), key_of(token)),
        lambda stored: stored.table.seat_of(caller.key),
    )
    return Admission(table=table, seat=seat, token=token)


@router.delete("/tokens", response_model=TableState)
async def sign_out_others(caller: Calling) -> Response:
    """Void every token for the caller's seat but this one."""
    key = caller.key or ""
    return await caller.act(lambda table, seat: access.sign_out_others(table, seat, key))


@router.post("/companions", response_model=TableState)
async def add_companion(caller: Calling, body: CompanionBody) -> Response:
    """Seat someone who plays on the caller's device, in the first empty seat."""
    return await caller.act(lambda table, by: lobby.add_companion(table, by, body.to_wish()))


@router.patch("/me", response_model=TableState)
async def change_person(caller: Calling, body: PersonBody) -> Response:
    """Change one's name or portrait."""

    def change(table: Table, seat: int) -> None:
        if body.name is not None:
            seats.rename(table, seat, body.name)
        if "portrait" in body.model_fields_set:
            seats.set_portrait(table, seat, body.portrait)

    return await caller.act(change)


@router.post("/leave", response_model=TableState)
async def leave_table(caller: Calling) -> Response:
    """Give the seat up: before play to the next guest, and in play to a bot."""
    return await caller.act(seats.leave)
