"""Routes for finished deals. The deal being played is never among them."""

import asyncio
import json
import sys
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from kortbord.tables.views.archive import archive_of
from kortbord.tables.views.matches import show_finished_matches
from kortbord.tables.views.state import DealReplay, MatchState
from kortbord.web.refusals import refusals
from kortbord.web.tables.caller import TABLE, Calling, tables_of

router = APIRouter(prefix=TABLE, tags=["finished deals"], responses=refusals(401, 404, 422))

MatchNumber = Annotated[
    int | None, Query(description="An earlier match at this table, counting from 0.")
]


class MistakeAnswer(BaseModel):
    index: int = Field(description="The move's place in the deal: `steps[index]` lies before it.")
    played: str
    better: str
    points_lost: float
    why: str


class Review(BaseModel):
    mistakes: list[MistakeAnswer]


class Matches(BaseModel):
    matches: list[MatchState]


@router.get("/matches")
async def list_matches(caller: Calling) -> Matches:
    """The matches that have been played to their end at this table, the oldest first."""
    return Matches(matches=await caller.look(show_finished_matches))


@router.get("/deals/{number}", response_model=DealReplay)
async def get_deal(
    request: Request, caller: Calling, number: int, match: MatchNumber = None
) -> DealReplay:
    """A finished deal face up, move by move, with its count and the proof of its shuffle."""
    archive = await caller.look(lambda table: archive_of(table, match))
    deal = await archive.deal(tables_of(request).store, number)
    if sys.platform == "emscripten":  # which has no threads
        return deal.show(caller.words)
    return await asyncio.to_thread(deal.show, caller.words)


@router.get("/deals/{number}/review", responses=refusals(503))
async def review_deal(
    request: Request, caller: Calling, number: int, match: MatchNumber = None
) -> Review:
    """The caller's costliest decisions in a finished deal. It takes some seconds."""
    tables = tables_of(request)
    archive, seat = await caller.ask(lambda table, seat: (archive_of(table, match), seat))
    archived = await archive.deal(tables.store, number)
    mistakes = await tables.thinkers.review(
        archived.replay(), seat, archive.table_id, archive.match
    )
    return Review(
        mistakes=[
            MistakeAnswer(
                index=mistake.index,
                played=mistake.played,
                better=mistake.better,
                points_lost=mistake.points_lost,
                why=mistake.text.render(caller.words),
            )
            for mistake in mistakes
        ]
    )


@router.get("/record", response_model=dict[str, object])
async def download_record(request: Request, caller: Calling, match: MatchNumber = None) -> Response:
    """The record of the match's finished deals, as `kortbord replay` reads it."""
    archive = await caller.look(lambda table: archive_of(table, match))
    record = await archive.record(tables_of(request).store)
    name = f"kortbord-{archive.rules.preset}-{archive.table_id}-{archive.match + 1}.json"
    return Response(
        json.dumps(record, indent=1, ensure_ascii=False),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
