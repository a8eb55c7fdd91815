"""Reads a request's body within the stated limits, before any route sees it."""

import asyncio
import json
import math

from starlette.requests import Request
from starlette.types import Message, Receive

from kortbord.core.text import Text
from kortbord.web.refusals import Refusal

MAX_JSON_BYTES = 64_000
MAX_UPLOAD_BYTES = 2_000_000
MAX_NESTING = 16
MAX_SOCKET_MESSAGE_BYTES = 4_000
UPLOAD_SECONDS = 60


async def read_body(request: Request) -> bytes:
    """The whole body. Raises a `Refusal` as soon as it is known to be too large or too slow."""
    is_json = "json" in request.headers.get("content-type", "").lower()
    limit = MAX_JSON_BYTES if is_json else MAX_UPLOAD_BYTES
    if int(request.headers.get("content-length", 0)) > limit:
        raise _too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise _too_large(limit)
    except TimeoutError:
        raise Refusal(408, "too_slow", Text("The request took too long to arrive.")) from None
    if is_json and body:
        _check_json(body)
    return bytes(body)


def replaying(body: bytes, receive: Receive) -> Receive:
    """Give a body that has been read to whoever reads next."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _check_json(body: bytearray) -> None:
    try:
        _check_value(json.loads(body), MAX_NESTING)
    except RecursionError:
        text = Text("The request is nested more than {max} levels deep.", max=MAX_NESTING)
        raise Refusal(422, "too_deep", text) from None
    except ValueError:
        raise Refusal(422, "bad_json", Text("The request is not valid JSON.")) from None


def _check_value(value: object, levels_left: int) -> None:
    """Python also reads NaN and half characters, which could be neither stored nor sent back."""
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError(value)
    elif isinstance(value, list | dict):
        if not levels_left:
            raise RecursionError
        for child in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_value(child, levels_left - 1)


def _too_large(limit: int) -> Refusal:
    text = Text("That is too large. The limit is {size} kB.", size=limit // 1000)
    return Refusal(413, "too_large", text)
