"""What scripts need in the reader's language before they run: messages and the list of games.

Both come in a classic script. Modules would have to await them at their top level, and WebKit
then runs their importers too early (https://bugs.webkit.org/show_bug.cgi?id=242740).
"""

import hashlib
import json
from functools import cache
from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, Request, Response

from kortbord.language import LANGUAGES, catalogue, translations
from kortbord.web.pages.catalogue import show_games

if TYPE_CHECKING:
    from babel.messages.catalog import Message

router = APIRouter(include_in_schema=False)


@router.get("/messages/{language}.js")
async def messages_script(request: Request, language: str) -> Response:
    return _answer(request, _script(language), "text/javascript")


@router.get("/messages/{language}.json")
async def messages_json(request: Request, language: str) -> Response:
    return _answer(request, _messages(language), "application/json")


def _answer(request: Request, body: str, media_type: str) -> Response:
    etag = f'W/"{hashlib.sha256(body.encode()).hexdigest()[:16]}"'
    headers = {"ETag": etag, "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == etag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=media_type, headers=headers)


@cache
def _script(language: str) -> str:
    """Sets the globals that ``i18n.js`` and ``rules/presets.js`` read."""
    messages = _messages(language)
    games = json.dumps(show_games(translations(language)), ensure_ascii=False)
    return f"var kortbordMessages = {messages};\nvar kortbordGames = {games};\n"


@cache
def _messages(language: str) -> str:
    """The JSON object of the messages that scripts use."""
    if language not in LANGUAGES:
        raise HTTPException(404)
    messages = {
        _key(message): message.string
        for message in catalogue(language)
        if any(path.endswith(".js") for path, _ in message.locations)
    }
    return json.dumps(messages, ensure_ascii=False)


def _key(message: "Message") -> str:
    """The singular English text, after its context and U+0004 as in gettext."""
    singular = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{singular}" if message.context else singular
