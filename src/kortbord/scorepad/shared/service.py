"""Keeping pads in a store. Nothing is cached, so any number of servers can share them."""

import secrets
from collections.abc import Callable

from pydantic import TypeAdapter

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.scorepad.shared.document import SharedPad
from kortbord.store import DocumentStore

MAX_STORED_BYTES = 500_000

_DOCUMENT = TypeAdapter(SharedPad)


class NoSuchPad(KortbordError):
    """A link that leads to no pad."""


class PadFull(KortbordError):
    """A change that the pad has no room for."""


class PadService:
    """`on_change` hears of each change that this service has stored."""

    def __init__(self, store: DocumentStore, on_change: Callable[[str, SharedPad], None]) -> None:
        self._store = store
        self._on_change = on_change

    async def create(self, pad: SharedPad) -> str:
        """Store a new pad. Its id is all that it takes to write on it, so it cannot be guessed."""
        pad_id = _new_id()
        await self._save(pad_id, pad)
        return pad_id

    async def load(self, pad_id: str) -> SharedPad:
        stored = await self._store.load(pad_id)
        if stored is None:
            cause = Text("There is no score pad at this link. Check that all of it was copied.")
            raise NoSuchPad("no_such_pad", cause)
        return _DOCUMENT.validate_json(stored[1])

    async def change(self, pad_id: str, apply: Callable[[SharedPad], None]) -> SharedPad:
        """Apply, store, and only then tell. Whoever loses a race starts again from the winner's."""
        while True:
            pad = await self.load(pad_id)
            before = pad.version
            apply(pad)
            if pad.version == before:
                return pad
            if await self._save(pad_id, pad):
                self._on_change(pad_id, pad)
                return pad

    async def rematch(self, pad_id: str) -> str:
        """The id of the next pad. It is agreed first, so that all who ask get the same one."""
        pad = await self.change(pad_id, lambda pad: pad.agree_rematch(_new_id()))
        assert pad.rematch is not None
        await self._save(pad.rematch, pad.next_pad())  # Does nothing if it is there already.
        return pad.rematch

    async def _save(self, pad_id: str, pad: SharedPad) -> bool:
        body = _DOCUMENT.dump_json(pad)
        if len(body) > MAX_STORED_BYTES:
            raise PadFull("pad_full", Text("This pad is full. Go on with a new one."))
        return await self._store.save(pad_id, body.decode(), revision=pad.version)


def _new_id() -> str:
    return secrets.token_hex(12)
