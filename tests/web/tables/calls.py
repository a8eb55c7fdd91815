"""The table API as a test calls it."""

import itertools
import random
import time
from dataclasses import dataclass

REQUEST_IDS = map(str, itertools.count())


@dataclass
class Seat:
    """A client with one table and one token. Without a token it is a spectator."""

    client: object
    table: str
    token: str | None = None

    @property
    def path(self):
        return f"/api/tables/{self.table}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def call(self, method, route="", **body):
        return self.client.request(
            method, self.path + route, json=body or None, headers=self.headers
        )

    def state(self):
        return self.call("GET").raise_for_status().json()

    def post(self, move, version=None, request_id=None):
        version = self.state()["version"] if version is None else version
        request_id = request_id or next(REQUEST_IDS)
        return self.call("POST", "/moves", move=move, version=version, request_id=request_id)

    def play(self, move, version=None):
        return self.post(move, version).raise_for_status().json()

    def socket(self, query=""):
        return self.client.websocket_connect(f"{self.path}/live{query}", headers=self.headers)

    def spectator(self):
        return Seat(self.client, self.table)

    def invite(self, name="Guest", **details):
        answer = self.spectator().call("POST", "/join", name=name, **details).raise_for_status()
        return Seat(self.client, self.table, answer.json()["token"])


def create(client, rules="femhundra", seats=("human", "human"), **details):
    """The host of a new table."""
    body = {"rules": rules, "name": "Host", "seats": list(seats), **details}
    answer = client.post("/api/tables", json=body).raise_for_status().json()
    return Seat(client, answer["table"], answer["token"])


def seat_all(client, rules="femhundra", seats=("human", "human"), **details):
    """The people at a full table, in seat order."""
    host = create(client, rules, seats, **details)
    return [host] + [host.invite() for _ in range(list(seats).count("human") - 1)]


def finish_deal(people):
    """Make random moves until the deal is over, and return the first person's state."""
    chance, deadline = random.Random(1), time.monotonic() + 120
    while time.monotonic() < deadline:
        for person in people:
            state = person.state()
            while state["legal_moves"] and not state["result"]:
                answer = person.post(chance.choice(state["legal_moves"]), state["version"])
                state = (
                    person.state()
                    if answer.status_code == 409
                    else answer.raise_for_status().json()
                )
            if state["result"]:
                return people[0].state()
    raise AssertionError("the deal did not end")


def refusal(response):
    """A refusal's status and code, once it is known to have a message."""
    assert response.json()["message"]
    return response.status_code, response.json()["code"]
