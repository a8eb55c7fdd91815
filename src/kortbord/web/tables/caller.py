"""Who is asking about which table, and in what language."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Annotated, Self, TypeVar, cast

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from kortbord.tables.model.people import presence
from kortbord.tables.model.people.tokens import key_of
from kortbord.tables.model.table import Table
from kortbord.tables.runtime.live import LiveTable
from kortbord.tables.runtime.meter import Meter
from kortbord.tables.runtime.service import Tables
from kortbord.tables.views.snapshot import Snapshot
from kortbord.web.rendering import translations_of

T = TypeVar("T")

TABLE = "/api/tables/{table}"


def tables_of(connection: HTTPConnection) -> Tables:
    """The server's tables."""
    return cast(Tables, connection.app.state.tables)


def bearer_token(connection: HTTPConnection) -> str | None:
    """The token in the Authorization header. Another scheme is a proxy's business, not ours."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


@dataclass(frozen=True, slots=True)
class Caller:
    """A request's table, the key of its token, and its language."""

    live: LiveTable
    meter: Meter
    key: str | None
    words: NullTranslations
    seat: int | None
    """Which of the token's seats is meant, where people share a device."""

    @classmethod
    def of(cls, request: Request, table: str, seat: int | None = None) -> Self:
        tables, token = tables_of(request), bearer_token(request)
        key = None if token is None else key_of(token)
        return cls(tables.get(table), tables.thinkers.meter, key, translations_of(request), seat)

    async def look(self, question: Callable[[Table], T]) -> T:
        """Ask something that spectators may know too."""

        def answer(table: Table) -> T:
            table.admit(self.key)
            return question(table)

        return await self.live.read(answer)

    async def ask(self, question: Callable[[Table, int], T]) -> T:
        """Ask something on behalf of the caller's seat."""
        return await self.live.read(
            lambda table: question(table, table.seat_of(self.key, self.seat))
        )

    async def act(self, action: Callable[[Table, int], None]) -> Response:
        """Change the table on behalf of the caller's seat, and answer with the stored state."""
        asked_at = time.monotonic()

        def change(table: Table) -> None:
            action(table, table.seat_of(self.key, self.seat))
            presence.note(table, self.key)

        def answer(stored: Snapshot) -> Response:
            if stored.is_new_move:
                self.meter.moved("person", time.monotonic() - asked_at)
            return self.state(stored)

        return await self.live.change_and_read(change, answer)

    def state(self, snapshot: Snapshot) -> Response:
        """The caller's state. It is already of the declared shape, so it skips validation."""
        return Response(snapshot.state(self.key, self.words), media_type="application/json")


_ActingSeat = Annotated[
    int | None, Query(alias="seat", description="One of several seats on the caller's device.")
]


class _SeatToken(HTTPBearer):
    """Reads the token, and declares it in the OpenAPI description."""

    async def __call__(  # type: ignore[override]
        self, request: Request, table: str, acting: _ActingSeat = None
    ) -> Caller:
        return Caller.of(request, table, acting)


Calling = Annotated[Caller, Depends(_SeatToken(scheme_name="SeatToken", auto_error=False))]
