"""Whatever a body holds, the answer is a state or a refusal that explains itself."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.web.tables.calls import create, seat_all

GOOD_BODIES = {
    ("POST", "/api/tables"): {
        "rules": "golf",
        "options": {"holes": 3},
        "name": "Host",
        "seats": ["human", "human"],
        "title": "Ours",
        "settings": {"hints": False},
    },
    ("POST", "/api/my-tables"): {"tables": [{"table": "a", "token": "b"}]},
    ("POST", "{lobby}/join"): {"name": "Guest", "contributes": False},
    ("PUT", "{lobby}/seats"): {"version": 1, "seats": [0, "human"]},
    ("POST", "{playing}/moves"): {"move": "draw", "version": 3, "request_id": "1"},
    ("POST", "{playing}/undo"): {"version": 3, "request_id": "2"},
    ("POST", "{playing}/check"): {"move": "meld 4D 5D X=6D"},
    ("POST", "{playing}/moves-with"): {"cards": ["4D"]},
    ("POST", "{playing}/randomness"): {"commitment": "", "value": "ab" * 8},
    ("POST", "{playing}/claims"): {"seat": 1, "name": "Bo"},
    ("POST", "{lobby}/companions"): {"name": "Bo", "portrait": "fox"},
    ("PATCH", "{playing}/me"): {"name": "Eva", "portrait": None},
    ("POST", "{playing}/say"): {"text": "Hej", "phrase": None, "to": None, "request_id": "3"},
    ("PATCH", "{playing}/settings"): {"turn_seconds": 600, "pace": "fast", "hints": True},
    ("PUT", "{playing}/seats/1/stand-in"): {"level": "beginner"},
}
AWKWARD = st.sampled_from(["\0", "\ud800", "{name}", "%s", "ready", "take -1", "human", 2**70, -1])
TEXT = st.text(st.characters(), max_size=50)
JSON = st.recursive(
    AWKWARD | st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(TEXT | st.just("\ud800"), inner, max_size=3)
    ),
    max_leaves=5,
)


def test_a_spoiled_body_gets_no_server_error(client):
    hosts = {"lobby": create(client, manual_start=True), "playing": seat_all(client)[0]}
    paths = {name: host.path for name, host in hosts.items()}

    @settings(
        max_examples=300, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )
    @given(st.sampled_from(list(GOOD_BODIES)), JSON, st.data())
    def spoil(call, value, data):
        method, route = call
        field = data.draw(st.sampled_from([*GOOD_BODIES[call], None]))
        body = value if field is None else {**GOOD_BODIES[call], field: value}
        host = hosts["lobby" if "lobby" in route else "playing"]
        headers = {**host.headers, "Content-Type": "application/json"}
        answer = client.request(
            method, route.format(**paths), content=json.dumps(body), headers=headers
        )
        assert answer.status_code < 500
        assert answer.is_success or (answer.json()["code"] and answer.json()["message"])

    spoil()
    assert all(host.state()["seat"] == 0 for host in hosts.values())
