"""Pads and clubs in each stored format, with what was shown of them then."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.web.pads.calls import write

HERE = Path(__file__).parent


def frozen(pattern):
    return {file.stem: json.loads(file.read_bytes()) for file in sorted(HERE.glob(pattern))}


PADS = {
    f"{name}-{at}": pad
    for name, pads in frozen("pads-*.json").items()
    for at, pad in enumerate(pads)
}
CLUBS = frozen("club-*.json")


def restore(client, kind, key, document, parts=()):
    compact = partial(json.dumps, separators=(",", ":"))
    save = partial(client.app.state.store.documents(kind).save, key, compact(document))
    for revision in range(1, document["version"] + 1):
        client.portal.call(
            partial(save, revision=revision, parts=dict(enumerate(map(compact, parts))))
        )


@pytest.mark.parametrize("then", PADS.values(), ids=PADS)
def test_a_pad_opens_whole_and_goes_on(client, then):
    if club := then["document"].get("club"):
        restore(client, "club", club, CLUBS["club-1"]["document"], CLUBS["club-1"]["parts"])
    restore(client, "pad", "old", then["document"])
    state = client.get("/api/pads/old").json()
    assert state.items() >= then["shown"].items()
    assert [row["scores"] for row in state["rows"]] == then["scores"]

    scores = [10 if side in state["present"] else None for side in range(len(state["names"]))]
    written = write(client, "/api/pads/old", "next", scores, state["version"]).json()
    assert written["totals"] == [
        total + (score or 0) for total, score in zip(state["totals"], scores, strict=True)
    ]
    for _ in range(2):
        change = written["last_change"]
        written = client.post("/api/pads/old/undo", json=change).raise_for_status().json()
        assert written["version"] > change["version"]


@pytest.mark.parametrize("then", CLUBS.values(), ids=CLUBS)
def test_a_club_opens_whole_and_its_matches_give_the_same_standings(client, then):
    restore(client, "club", "old", then["document"], then["parts"])
    shown = then["shown"]
    assert client.get("/api/clubs/old").json().items() >= shown.items()

    recounted = client.patch("/api/clubs/old", json={"title": "New"}).json()
    assert (recounted["standings"], recounted["records"]) == (shown["standings"], shown["records"])
    for change in (recounted["last_change"], shown["last_change"]):
        undone = client.post("/api/clubs/old/undo", json=change).json()
    assert len(undone["standings"]) == len(shown["standings"]) + 1
