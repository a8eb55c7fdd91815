"""Routes for following a table and playing at it."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kortbord.core.errors import KortbordError
from kortbord.tables.model.play import dealing, moves
from kortbord.tables.model.table import Table
from kortbord.tables.runtime.fair_queue import Asker
from kortbord.tables.views.snapshot import Snapshot
from kortbord.tables.views.state import RulesInForce, TableState
from kortbord.tables.views.summaries import show_rules
from kortbord.web.refusals import refusals
from kortbord.web.tables.bodies import (
    CheckBody,
    MoveBody,
    RandomnessBody,
    SelectionBody,
    UndoBody,
)
from kortbord.web.tables.caller import TABLE, Calling, tables_of

router = APIRouter(prefix=TABLE, tags=["playing"], responses=refusals(401, 404, 422))


class Legality(BaseModel):
    """Whether a move is legal, and otherwise the refusal that it would get."""

    legal: bool
    code: str | None = None
    message: str | None = None


class MovesWith(BaseModel):
    moves: list[str]
    version: int


class HintAnswer(BaseModel):
    """A suggested move for the state with this version."""

    move: str
    why: str
    version: int


class Queue(BaseModel):
    """The jobs ahead of the caller's: 0 while it is being worked on, and null if there is none."""

    hint: int | None
    review: int | None


@router.post("/moves", response_model=TableState, responses=refusals(409))
async def play_move(caller: Calling, body: MoveBody) -> Response:
    """Make a move. The answer comes once it is stored, and a repeated `request_id` does nothing."""
    return await caller.act(
        lambda table, seat: moves.play(table, seat, body.move, body.version, body.request_id)
    )


@router.get("", response_model=TableState)
async def get_state(request: Request, caller: Calling) -> Response:
    """The state for the token's seat, or without a token a spectator's."""

    def show(table: Table) -> Response:
        tables_of(request).note_reader(table, caller.key)
        return caller.state(Snapshot(table))

    return await caller.look(show)


@router.get("/rules")
async def get_rules(caller: Calling) -> RulesInForce:
    """The rules in force, which never change."""
    return await caller.look(lambda table: show_rules(table, caller.words))


@router.post("/undo", response_model=TableState, responses=refusals(409))
async def undo_move(caller: Calling, body: UndoBody) -> Response:
    """Take back one's latest move, while the state says `can_undo`."""
    return await caller.act(
        lambda table, seat: moves.undo(table, seat, body.version, body.request_id)
    )


@router.post("/check")
async def check_move(caller: Calling, body: CheckBody) -> Legality:
    """Say whether a move is legal now, without making it."""

    def judge(table: Table, seat: int) -> Legality:
        try:
            moves.check(table, seat, body.move)
        except KortbordError as error:
            return Legality(legal=False, code=error.code, message=error.text.render(caller.words))
        return Legality(legal=True)

    return await caller.ask(judge)


@router.post("/moves-with")
async def list_moves_with(caller: Calling, body: SelectionBody) -> MovesWith:
    """The legal moves that use exactly these cards, also those too long for `legal_moves`."""
    return await caller.ask(
        lambda table, seat: MovesWith(
            moves=moves.offered_with(table, seat, body.cards), version=table.document.version
        )
    )


@router.get("/hint", responses=refusals(403, 409, 503))
async def get_hint(request: Request, caller: Calling) -> HintAnswer:
    """A suggested move with one sentence of why. It takes about a second, after its wait."""
    view, version = await caller.ask(
        lambda table, seat: (moves.view_for_hint(table, seat), table.document.version)
    )
    hint = await tables_of(request).thinkers.hint(view, caller.live.id, version)
    move = str(hint.move or "pass")
    return HintAnswer(move=move, why=hint.text.render(caller.words), version=version)


@router.get("/queue")
async def get_queue(request: Request, caller: Calling) -> Queue:
    """How far the caller's hint and review have come, while they are waited for."""
    thinkers, table = tables_of(request).thinkers, caller.live.id
    seat = await caller.ask(lambda _, seat: seat)
    return Queue(
        hint=thinkers.playing.ahead_of(Asker(table, seat, "hint")),
        review=thinkers.reviewing.ahead_of(Asker(table, seat, "review")),
    )


@router.post("/randomness", response_model=TableState, responses=refusals(409))
async def contribute_randomness(caller: Calling, body: RandomnessBody) -> Response:
    """Mix one's own randomness into the next shuffle."""
    return await caller.act(
        lambda table, seat: dealing.contribute(table, seat, body.commitment, body.value)
    )


@router.post("/rematch", response_model=TableState, responses=refusals(409))
async def ask_for_rematch(caller: Calling) -> Response:
    """Ask for a new match at this table. It starts when every connected player has asked."""
    return await caller.act(dealing.ask_rematch)
