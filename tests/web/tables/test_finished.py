import json

import pytest

import kortbord
from tests.web.tables.calls import finish_deal, refusal, seat_all


@pytest.fixture
def people(client):
    """Two people who have finished one deal of Golf and begun the next."""
    people = seat_all(client, "golf-6")
    finish_deal(people)
    for person in people:
        person.play("ready")
    people[0].play("flip 0")
    return people


def test_the_record_has_the_finished_deals_only(people):
    download = people[0].spectator().call("GET", "/record")
    assert download.headers["content-disposition"].startswith("attachment")
    assert (len(download.json()["deals"]), download.json()["names"]) == (1, ["Host", "Guest"])
    assert kortbord.Match.from_record(download.json()).totals == people[0].state()["totals"]
    for route in ("/deals/1", "/deals/1/review", "/deals/-1"):
        assert refusal(people[0].call("GET", route)) == (404, "no_deal")


def test_a_finished_deal_can_be_stepped_through(people):
    replay = people[0].spectator().call("GET", "/deals/0").json()
    (recorded,) = people[0].call("GET", "/record").json()["deals"]
    first, *later = replay["steps"]
    assert [[step["seat"], step["move"]] for step in later] == recorded["moves"]
    assert all(
        card in json.dumps(first["face_up"]) for card in recorded["dealt"]["hands"][1].split()
    )
    assert later[-1]["view"]["is_over"]
    cards = replay["proof"].pop("cards")
    assert " ".join(cards).startswith(" ".join(recorded["dealt"]["hands"]))
    assert replay["proof"] == {**recorded["shuffle"], "verified": True}


def test_a_review_is_of_the_caller_s_own_moves(people):
    steps = people[1].call("GET", "/deals/0").json()["steps"]
    for mistake in people[1].call("GET", "/deals/0/review").json()["mistakes"]:
        step = steps[mistake["index"] + 1]
        assert (step["seat"], step["move"]) == (1, mistake["played"])
    assert refusal(people[1].spectator().call("GET", "/deals/0/review")) == (401, "no_seat")


def test_a_match_stays_on_record_after_its_rematch(client):
    host, _ = people = seat_all(client, "golf-6", options={"holes": 1})
    finish_deal(people)
    record = host.call("GET", "/record").json()
    assert host.call("POST", "/rematch").json()["match_number"] == 1
    assert refusal(host.call("GET", "/record")) == (404, "no_deal")
    assert host.call("GET", "/record?match=0").json() == record
    assert refusal(host.call("GET", "/record?match=2")) == (404, "no_match")
