"""Keeping, sharing and giving up a seat, over HTTP."""

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.web.tables.calls import Seat, create, refusal, seat_all


def keep(seat, **headers):
    return seat.client.put(f"/api/my-seats/{seat.table}", headers=seat.headers | headers)


def kept(client):
    return [(seat["table"], seat["token"]) for seat in client.get("/api/my-seats").json()["seats"]]


def test_a_cookie_keeps_the_latest_seats(client, monkeypatch):
    monkeypatch.setattr("kortbord.web.tables.kept_seats.MOST_TABLES", 2)
    first, second, third = (create(client) for _ in range(3))
    for seat in (first, second, first, third):
        cookie = keep(seat).headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=lax", "max-age=34560000"))
    assert kept(client) == [(third.table, third.token), (first.table, first.token)]
    client.delete(f"/api/my-seats/{third.table}")
    assert kept(client) == [(first.table, first.token)]
    assert refusal(keep(Seat(client, first.table, "wrong"))) == (401, "bad_token")
    assert refusal(keep(first.spectator())) == (401, "no_seat")


def test_the_cookie_opens_no_seat(client):
    host, _ = seat_all(client)
    cookie = {"Cookie": keep(host).headers["set-cookie"].partition(";")[0]}
    move = {"move": "draw", "version": host.state()["version"], "request_id": "1"}
    assert client.post(f"{host.path}/moves", json=move, headers=cookie).status_code == 401
    with client.websocket_connect(f"{host.path}/live", headers=cookie) as socket:
        assert socket.receive_json()["seat"] is None
    foreign = cookie | {"Origin": "https://elsewhere.example"}
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect(f"{host.path}/live", headers=foreign).__enter__()


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://elsewhere.example"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_another_site_can_neither_read_nor_change_the_cookie(client, headers):
    host = create(client)
    assert refusal(keep(host, **headers)) == (403, "cross_site")
    assert refusal(client.get("/api/my-seats", headers=headers)) == (403, "cross_site")


def test_signing_out_voids_the_personal_link_too(client):
    host, _ = seat_all(client)
    own = Seat(client, host.table, host.call("POST", "/tokens").json()["token"])
    assert host.state()["seats"][0]["browsers"] == 2
    assert own.call("DELETE", "/tokens").json()["seats"][0]["browsers"] == 1
    assert refusal(host.call("GET")) == (401, "bad_token")


def test_a_latecomer_asks_again_is_seated_renames_and_leaves(client):
    host = create(client, "femhundra", ["human", "casual"])
    assert refusal(host.spectator().call("POST", "/claims", seat=1)) == (404, "no_player")
    for cancels in (True, False):
        asked = host.spectator().call("POST", "/claims", seat=1, name="Bo", portrait="fox")
        late = Seat(client, host.table, asked.json()["token"])
        if cancels:
            assert late.call("DELETE", "/claims").json()["claim"] is None
    (claim,) = host.state()["claims"]
    host.call("POST", f"/claims/{claim['id']}", approve=True)

    seat = late.call("PATCH", "/me", name="Bosse").json()["seats"][1]
    assert (seat["name"], seat["portrait"]) == ("Bosse", "fox")
    assert refusal(late.call("DELETE")) == (403, "not_host")
    assert refusal(late.spectator().call("DELETE")) == (403, "not_host")
    assert late.call("POST", "/leave").json()["seats"][1]["kind"] == "bot"


def test_a_latecomer_can_ask_for_a_seat_given_up_before_play(client):
    host = create(client, "femhundra", ["human"] * 3)
    host.invite().call("POST", "/leave")
    asked = host.spectator().call("POST", "/claims", seat=1, name="Bo")
    assert asked.status_code == 201
    host.call("POST", f"/claims/{host.state()['claims'][0]['id']}", approve=True)
    assert Seat(client, host.table, asked.json()["token"]).state()["seat"] == 1


def test_every_phrase_that_the_api_describes_can_be_said(client, monkeypatch):
    monkeypatch.setattr("kortbord.tables.model.people.talk._BURST", 100)
    _, guest = seat_all(client)
    body = client.get("/openapi.json").json()["components"]["schemas"]["SayBody"]
    for phrase in body["properties"]["phrase"]["anyOf"][0]["enum"]:
        guest.call("POST", "/say", phrase=phrase).raise_for_status()
    assert [saying["phrase"] for saying in guest.spectator().state()["talk"]][-1] == "nudge"


def test_everyone_hears_that_the_table_has_ended(client):
    host, guest = seat_all(client)
    with guest.socket() as socket:
        socket.receive_json()
        assert host.call("DELETE").status_code == 200
        assert socket.receive_json()["ended"]
    assert host.call("DELETE").status_code == 200
    assert guest.call("GET", "/matches").json() == {"matches": []}
    held = {"tables": [{"table": guest.table, "token": guest.token}]}
    (row,) = client.post("/api/my-tables", json=held).json()["tables"]
    assert (row["ended"], row["totals"], row["updated_at"] > 0) == (True, [0, 0], True)
