import pytest
from starlette.websockets import WebSocketDisconnect

from tests.web.probe import probe


@pytest.fixture(scope="module")
def client():
    return probe(public_url="https://club.example")


@pytest.mark.parametrize("path", ["/", "/healthz", "/static/js/dom.js", "/nothing"])
def test_every_answer_carries_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["x-content-type-options"] == "nosniff"


def test_no_cache_keeps_an_answer_of_the_api(client):
    assert client.get("/api/probe/link").headers["cache-control"] == "no-store"


def test_only_https_is_pinned(client):
    assert "strict-transport-security" not in client.get("/healthz").headers
    assert "strict-transport-security" in client.get("https://cards.test/healthz").headers


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://cards.test:8500"},
        {"Origin": "https://club.example"},
        {"Origin": "https://cards.test", "Host": "Cards.Test:443"},
        {"Origin": "https://proxy.test", "X-Forwarded-Host": "proxy.test"},
    ],
)
def test_own_pages_and_programs_may_open_a_socket(client, headers):
    with client.websocket_connect("ws://cards.test:8500/probe/live", headers=headers) as socket:
        assert socket.receive_text() == "hello"


@pytest.mark.parametrize(
    "origin",
    [
        "http://other.test:8500",
        "http://cards.test",
        "http://cards.test.other.test:8500",
        "http://club.example",
        "http://[",
        "null",
        "",
    ],
)
def test_other_pages_may_not(client, origin):
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("ws://cards.test:8500/probe/live", headers={"Origin": origin}),
    ):
        pytest.fail("the handshake was accepted")
