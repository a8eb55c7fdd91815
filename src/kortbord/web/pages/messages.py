"""The part of each catalogue that scripts need, for ``static/js/i18n.js``."""

import hashlib
import json
from functools import cache

from babel.messages.catalog import Message
from fastapi import APIRouter, HTTPException, Request, Response

from kortbord.language import LANGUAGES, catalogue

router = APIRouter(include_in_schema=False)


@router.get("/messages/{language}.json")
async def script_messages(request: Request, language: str) -> Response:
    if language not in LANGUAGES:
        raise HTTPException(404)
    body, etag = _encoded(language)
    headers = {"ETag": etag, "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == etag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)


@cache
def _encoded(language: str) -> tuple[bytes, str]:
    """The JSON object of a language's script messages, and its entity tag."""
    messages = {
        _key(message): message.string
        for message in catalogue(language)
        if any(path.endswith(".js") for path, _ in message.locations)
    }
    body = json.dumps(messages, ensure_ascii=False).encode()
    return body, f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


def _key(message: Message) -> str:
    """The singular English text, after its context and U+0004 as in gettext."""
    singular = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{singular}" if message.context else singular
