"""Tables as each later format stored them, with what each token was shown. None is ever edited."""

import json
from pathlib import Path

import pytest

from tests.web.tables.calls import Seat, finish_deal

FROZEN = {
    f"{file.stem}: {name}": table
    for file in sorted(Path(__file__).parent.glob("tables-*.json"))
    for name, table in json.loads(file.read_text(encoding="utf-8")).items()
}


def restore(client, then):
    """Store the table as it was, and return its readers."""
    parts = dict(enumerate(map(json.dumps, then["parts"])))
    tables = client.app.state.store.documents("table")
    body = json.dumps(then["document"])
    assert client.portal.call(lambda: tables.save(then["table"], body, revision=1, parts=parts))
    return [Seat(client, then["table"], reader["token"]) for reader in then["readers"]]


def without_additions(now, then):
    """`now` with only the keys that `then` has, at any depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize("name", FROZEN)
def test_every_token_sees_what_it_saw(client, name):
    then = FROZEN[name]
    for seat, reader in zip(restore(client, then), then["readers"], strict=True):
        assert without_additions(seat.state(), reader["state"]) == reader["state"]


@pytest.mark.parametrize("name", [name for name, then in FROZEN.items() if then["parts"]])
def test_play_goes_on_and_the_first_deal_can_be_checked(client, name):
    seats = restore(client, FROZEN[name])
    assert finish_deal(seats)["result"]
    assert seats[0].call("GET", "/deals/0?match=0").json()["proof"]["verified"]
