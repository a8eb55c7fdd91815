"""The people at a table, each with a socket, played as cheaply as a client can be."""

import random
import re
import time
from typing import Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.fleet import Fleet

SEATS = 4
_VERSION = re.compile(rb'"version": ?(\d+)')


class State(msgspec.Struct):
    """The little that a random player reads of a state."""

    version: int
    is_over: bool
    waiting_for: list[int]
    legal_moves: list[str]
    phase: str = "playing"
    deal_number: int = 0


class Players:
    """Makes one legal move after another at one table, and asks for a rematch when it is over."""

    def __init__(self, fleet: Fleet, table: str, tokens: list[str]) -> None:
        self._fleet, self._path, self._tokens = fleet, f"/api/tables/{table}", tokens
        self.moves_made = 0
        self._sockets: list[ClientConnection] = []
        self._frames: list[bytes] = []
        self._random = random.Random(table)

    @classmethod
    async def at_new_table(
        cls, fleet: Fleet, rules: str, people: int = SEATS, experts: int = 0, **options: object
    ) -> Self:
        http, kinds = fleet.serving(0), ["human"] * people + ["expert"] * experts
        new = {"rules": rules, "options": options, "name": "0", "seats": kinds}
        seats = [msgspec.json.decode(await http.post("/api/tables", new))]
        for guest in range(1, people):
            path = f"/api/tables/{seats[0]['table']}/join"
            seats.append(msgspec.json.decode(await http.post(path, {"name": str(guest)})))
        return await cls(fleet, seats[0]["table"], [seat["token"] for seat in seats]).connect()

    async def connect(self) -> Self:
        for seat, token in enumerate(self._tokens):
            socket = await connect(
                f"ws://127.0.0.1:{self._fleet.serving(seat).port}{self._path}/live",
                additional_headers={"Authorization": f"Bearer {token}"},
                ping_interval=None,
                open_timeout=None,
                proxy=None,
            )
            self._sockets.append(socket)
            self._frames.append(await socket.recv(decode=False))
        return self

    def state(self, seat: int = 0) -> State:
        """What the seat's socket said last."""
        return msgspec.json.decode(self._frames[seat], type=State)

    async def move(self) -> float:
        """Play a move, and return the seconds until its answer and everyone's frame have come."""
        state, people = self.state(), range(len(self._tokens))
        while not state.waiting_for or state.waiting_for[0] not in people:
            if state.is_over:
                for seat in people:
                    await self._post(seat, "rematch", {})
            else:
                await self._catch_up(state.version + 1)
            state = self.state()
        seat, version = state.waiting_for[0], state.version
        move = self._choose((self.state(seat) if seat else state).legal_moves)
        self.moves_made += 1
        body = {"move": move, "version": version, "request_id": str(version)}
        return await self._post(seat, "moves", body)

    def leave(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()

    def _choose(self, moves: list[str]) -> str:
        """At random, but melding when possible, so that hands and deals are of a usual size."""
        melds = [move for move in moves if move.startswith(("meld", "add"))]
        modest = [move for move in moves if not move.startswith("take")]
        is_greedy = self._random.random() < 0.1
        return self._random.choice(melds or (moves if is_greedy else modest) or moves)

    async def _post(self, seat: int, action: str, body: object) -> float:
        http, start = self._fleet.serving(seat), time.perf_counter()
        answer = await http.post(f"{self._path}/{action}", body, self._tokens[seat])
        await self._catch_up(_version_of(answer))
        return time.perf_counter() - start

    async def _catch_up(self, version: int) -> None:
        for watcher, socket in enumerate(self._sockets):
            while _version_of(self._frames[watcher]) < version:
                self._frames[watcher] = await socket.recv(decode=False)


def _version_of(state: bytes) -> int:
    return int(_VERSION.search(state)[1])
