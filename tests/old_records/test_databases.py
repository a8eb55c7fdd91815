"""Databases as released versions left them. They are never edited: a new format adds a new one.

Each has a table of every family in the middle of its second deal, and a score pad. The JSON file
beside it holds the seats' tokens and what each seat was shown.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.web.pads.calls import write
from tests.web.tables.calls import Seat, finish_deal

FROZEN = sorted(Path(__file__).parent.glob("database-*.db"))


@pytest.fixture(params=FROZEN, ids=lambda file: file.stem)
def then(request, settings):
    """What the old server showed. Ask for it before `client`, which then opens that database."""
    shutil.copy(request.param, settings.database)
    return json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))


def test_every_seat_sees_what_it_saw(then, client):
    for table in then["tables"]:
        rules = Seat(client, table["table"]).call("GET", "/rules").json()
        assert rules["options"].items() >= table["options"].items()
        for seat in table["seats"]:
            state = Seat(client, table["table"], seat["token"]).state()
            assert {key: state[key] for key in seat["state"]} == seat["state"]
            assert {key: state["view"][key] for key in seat["view"]} == seat["view"]


def test_a_move_from_before_is_still_known_as_a_repeat(then, client):
    for table in then["tables"]:
        request = table["last_request"]
        answer = Seat(client, table["table"], request["token"]).post(**request["body"])
        assert answer.json()["version"] == table["seats"][0]["state"]["version"]


def test_play_goes_on_and_both_deals_can_be_checked(then, client):
    for table in then["tables"]:
        seats = [Seat(client, table["table"], seat["token"]) for seat in table["seats"]]
        finish_deal(seats)
        deals = [seats[0].call("GET", f"/deals/{number}").json() for number in (0, 1)]
        assert deals[0]["scores"] == table["seats"][0]["state"]["sheet"][0]["scores"]
        assert [deal["proof"]["verified"] for deal in deals] == [True, True]


def test_the_pad_is_whole_and_can_be_written_on(then, client):
    old = then["pad"]
    path = f"/api/pads/{old['pad']}"
    assert client.get(path).json().items() >= old.items()
    written = write(client, path, "next", [10, 10], old["version"]).json()
    assert written["totals"] == [total + 10 for total in old["totals"]]
