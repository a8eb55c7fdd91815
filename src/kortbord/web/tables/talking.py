"""Routes for talk at a table."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kortbord.core.text import Text
from kortbord.tables.errors import Invalid
from kortbord.tables.model.people import talk
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import TableState
from kortbord.web.refusals import refusals
from kortbord.web.rendering import translations_of
from kortbord.web.tables.bodies import SayBody
from kortbord.web.tables.caller import TABLE, Calling

router = APIRouter(tags=["talk"])


class Phrase(BaseModel):
    id: str
    text: str
    is_emoji: bool


class Phrases(BaseModel):
    phrases: list[Phrase]
    longest_text: int


@router.get("/api/phrases")
async def list_phrases(request: Request) -> Phrases:
    """What can be said as a `phrase`, besides `nudge`."""
    words = translations_of(request)
    texts = {name: text.render(words) for name, text in talk.PHRASES.items()} | talk.EMOJI
    phrases = [Phrase(id=name, text=texts[name], is_emoji=name in talk.EMOJI) for name in texts]
    return Phrases(phrases=phrases, longest_text=talk.LONGEST_TEXT)


@router.post(
    f"{TABLE}/say", response_model=TableState, responses=refusals(401, 403, 404, 409, 422, 429)
)
async def say(caller: Calling, body: SayBody) -> Response:
    """Say something to everyone at the table. It makes no move stale."""

    def speak(table: Table, seat: int) -> None:
        if body.text is not None and body.phrase is None:
            talk.say_text(table, seat, body.text, body.request_id)
        elif body.phrase is not None and body.text is None:
            talk.say_phrase(table, seat, body.phrase, body.to, body.request_id)
        else:
            raise Invalid("invalid_request", Text("Send either a text or a phrase."))

    return await caller.act(speak)
