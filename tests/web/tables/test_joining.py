import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.tables.calls import Seat, create, refusal, seat_all


def test_play_starts_when_the_seats_are_filled(client):
    body = {
        "rules": "rummy-500",
        "options": {},
        "name": "Åsa",
        "seats": ["casual", "human", "human"],
    }
    created = client.post("/api/tables", json=body)
    assert (created.status_code, created.json()["seat"]) == (201, 1)
    host = Seat(client, created.json()["table"], created.json()["token"])
    waiting = host.state()
    assert (waiting["phase"], waiting["view"], waiting["legal_moves"]) == ("lobby", None, [])

    joined = host.spectator().call("POST", "/join", name="<b>Bo</b>")
    assert (joined.status_code, joined.json()["seat"]) == (200, 2)
    assert host.state()["phase"] == "playing"
    assert host.state()["seats"][2]["name"] == "<b>Bo</b>"
    assert refusal(host.spectator().call("POST", "/join", name="Late")) == (409, "table_full")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seats": ["human"]}, "bad_player_count"),
        ({"seats": ["casual", "casual"]}, "no_human"),
        ({"seats": ["human", "wizard"]}, "invalid_request"),
        ({"options": {"colour": 1}}, "unknown_option"),
        ({"options": {"name": 1, "self": 2, "preset": "golf-6"}}, "unknown_option"),
        ({"options": {"jokers": 99}}, "bad_option_value"),
        ({"name": "x" * 41}, "invalid_request"),
        ({"name": "  "}, "no_name"),
        ({"settings": {"turn_seconds": 1}}, "invalid_request"),
    ],
)
def test_an_impossible_table_is_refused(client, change, code):
    body = {"rules": "femhundra", "name": "Host", "seats": ["human", "casual"], **change}
    assert refusal(client.post("/api/tables", json=body)) == (422, code)


def test_tokens_are_stored_only_as_hashes(client, settings):
    people = seat_all(client)
    database = Path(settings.database)
    stored = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
    assert people[0].table.encode() in stored
    assert not any(person.token.encode() in stored for person in people)


def test_the_host_sets_the_table_up(client):
    host = create(client, "five-hundred", ["human"] * 3, manual_start=True)
    guest = host.invite()
    assert refusal(guest.call("POST", "/start")) == (403, "not_host")
    version = host.state()["version"]
    host.call("PUT", "/seats", version=version, seats=[0, "human", 1, "beginner"])
    host.call("PATCH", "/settings", pace="slow")
    state = host.call("POST", "/start").json()
    assert [seat["level"] for seat in state["seats"]] == [None, "casual", None, "beginner"]
    assert (state["phase"], state["settings"]["pace"], guest.state()["seat"]) == (
        "playing",
        "slow",
        2,
    )
    assert refusal(host.call("POST", "/start")) == (409, "already_started")


def test_a_seat_is_regained_with_the_host_s_approval(client):
    host, guest = seat_all(client)
    assert host.call("PUT", "/seats/1/stand-in").json()["seats"][1]["stand_in"] == "casual"
    claimed = host.spectator().call("POST", "/claims", seat=1)
    claimant = Seat(client, host.table, claimed.json()["token"])
    assert refusal(claimant.post("draw")) == (401, "no_seat")
    (claim,) = host.state()["claims"]
    host.call("POST", f"/claims/{claim['id']}", approve=True)
    assert claimant.state() == guest.state()
    assert claimant.state()["seats"][1]["stand_in"] is None


def test_my_tables_say_whose_turn_it_is(client):
    host, guest = seat_all(client)
    held = [host, guest, Seat(client, host.table, "wrong"), Seat(client, "gone", host.token)]
    body = {"tables": [{"table": seat.table, "token": seat.token} for seat in held]}
    listed = client.post("/api/my-tables", json=body).json()["tables"]
    assert [(entry["seat"], entry["your_turn"]) for entry in listed] == [(0, True), (1, False)]
    assert listed[0]["names"] == ["Host", "Guest"]


def test_a_damaged_table_leaves_the_rest_of_my_tables(client, settings):
    whole, broken = create(client), create(client)
    with closing(sqlite3.connect(settings.database)) as database, database:
        database.execute(
            "UPDATE documents SET key = 'broken', body = '{' WHERE key = ?", [broken.table]
        )
    broken.table = "broken"  # or the copy in memory would answer
    body = {"tables": [{"table": seat.table, "token": seat.token} for seat in (broken, whole)]}
    mine = client.post("/api/my-tables", json=body).json()
    assert [entry["table"] for entry in mine["tables"]] == [whole.table]
    assert mine["unreadable"] == ["broken"]
    assert refusal(broken.call("GET")) == (404, "damaged_table")


def test_the_invitation_has_the_home_network_address(client, monkeypatch):
    host = create(client)
    client.base_url = "http://localhost"
    assert host.call("GET", "/invite").json()["url"] == f"http://localhost/t/{host.table}"
    local_code = host.call("GET", "/qr.svg").text

    monkeypatch.setattr("kortbord.web.services.network_host", lambda listening: "192.168.1.20")
    invitation = host.call("GET", "/invite").json()
    assert invitation["url"].startswith("http://192.168.1.20:")
    code = client.get(invitation["qr"])
    assert code.headers["content-type"] == "image/svg+xml"
    assert code.text != local_code
    assert refusal(client.get("/api/tables/nowhere/qr.svg")) == (404, "no_table")
