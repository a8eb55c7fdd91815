"""The referee's one route."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kortbord.scorepad.scorers import scorer_for
from kortbord.scorepad.shared.state import CountLine, count_lines, form_of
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


class Ruling(BaseModel):
    is_allowed: bool
    ruling: str
    rule: str
    lines: list[CountLine]
    winner: int | None = Field(description="The winning card's place in a trick.")


class DisputeSettled(BaseModel):
    form: dict[str, Any] = Field(description="What the rules ask of the page's keys.")
    verdict: Ruling | None = Field(description="Null while there are too few cards to judge.")


@router.post("/api/referee")
async def settle_dispute(request: Request, body: DisputeBody) -> DisputeSettled:
    """Say whether cards are a meld, which wins a trick, or what a layout scores, and why."""
    scorer, words = scorer_for(body.chosen(), sides=2), translations_of(request)
    verdict = scorer.judge(body.cards, body.trumps)
    if verdict is None:
        return DisputeSettled(form=form_of(scorer), verdict=None)
    ruling = Ruling(
        is_allowed=verdict.is_allowed,
        ruling=verdict.ruling.render(words),
        rule=verdict.rule.render(words),
        lines=count_lines(verdict.lines, words),
        winner=verdict.winner,
    )
    return DisputeSettled(form=form_of(scorer), verdict=ruling)
