"""Telling a pad's sockets of each change, whichever server stored it."""

import asyncio
from typing import cast

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket

from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.service import NoSuchPad, PadService, TellClub
from kortbord.scorepad.shared.state import state_of
from kortbord.store import DocumentStore, StorageUnavailable
from kortbord.web.live import Hub

RETRY_SECONDS = 1


class LivePads(PadService):
    def __init__(self, store: DocumentStore, tell_club: TellClub) -> None:
        super().__init__(store, self._publish, tell_club)
        self._hub = Hub()
        self._stale: asyncio.Queue[str] = asyncio.Queue()
        store.on_change(self._note_change)

    async def stream(self, websocket: WebSocket, pad_id: str) -> None:
        async def current() -> tuple[int, str]:
            pad = await self.load(pad_id)
            return pad.version, state_of(pad_id, pad).model_dump_json()

        await self._hub.stream(websocket, pad_id, current)

    async def follow_others(self) -> None:
        """Pass on other servers' changes to the sockets of this one, until cancelled."""
        while pad_id := await self._stale.get():
            try:
                self._publish(pad_id, await self.load(pad_id))
            except StorageUnavailable:
                self._stale.put_nowait(pad_id)
                await asyncio.sleep(RETRY_SECONDS)
            except NoSuchPad:
                continue  # The operator has pruned it.

    def _publish(self, pad_id: str, pad: SharedPad) -> None:
        self._hub.publish(pad_id, pad.version, lambda _: state_of(pad_id, pad).model_dump_json())

    def _note_change(self, pad_id: str | None) -> None:
        """No id means that changes may have been missed."""
        for watched in filter(self._hub.viewers, [pad_id] if pad_id else self._hub.topics()):
            self._stale.put_nowait(watched)


def pads_of(connection: HTTPConnection) -> LivePads:
    return cast(LivePads, connection.app.state.pads)
