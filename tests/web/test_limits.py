import pytest
from starlette.testclient import TestClient

from kortbord.web.guards.limits import Allowance
from tests.web.probe import probe

GUEST = "203.0.113.5"
TIGHT = {"requests_per_second": 1, "creations_per_hour": 2, "sockets_per_address": 1}


def create(client):
    return client.post("/api/probe/guests", json={"name": "Eva"})


def test_an_allowance_runs_out_and_fills_up_to_its_size():
    now = 0.0
    allowance = Allowance(2, seconds=20, clock=lambda: now)
    assert [allowance.take("a") for _ in range(4)] == [0, 0, 10, 10]
    assert allowance.take("b") == 0
    now = 10
    assert [allowance.take("a") for _ in range(2)] == [0, 10]
    now = 1000
    assert [allowance.take("a") for _ in range(3)] == [0, 0, 10]


def test_a_flood_of_requests_is_refused_after_the_burst():
    client = probe(GUEST, **TIGHT)
    answers = (client.get("/healthz") for _ in range(1000))
    served, refusal = next(pair for pair in enumerate(answers) if pair[1].status_code != 200)
    assert served >= 30
    assert (refusal.status_code, refusal.json()["code"]) == (429, "too_many_requests")
    assert refusal.headers["retry-after"] == "1"


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        (GUEST, GUEST, 429),
        (GUEST, f"::ffff:{GUEST}", 429),
        (GUEST, "203.0.113.6", 200),
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 200),
    ],
)
def test_creations_are_counted_by_household(first, second, status):
    client = probe(first, **TIGHT)
    assert [create(client).status_code for _ in range(2)] == [200, 200]
    neighbour = TestClient(client.app, client=(second, 50000))
    assert create(neighbour).status_code == status
    assert neighbour.get("/healthz").status_code == 200


def test_a_closed_socket_makes_room_for_another():
    client = probe(GUEST, **TIGHT)
    with client.websocket_connect("/probe/live") as first:
        assert first.receive_text() == "hello"
        with client.websocket_connect("/probe/live") as second:
            assert second.receive_json()["code"] == "too_many_sockets"
    with client.websocket_connect("/probe/live") as third:
        assert third.receive_text() == "hello"


@pytest.mark.parametrize(
    ("peer", "settings"), [("127.0.0.1", TIGHT), ("::1", TIGHT), (GUEST, dict.fromkeys(TIGHT, 0))]
)
def test_loopback_is_not_limited_and_neither_is_a_limit_of_zero(peer, settings):
    client = probe(peer, **settings)
    assert {create(client).status_code for _ in range(40)} == {200}
    with client.websocket_connect("/probe/live"), client.websocket_connect("/probe/live") as second:
        assert second.receive_text() == "hello"
