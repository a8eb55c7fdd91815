"""The people at a table, each with a socket, played as cheaply as a client can be."""

import asyncio
import json
import random
import re
import time
from typing import Any, Self

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

SEATS = 4
_VERSION = re.compile(rb'"version": ?(\d+)')
_LENGTH = re.compile(rb"content-length: (\d+)")


class Connection:
    """A kept-alive HTTP connection. A general client would cost more than the baseline server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def open(cls, port: int) -> Self:
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def send(self, method: str, path: str, body: object, token: str = "") -> bytes:
        """The body of the answer, which must be a success."""
        content = json.dumps(body)
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(_LENGTH.search(head)[1]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path} {content} was refused: {answer.decode()}")
        return answer

    @property
    def is_closed(self) -> bool:
        return self._reader.at_eof()

    def close(self) -> None:
        self._writer.close()


class Players:
    """Makes one legal move after another at one table, and asks for a rematch when it is over."""

    def __init__(self, port: int, table: str, tokens: list[str]) -> None:
        self._port, self._path, self._tokens = port, f"/api/tables/{table}", tokens
        self.moves_made = 0
        self._http: Connection | None = None
        self._sockets: list[ClientConnection] = []
        self._frames: list[bytes] = []
        self._random = random.Random(table)

    @classmethod
    async def at_new_table(cls, port: int, rules: str, experts: int = 0, **options: object) -> Self:
        http, people = await Connection.open(port), SEATS - experts
        kinds = ["human"] * people + ["expert"] * experts
        new = {"rules": rules, "options": options, "name": "0", "seats": kinds}
        seats = [from_json(await http.send("POST", "/api/tables", new))]
        for guest in range(1, people):
            path = f"/api/tables/{seats[0]['table']}/join"
            seats.append(from_json(await http.send("POST", path, {"name": str(guest)})))
        http.close()
        return await cls(port, seats[0]["table"], [seat["token"] for seat in seats]).connect()

    async def connect(self) -> Self:
        self._http = await Connection.open(self._port)
        for token in self._tokens:
            socket = await connect(
                f"ws://127.0.0.1:{self._port}{self._path}/live",
                additional_headers={"Authorization": f"Bearer {token}"},
                ping_interval=None,
                open_timeout=None,
                proxy=None,
            )
            self._sockets.append(socket)
            self._frames.append(await socket.recv(decode=False))
        return self

    def state(self, seat: int = 0) -> dict[str, Any]:
        """What the seat's socket said last."""
        return from_json(self._frames[seat])

    async def move(self) -> float:
        """Play a move, and return the seconds until its answer and everyone's frame have come."""
        state, people = self.state(), range(len(self._tokens))
        while not state["waiting_for"] or state["waiting_for"][0] not in people:
            if state["is_over"]:
                for seat in people:
                    await self._post(seat, "rematch", {})
            else:
                await self._catch_up(state["version"] + 1)
            state = self.state()
        seat, version = state["waiting_for"][0], state["version"]
        move = self._choose((self.state(seat) if seat else state)["legal_moves"])
        self.moves_made += 1
        body = {"move": move, "version": version, "request_id": str(version)}
        return await self._post(seat, "moves", body)

    async def leave(self) -> None:
        self._http.close()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    def _choose(self, moves: list[str]) -> str:
        """At random, but melding when possible, so that hands and deals are of a usual size."""
        melds = [move for move in moves if move.startswith(("meld", "add"))]
        modest = [move for move in moves if not move.startswith("take")]
        is_greedy = self._random.random() < 0.1
        return self._random.choice(melds or (moves if is_greedy else modest) or moves)

    async def _post(self, seat: int, action: str, body: object) -> float:
        if self._http.is_closed:
            self._http = await Connection.open(self._port)
        start = time.perf_counter()
        answer = await self._http.send("POST", f"{self._path}/{action}", body, self._tokens[seat])
        await self._catch_up(_version_of(answer))
        return time.perf_counter() - start

    async def _catch_up(self, version: int) -> None:
        for watcher, socket in enumerate(self._sockets):
            while _version_of(self._frames[watcher]) < version:
                self._frames[watcher] = await socket.recv(decode=False)


def _version_of(state: bytes) -> int:
    return int(_VERSION.search(state)[1])
