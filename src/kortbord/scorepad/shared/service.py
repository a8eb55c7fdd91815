"""Keeping pads in a store. Nothing is cached, so any number of servers can share them."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.match.report import MatchReport
from kortbord.scorepad.shared.document import PadFull, SharedPad
from kortbord.scorepad.shared.formats import dump, parse
from kortbord.scorepad.shared.history import FIRST_VERSION
from kortbord.scorepad.shared.report import report_of
from kortbord.store import DocumentStore

log = logging.getLogger(__name__)

MAX_STORED_BYTES = 1_000_000
"""Beyond this a pad takes no new rows, but can still be corrected. Any sheet needs less."""

TellClub: TypeAlias = Callable[[str, list[MatchReport]], Awaitable[object]]


class NoSuchPad(KortbordError):
    """A link that leads to no pad, or to a damaged one."""


class PadService:
    """`on_change` hears of each change that this service has stored.

    `tell_club` is awaited also when a change is sent again, which mends a report that was lost.
    """

    def __init__(
        self, store: DocumentStore, on_change: Callable[[str, SharedPad], None], tell_club: TellClub
    ) -> None:
        self._store = store
        self._on_change = on_change
        self._tell_club = tell_club

    async def create(self, pad: SharedPad) -> str:
        """Store a new pad. Its id is all that it takes to write on it, so it cannot be guessed."""
        pad_id = _new_id()
        await self._store.save(pad_id, dump(pad), revision=pad.version)
        await self._report(pad_id, pad)
        return pad_id

    async def load(self, pad_id: str) -> SharedPad:
        stored = await self._store.load(pad_id)
        if stored is None:
            cause = Text("There is no score pad at this link. Check that all of it was copied.")
            raise NoSuchPad("no_such_pad", cause)
        try:
            return parse(stored[1])
        except (ValueError, LookupError, TypeError) as error:
            log.error("Score pad %s is damaged: %s", pad_id, type(error).__name__)
            cause = Text("This score pad is damaged. Ask whoever runs the server.")
            raise NoSuchPad("damaged_pad", cause) from error

    async def change(self, pad_id: str, apply: Callable[[SharedPad], None]) -> SharedPad:
        """Apply, store, and only then tell. Whoever loses a race starts again from the winner's."""
        while True:
            pad = await self.load(pad_id)
            before, rows = pad.version, len(pad.rows)
            apply(pad)
            if pad.version == before:
                break
            body = dump(pad)
            if len(pad.rows) > rows and len(body) > MAX_STORED_BYTES:
                raise PadFull
            if await self._store.save(pad_id, body, revision=pad.version):
                self._on_change(pad_id, pad)
                break
        await self._report(pad_id, pad)
        return pad

    async def rematch(self, pad_id: str) -> str:
        """The id of the next pad. It is agreed first, so that all who ask get the same one."""
        pad = await self.change(pad_id, lambda pad: pad.agree_rematch(_new_id()))
        assert pad.rematch is not None
        # This does nothing if it is there already.
        await self._store.save(pad.rematch, dump(pad.next_pad()), revision=FIRST_VERSION)
        await self._report(pad.rematch, await self.load(pad.rematch))
        return pad.rematch

    async def _report(self, pad_id: str, pad: SharedPad) -> None:
        """A report may overtake a later one, so whoever finds theirs outdated reports again."""
        while pad.club:
            await self._tell_club(pad.club, [report_of(pad_id, pad)])
            if await self._store.revision(pad_id) == pad.version:
                return
            pad = await self.load(pad_id)


def _new_id() -> str:
    return secrets.token_hex(12)
