"""The referee's one route."""

from fastapi import APIRouter, Request
from pydantic import Field

from kortbord.scorepad.shared.state import DisputeSettled, settled
from kortbord.web.pads.routes import RulesBody
from kortbord.web.refusals import refusals
from kortbord.web.rendering import translations_of

router = APIRouter(tags=["score pads"], responses=refusals(422))


class DisputeBody(RulesBody):
    cards: str = Field(
        default="",
        max_length=200,
        description="A meld, a trick in the order played, or a layout.",
        examples=["KS AS 2S"],
    )
    trumps: str = Field(default="NT", max_length=4, description="For a trick: S, H, D, C or NT.")


@router.post("/api/referee")
async def settle_dispute(request: Request, body: DisputeBody) -> DisputeSettled:
    """Say whether cards are a meld, which wins a trick, or what a layout scores, and why."""
    return settled(body.chosen(), body.cards, body.trumps, translations_of(request))
