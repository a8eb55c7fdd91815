"""A client that plays on through faults, and remembers what it was promised."""

import json
import random
from collections.abc import Callable
from typing import Any

import httpx2
from websockets.sync.client import ClientConnection, connect

from tests.servers import PATIENCE_SECONDS, Server, wait_for


class Party:
    """The people at one table. A request goes to any of the servers, and is resent on failure."""

    def __init__(self, *servers: Server, seats=("human", "human"), rules="golf-6", **more) -> None:
        self.servers = list(servers)
        self.acknowledged: list[tuple[int, str]] = []
        """The seat and text of each move that was answered 200, `ready` apart."""
        self.resent = 0
        self.http = httpx2.Client(timeout=PATIENCE_SECONDS, trust_env=False)
        self._random = random.Random(0)
        host = self.ask("POST", "/api/tables", None, rules=rules, name="Eva", seats=seats, **more)
        self.path = f"/api/tables/{host['table']}"
        self.tokens = {host["seat"]: host["token"]}
        for _ in range(list(seats).count("human") - 1):
            guest = self.ask("POST", f"{self.path}/join", None, name="Bo")
            self.tokens[guest["seat"]] = guest["token"]

    def state(self, seat: int = 0) -> dict[str, Any]:
        return self.ask("GET", self.path, seat)

    def next_move(self) -> tuple[int, dict[str, Any]]:
        """A seat and a move that it could post, waiting for the bots if need be."""
        seat = self._awaited_seats()[0]
        state = self.state(seat)
        move, version = self._random.choice(state["legal_moves"]), state["version"]
        return seat, {"move": move, "version": version, "request_id": f"at {version}"}

    def play(self, seat: int | None = None, body: dict[str, Any] | None = None) -> dict[str, Any]:
        """Make this move or any other, and return the state that acknowledged it."""
        if body is None:
            seat, body = self.next_move()
        state = self.ask("POST", f"{self.path}/moves", seat, **body)
        if body["move"] != "ready":
            self.acknowledged.append((seat, body["move"]))
        return state

    def play_to_the_end(self) -> None:
        while self._awaited_seats():
            self.play()

    def stored_moves(self) -> list[tuple[int, str]]:
        """The people's moves according to the server, in the finished deals and the current one."""
        state = self.state()
        finished = [self.ask("GET", f"{self.path}/deals/{n}") for n in range(len(state["sheet"]))]
        steps = [step for deal in finished for step in deal["steps"][1:]]
        steps += state["view"]["log"] if state["phase"] == "playing" else []
        return [(step["seat"], step["move"]) for step in steps if step["seat"] in self.tokens]

    def ask(self, method: str, path: str, seat: int | None = None, /, **body: object) -> Any:
        """The JSON of a request that must succeed, if not at once."""

        def attempt() -> httpx2.Response | None:
            try:
                answer = self.send(self._random.choice(self.servers), method, path, seat, body)
                if answer.status_code != 503:
                    return answer
            except httpx2.TransportError:
                pass
            self.resent += 1
            return None

        answer = wait_for(attempt)
        assert answer.is_success, answer.text
        return answer.json()

    def send(
        self, server: Server, method: str, path: str, seat: int | None, body: object
    ) -> httpx2.Response:
        """One try at one server."""
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.http.request(method, server.url + path, json=body or None, headers=headers)

    def watch(self, server: Server, seat: int = 0) -> ClientConnection:
        """The seat's socket at this server."""
        return connect(
            f"ws://127.0.0.1:{server.port}{self.path}/live",
            additional_headers={"Authorization": f"Bearer {self.tokens[seat]}"},
            open_timeout=PATIENCE_SECONDS,
            proxy=None,
        )

    def _awaited_seats(self) -> list[int]:
        """Wait until no bot is to move. Empty if the match is over."""

        def settled_state() -> dict[str, Any] | None:
            state = self.state()
            return state if set(state["waiting_for"]) <= set(self.tokens) else None

        return wait_for(settled_state)["waiting_for"]


def read_until(socket: ClientConnection, is_awaited: Callable[[Any], object]) -> Any:
    """The socket's first message from now on that meets the condition."""
    while not is_awaited(message := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return message
