"""Keeping pads in the database. Nothing is cached, so any number of servers can share them."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import cast

from pydantic import TypeAdapter
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket

from kortbord.core.text import Text
from kortbord.scorepad.shared.document import Clash, SharedPad
from kortbord.scorepad.shared.state import state_of
from kortbord.storage import StorageUnavailable
from kortbord.storage.documents import Documents
from kortbord.web.live import Hub
from kortbord.web.refusals import Refusal

MAX_STORED_BYTES = 500_000
RETRY_SECONDS = 1

_TOPIC = "pad:"
_DOCUMENT = TypeAdapter(SharedPad)


class Pads:
    def __init__(self, documents: Documents, hub: Hub) -> None:
        self._documents = documents
        self._hub = hub
        self._stale: set[str] = set()
        self._has_stale = asyncio.Event()

    async def create(self, pad: SharedPad) -> str:
        """Store a new pad. Its id is all that it takes to write on it, so it cannot be guessed."""
        pad_id = _new_id()
        await self._save(pad_id, pad)
        return pad_id

    async def load(self, pad_id: str) -> SharedPad:
        stored = await self._documents.load(pad_id)
        if stored is None:
            cause = Text("There is no score pad at this link. Check that all of it was copied.")
            raise Refusal(404, "no_such_pad", cause)
        return _DOCUMENT.validate_json(stored.body)

    async def change(self, pad_id: str, apply: Callable[[SharedPad], None]) -> SharedPad:
        """Apply, store, and only then tell. Whoever loses a race starts again from the winner's."""
        while True:
            pad = await self.load(pad_id)
            before = pad.version
            try:
                apply(pad)
            except Clash as clash:
                raise Refusal(409, clash.code, clash.text, details={"version": before}) from None
            if pad.version == before:
                return pad
            if await self._save(pad_id, pad):
                self._publish(pad_id, pad)
                return pad

    async def rematch(self, pad_id: str) -> str:
        """The id of the next pad. It is agreed first, so that all who ask get the same one."""
        pad = await self.change(pad_id, lambda pad: pad.agree_rematch(_new_id()))
        assert pad.rematch is not None
        await self._save(pad.rematch, pad.next_pad())  # Does nothing if it is there already.
        return pad.rematch

    async def stream(self, websocket: WebSocket, pad_id: str) -> None:
        async def current() -> tuple[int, str]:
            pad = await self.load(pad_id)
            return pad.version, state_of(pad_id, pad).model_dump_json()

        await self._hub.stream(websocket, _TOPIC + pad_id, current)

    @asynccontextmanager
    async def following_others(self) -> AsyncIterator["Pads"]:
        """Pass on other servers' changes to the sockets of this one."""
        self._documents.on_change(self._note_change)
        following = asyncio.create_task(self._follow())
        try:
            yield self
        finally:
            following.cancel()
            with suppress(asyncio.CancelledError):
                await following

    async def _save(self, pad_id: str, pad: SharedPad) -> bool:
        body = _DOCUMENT.dump_json(pad)
        if len(body) > MAX_STORED_BYTES:
            raise Refusal(413, "pad_full", Text("This pad is full. Go on with a new one."))
        return await self._documents.save(pad_id, body.decode(), revision=pad.version)

    def _publish(self, pad_id: str, pad: SharedPad) -> None:
        self._hub.publish(
            _TOPIC + pad_id, pad.version, lambda _: state_of(pad_id, pad).model_dump_json()
        )

    def _note_change(self, pad_id: str | None) -> None:
        """No id means that changes may have been missed."""
        topics = self._hub.topics() if pad_id is None else [_TOPIC + pad_id]
        watched = [each for each in topics if each.startswith(_TOPIC) and self._hub.viewers(each)]
        self._stale.update(topic.removeprefix(_TOPIC) for topic in watched)
        self._has_stale.set()

    async def _follow(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            while self._stale:
                pad_id = self._stale.pop()
                try:
                    self._publish(pad_id, await self.load(pad_id))
                except StorageUnavailable:
                    self._stale.add(pad_id)
                    await asyncio.sleep(RETRY_SECONDS)
                except Refusal:
                    continue  # The operator has pruned it.


def pads_of(connection: HTTPConnection) -> Pads:
    return cast(Pads, connection.app.state.pads)


def _new_id() -> str:
    return secrets.token_hex(12)
