import multiprocessing

import pytest
from pydantic import TypeAdapter

import kortbord
from kortbord.tables.views.state import TableState
from tests.web.tables.calls import Seat, create, finish_deal, refusal, seat_all


@pytest.mark.parametrize("preset", ["500-rum", "five-hundred", "cambio"])
def test_a_deal_against_bots_ends_with_a_count(client, preset):
    host = create(client, preset, ["human", "casual", "beginner"])
    state = finish_deal([host])
    assert state["totals"] == state["result"]["scores"]
    assert len(state["result"]["lines"]) == 3
    declared = TypeAdapter(TableState)
    assert declared.dump_python(declared.validate_python(state), mode="json") == state


def test_an_expert_plays_from_a_worker_process(client, arranged, caplog):
    arranged(["2S 9H", "3C JD 7H"], pile="KC", stock="5D QS")
    host = create(client, "femhundra", ["human", "expert"])
    with host.socket() as socket:
        host.play("draw")
        host.play("discard 2S")
        log = []
        while not any(entry["seat"] == 1 and "discard" in entry["move"] for entry in log):
            log = socket.receive_json()["view"]["log"]
    assert multiprocessing.active_children()
    assert not caplog.records


def test_a_move_answers_with_the_new_state(client):
    host, _ = seat_all(client)
    before = host.state()
    assert (before["totals"], before["is_over"], before["view"]["seat"]) == ([0, 0], False, 0)
    after = host.play("draw")
    assert after["version"] == before["version"] + 1
    assert after == host.state()


def test_a_repeated_request_does_nothing_more(client):
    host, _ = seat_all(client)
    version = host.state()["version"]
    first, second = (host.post("draw", version, "once") for _ in range(2))
    assert (second.status_code, second.json()) == (200, first.json())


def test_each_refusal_has_its_status(client):
    host = create(client)
    assert refusal(host.post("draw")) == (409, "too_early")
    guest = host.invite()
    version = host.state()["version"]
    stranger = Seat(client, host.table, create(client).token)

    assert refusal(host.spectator().post("draw", version)) == (401, "no_seat")
    assert refusal(stranger.post("draw", version)) == (401, "bad_token")
    assert refusal(stranger.call("GET")) == (401, "bad_token")
    assert refusal(Seat(client, "nowhere", host.token).post("draw", version)) == (404, "no_table")
    assert refusal(host.post("draw", version - 1)) == (409, "stale")
    assert refusal(guest.post("draw")) == (422, "not_your_turn")
    assert refusal(host.post("juggle")) == (422, "bad_move")
    assert host.state()["version"] == version


@pytest.mark.parametrize("move", ["draw", "juggle"])
@pytest.mark.parametrize("token", [None, "wrong"])
def test_the_shortcut_for_moves_answers_as_the_route_does(client, move, token):
    host, _ = seat_all(client)
    body = {"move": move, "version": host.state()["version"], "request_id": "once"}
    headers = {"Authorization": f"Bearer {token or host.token}", "Accept-Language": "sv"}
    short, long = (
        client.post(f"/api/tables/{host.table}/moves{query}", json=body, headers=headers)
        for query in ("", "?seat=0")
    )
    assert (short.status_code, short.headers) == (long.status_code, long.headers)
    assert short.json() == long.json()
    assert short.is_success == (move == "draw" and token is None)


def test_a_spectator_has_no_hand_and_no_moves(client):
    host, _ = seat_all(client)
    state = host.spectator().state()
    assert (state["seat"], state["legal_moves"], state["view"]["hand"]) == (None, [], [])


def test_a_dry_run_gives_the_refusal_that_the_move_would_get(client):
    host, _ = seat_all(client)
    before = host.state()
    assert host.call("POST", "/check", move="draw").json()["legal"]
    verdict = host.call("POST", "/check", move="stop").json()
    assert verdict == {"legal": False, **host.post("stop").json()}
    assert host.state() == before


def test_a_selection_gets_its_moves_and_a_move_can_be_undone(client, arranged):
    arranged(["4D 5D 6D 7D KC", "2S 9H"], stock="QS")
    host, _ = seat_all(client)
    drawn = host.play("draw")
    found = host.call("POST", "/moves-with", cards=["7D", "4D", "6D", "5D"]).json()
    assert found == {"moves": ["meld 4D 5D 6D 7D"], "version": drawn["version"]}
    melded = host.play(found["moves"][0])
    undone = host.call("POST", "/undo", version=melded["version"], request_id="undo").json()
    assert undone["view"] == drawn["view"]


def test_a_hint_is_a_legal_move_unless_hints_are_off(client):
    host, guest = seat_all(client)
    state = host.play("draw")
    hint = host.call("GET", "/hint").json()
    assert hint["why"]
    assert hint["version"] == state["version"]
    assert host.call("POST", "/check", move=hint["move"]).json()["legal"]
    assert refusal(guest.call("GET", "/hint")) == (409, "nothing_to_hint")
    assert refusal(guest.call("PATCH", "/settings", hints=False)) == (403, "not_host")
    host.call("PATCH", "/settings", hints=False)
    assert refusal(host.call("GET", "/hint")) == (403, "hints_off")


def test_the_rules_show_how_the_table_differs(client):
    host = create(client, options={"going_out_bonus": 50}, title="  At the  cottage ")
    rules = host.call("GET", "/rules").json()
    assert rules["title"] == "At the cottage"
    assert rules["options"] == kortbord.rules("femhundra", going_out_bonus=50).options()
    assert [(d["option"], d["value"], d["standard"]) for d in rules["differences"]] == [
        ("going_out_bonus", "50", "0")
    ]


def test_counts_and_refusals_come_in_the_reader_s_language(client):
    people = seat_all(client, "golf-6", options={"holes": 1})
    finish_deal(people)
    labels, messages = set(), set()
    for language in ("en", "sv", "da"):
        client.headers["Accept-Language"] = language
        labels.add(str(people[0].state()["result"]["lines"]))
        messages.add(people[0].post("draw").json()["message"])
    assert len(messages) == 3
    assert len(labels) > 1


def test_the_api_description_types_every_table_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = [
        operation
        for path, methods in paths.items()
        if path.startswith("/api/tables")
        for operation in methods.values()
    ]
    assert len(operations) > 20
    for operation in operations:
        success = operation["responses"].get("200") or operation["responses"]["201"]
        as_json = success["content"].get("application/json")
        assert operation["description"]
        assert as_json is None or as_json["schema"]
    move = paths["/api/tables/{table}/moves"]["post"]
    assert move["security"] == [{"SeatToken": []}]
    assert {"401", "409", "422"} <= set(move["responses"])
