import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortbord
from kortbord import house_rules
from kortbord.house_rules import HouseRules
from tests.random_play import random_rules

BY_HAND = 'title = "På landet"\npreset = "cabo"\n\n[options]\njokers = 2\nscore_limit = "none"\n'


@pytest.mark.parametrize("preset", kortbord.presets())
def test_any_rules_and_title_come_back(preset):
    rules, _ = random_rules(random.Random(preset), preset)
    saved = HouseRules('Mormors "regler"\n[options]', rules)
    assert house_rules.read(house_rules.write(saved).encode()) == saved


@pytest.mark.parametrize(
    "data",
    [
        BY_HAND.encode(),
        BY_HAND.encode("utf-8-sig"),
        BY_HAND.encode("utf-16"),
        BY_HAND.encode("cp1252"),
        BY_HAND.replace("\n", "\r").encode(),
        BY_HAND.replace(" ", "\xa0").encode(),
        BY_HAND.replace("[options]", "").replace("2", '"2"').encode(),
    ],
)
def test_a_file_written_by_hand(data):
    rules = kortbord.rules("cabo", jokers=2, score_limit=None)
    assert house_rules.read(data) == HouseRules("På landet", rules)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "must name its game"),
        ('preset = "golf"\njokers 2', "Line 2"),
        ('preset = "golf"\nversion = 2', "version 2"),
        ('preset = "golf"\njoker = 2', "Try: jokers"),
        ('preset = "golf"\njokers = 2.5', "0…2"),
        ('preset = "golf"\njokers = 1\n[options]\njokers = 2', "each option once"),
        ("#" * 20_000, "at most 16 kB"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_its_fault(text, words):
    with pytest.raises(kortbord.InvalidRules, match=words):
        house_rules.read(text.encode())


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.integers(0, 70),
    st.integers(0, 12),
    st.binary(max_size=4) | st.text("[]{}=\"'.1\n").map(str.encode),
)
def test_damage_gives_only_invalid_rules(at, lost, junk):
    data = BY_HAND.encode()
    try:
        assert isinstance(house_rules.read(data[:at] + junk + data[at + lost :]), HouseRules)
    except kortbord.InvalidRules as error:
        assert len(str(error).splitlines()) == 1
