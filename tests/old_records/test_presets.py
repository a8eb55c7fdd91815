"""A played-out match of each preset, as its first release dealt it from the seed 1."""

import dataclasses
import json
from pathlib import Path

import pytest

import kortbord
from kortbord import house_rules
from kortbord.core.options import switch
from kortbord.core.text import Text
from kortbord.games import PRESETS, rules_from_dict

every_preset = pytest.mark.parametrize("preset", kortbord.presets())


def frozen(preset):
    return json.loads((Path(__file__).parent / "presets" / f"{preset}.json").read_bytes())


@every_preset
def test_a_preset_keeps_its_rules_and_its_seeded_deals(preset):
    record = frozen(preset)
    assert rules_from_dict(record["rules"]) == kortbord.rules(preset)
    match = kortbord.Match(kortbord.rules(preset), record["players"], seed=1)
    for deal in record["deals"]:
        for seat, move in deal["moves"]:
            match.play(seat, move)
    assert match.is_over
    assert match.record()["deals"] == record["deals"]


@every_preset
def test_what_was_stored_opens_as_before_once_an_option_is_added(preset, monkeypatch):
    standard = PRESETS[preset].rules
    option = switch(False, Text("Yes"), Text("Yes"), since=99)
    grown = dataclasses.make_dataclass(
        "Grown", [("novelty", bool, option)], bases=(type(standard),), frozen=True, kw_only=True
    )
    changed = grown(preset=preset, **standard.options(), novelty=True)
    monkeypatch.setitem(vars(PRESETS[preset]), "rules", changed)
    assert kortbord.rules(preset).novelty

    match = kortbord.Match.from_record(frozen(preset))
    assert match.is_over
    assert not match.rules.novelty
    assert not house_rules.read(f'preset = "{preset}"'.encode()).rules.novelty
