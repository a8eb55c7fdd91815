"""Records and house-rules files as released versions wrote them. Never edit these; add new ones."""

import json
from pathlib import Path

import pytest

import kortbord
from kortbord import house_rules

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(FOLDER.glob("record-*.json")), ids=lambda path: path.name)
def test_a_record_opens_whole_and_plays_on(path):
    stored = json.loads(path.read_bytes())
    match = kortbord.Match.from_record(stored)
    assert stored["rules"]["options"].items() <= match.rules.options().items()
    for deal, written in zip(match.deals, stored["deals"], strict=True):
        assert deal.scores == written["scores"]
        assert [[event.seat, event.move] for event in deal.events] == written["moves"]
    seat = match.to_act[0]
    match.play(seat, match.legal_moves(seat)[0])
    assert match.record()["names"] == stored["names"]


def test_a_house_rules_file_opens_whole():
    opened = house_rules.read((FOLDER / "house-rules-1.toml").read_bytes())
    assert opened.title == "På landet"
    assert opened.rules == kortbord.rules("500-rum", low_ace_value=None, wrap_runs=True, target=300)
