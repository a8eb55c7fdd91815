"""The live socket: a whole state on connecting, and after each change."""

from functools import partial
from gettext import NullTranslations
from typing import NamedTuple

from fastapi import APIRouter, WebSocket

from kortbord.tables.model.people.tokens import key_of
from kortbord.tables.model.table import Table
from kortbord.tables.views.snapshot import Snapshot
from kortbord.web.live import Hub
from kortbord.web.rendering import translations_of
from kortbord.web.services import hub_of
from kortbord.web.tables.caller import TABLE, bearer_token, tables_of

router = APIRouter()

# A browser can set no header on a socket but its subprotocols, and a URL would end up in logs.
_PROTOCOL = "kortbord"
_TOKEN_PREFIX = "bearer."


class _Viewer(NamedTuple):
    key: str | None
    words: NullTranslations


async def follow_table(websocket: WebSocket) -> None:
    """Send the state whenever its version rises, and with `presence` when someone comes or goes."""
    table = websocket.path_params["table"]
    presence = websocket.query_params.get("presence") == "true"
    protocols: list[str] = websocket.scope.get("subprotocols", [])
    await websocket.accept(_PROTOCOL if _PROTOCOL in protocols else None)
    token = _token(websocket, protocols)
    viewer = _Viewer(None if token is None else key_of(token), translations_of(websocket))
    async with tables_of(websocket).visit(table, viewer.key) as live:
        current = partial(live.read, partial(_first_frame, viewer))
        await hub_of(websocket).stream(websocket, _topic(table, presence), current, viewer)


# A plain Starlette route: FastAPI's would hold kilobytes of dependency state for each open socket.
router.add_websocket_route(f"{TABLE}/live", follow_table)


def publish(hub: Hub, snapshot: Snapshot, is_news: bool) -> None:
    """Send a stored change to this process's sockets."""
    table = snapshot.table
    for presence in (True, False) if is_news else (True,):
        topic = _topic(table.id, presence)
        hub.publish(topic, table.document.version, lambda viewer: snapshot.state(*viewer))


def _token(websocket: WebSocket, protocols: list[str]) -> str | None:
    for protocol in protocols:
        if protocol.startswith(_TOKEN_PREFIX):
            return protocol.removeprefix(_TOKEN_PREFIX)
    return bearer_token(websocket)


def _topic(table_id: str, presence: bool) -> str:
    return f"table-with-presence:{table_id}" if presence else f"table:{table_id}"


def _first_frame(viewer: _Viewer, table: Table) -> tuple[int, str]:
    return table.document.version, Snapshot(table).state(*viewer)
