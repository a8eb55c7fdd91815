"""Keeping pads in a store. Nothing is cached, so any number of servers can share them."""

import secrets
from collections.abc import Callable

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.scorepad.shared.document import PadFull, SharedPad
from kortbord.scorepad.shared.formats import dump, parse
from kortbord.scorepad.shared.history import FIRST_VERSION
from kortbord.store import DocumentStore

MAX_STORED_BYTES = 1_000_000
"""Beyond this a pad takes no new rows, but can still be corrected. Any sheet needs less."""


class NoSuchPad(KortbordError):
    """A link that leads to no pad."""


class PadService:
    """`on_change` hears of each change that this service has stored."""

    def __init__(self, store: DocumentStore, on_change: Callable[[str, SharedPad], None]) -> None:
        self._store = store
        self._on_change = on_change

    async def create(self, pad: SharedPad) -> str:
        """Store a new pad. Its id is all that it takes to write on it, so it cannot be guessed."""
        pad_id = _new_id()
        await self._store.save(pad_id, dump(pad), revision=pad.version)
        return pad_id

    async def load(self, pad_id: str) -> SharedPad:
        stored = await self._store.load(pad_id)
        if stored is None:
            cause = Text("There is no score pad at this link. Check that all of it was copied.")
            raise NoSuchPad("no_such_pad", cause)
        return parse(stored[1])

    async def change(self, pad_id: str, apply: Callable[[SharedPad], None]) -> SharedPad:
        """Apply, store, and only then tell. Whoever loses a race starts again from the winner's."""
        while True:
            pad = await self.load(pad_id)
            before, rows = pad.version, len(pad.rows)
            apply(pad)
            if pad.version == before:
                return pad
            body = dump(pad)
            if len(pad.rows) > rows and len(body) > MAX_STORED_BYTES:
                raise PadFull
            if await self._store.save(pad_id, body, revision=pad.version):
                self._on_change(pad_id, pad)
                return pad

    async def rematch(self, pad_id: str) -> str:
        """The id of the next pad. It is agreed first, so that all who ask get the same one."""
        pad = await self.change(pad_id, lambda pad: pad.agree_rematch(_new_id()))
        assert pad.rematch is not None
        # This does nothing if it is there already.
        await self._store.save(pad.rematch, dump(pad.next_pad()), revision=FIRST_VERSION)
        return pad.rematch


def _new_id() -> str:
    return secrets.token_hex(12)
