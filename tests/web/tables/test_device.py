"""Several people behind one browser."""

import pytest

from tests.web.tables.calls import Seat, create, refusal

BO = {"name": "Bo"}


def play_for(host, seat, move):
    body = {"move": move, "version": host.state()["version"], "request_id": move}
    return host.call("POST", f"/moves?seat={seat}", **body)


def test_one_token_plays_every_seat_on_its_device_and_no_other(client):
    host = create(client, "femhundra", ["human", BO, "human"])
    guest = host.invite()
    state = host.state()
    assert [seat["device"] for seat in state["seats"]] == [0, 0, None]
    assert (state["device"]["view"]["hand"], guest.state()["device"]) == ([], None)
    assert [own["view"]["seat"] for own in state["device"]["seats"]] == [0, 1]

    drawn = play_for(host, 0, "draw").json()["view"]["hand"]
    play_for(host, 0, f"discard {drawn[0]}")
    assert refusal(play_for(host, 0, "take 2")) == (422, "not_your_turn")
    assert refusal(play_for(guest, 1, "draw")) == (403, "not_your_seat")
    assert len(play_for(host, 1, "draw").json()["device"]["seats"][1]["view"]["hand"]) == 8


@pytest.mark.parametrize(
    ("preset", "secret"),
    [("five-hundred", True), ("golf-4", True), ("golf-6", False), ("femhundra-kids", False)],
)
def test_a_cover_is_needed_only_where_cards_are_secret(client, preset, secret):
    assert create(client, preset, ["human", BO]).state()["device"]["secret"] == secret


def test_one_tap_readies_the_device_between_deals_but_each_puts_down_their_own_look(client):
    host = create(client, "golf-4", ["human", BO])
    assert play_for(host, 0, "ready").json()["waiting_for"] == [1]
    for seat, move in [(1, "ready"), (0, "knock"), (1, "draw"), (1, "discard")]:
        state = play_for(host, seat, move).json()
    assert (state["phase"], state["device"]["secret"]) == ("between_deals", False)
    assert host.play("ready")["deal_number"] == 1


def test_anyone_seats_a_companion_and_a_claim_restores_them_all(client):
    host = create(client, "femhundra", ["human"] * 4, manual_start=True)
    guest = host.invite()
    guest.call("POST", "/companions", name="Cia")
    seating = [0, {"name": "cia"}, 1, 2]
    state = host.call("PUT", "/seats", version=host.state()["version"], seats=seating).json()
    assert [seat["name"] for seat in state["seats"]] == ["Host", "cia 2", "Guest", "Cia"]
    assert refusal(guest.call("POST", "/companions", name="Dan")) == (409, "table_full")

    again = Seat(client, host.table, guest.call("POST", "/claims", seat=3).json()["token"])
    host.call("POST", f"/claims/{again.state()['claim']['id']}", approve=True)
    assert [own["seat"] for own in again.state()["device"]["seats"]] == [2, 3]
    assert again.call("POST", "/leave?seat=3").json()["device"] is None
