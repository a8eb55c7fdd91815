import random
import subprocess
import sys

import pytest

import kortbord
from kortbord import BadNotation, InvalidRules, Scorepad


def pad_for(preset: str, sides: int = 2, **options) -> Scorepad:
    return Scorepad(kortbord.rules(preset, **options), ["Ann", "Bo", "Cy", "Di"][:sides])


@pytest.mark.parametrize(("preset", "players"), [("femhundra-kids", 3), ("cabo", 4)])
def test_a_pad_ends_as_the_match_it_follows(preset, players):
    options = {"target": 50} if preset == "femhundra-kids" else {"score_limit": 60}
    pad = pad_for(preset, players, **options)
    match, chance = kortbord.Match(pad.rules, players, seed=1), random.Random(1)
    while not match.is_over:
        match.play(seat := match.to_act[0], chance.choice(match.legal_moves(seat)))
    for deal in match.deals:
        assert not pad.is_over
        pad.add(deal.scores)
    assert (pad.totals, pad.winners) == (list(match.totals), list(match.winners))


def test_plain_scores_are_any_whole_numbers_and_name_no_contractor():
    pad = pad_for("five-hundred-australian")
    pad.add((1234, -7))
    assert (pad.totals, pad.is_over) == ([1234, -7], False)


def test_a_pad_has_no_limit_to_its_deals():
    pad = pad_for("femhundra")
    for _ in range(501):
        pad.add([0, -5])
    assert not pad.is_over


@pytest.mark.parametrize(
    "scores",
    [[5], [5, 5, 5], [5, 2.5], [5, "5"], [5, None], [5, True], "55", 5, None, {0: 5, 1: 5}],
)
def test_impossible_scores_change_nothing(scores):
    pad = pad_for("femhundra")
    with pytest.raises(BadNotation):
        pad.add(scores)
    assert (pad.totals, pad.deals) == ([0, 0], [])


@pytest.mark.parametrize(
    "contract",
    [
        (0, "8H", [9, 2]),
        (0, "8H", [5, 4]),
        (0, "8H", [11, -1]),
        (0, "8H", [10]),
        (0, "5H", [5, 5]),
        (0, "11H", [5, 5]),
        (0, "pass", [0, 0]),
        (0, None, [5, 5]),
        (0, "open-misere", [0, 10]),
        (0, "misere", [0, 9]),
        (0, "misere", [1, 10]),
        (2, "8H", [9, 1]),
        (-1, "8H", [9, 1]),
        (None, "8H", [9, 1]),
        ("Ann", "8H", [9, 1]),
        (None, "pass", [5, 5]),
    ],
)
def test_impossible_contracts_change_nothing(contract):
    pad = pad_for("five-hundred", open_misere=False)
    with pytest.raises(BadNotation):
        pad.add_contract(*contract)
    assert (pad.totals, pad.deals) == ([0, 0], [])


def test_a_lost_misere_may_stop_early_and_a_passed_deal_may_be_played():
    pad = pad_for("five-hundred", all_pass="no_trumps", defender_points=0)
    pad.add_contract(1, "Misère", [2, 1])
    pad.add_contract(None, "pass", [6, 4])
    assert pad.deals == [[0, -250], [60, 40]]


def test_nothing_is_written_after_the_end():
    pad = pad_for("five-hundred")
    pad.add_contract(1, "10NT", [0, 10])
    for write in (lambda: pad.add([0, 0]), lambda: pad.add_contract(0, "6S", [6, 4])):
        with pytest.raises(BadNotation, match="over"):
            write()
    assert (pad.totals, pad.winners) == ([0, 520], [1])


def test_only_five_hundred_has_contracts():
    with pytest.raises(BadNotation, match="no bidding"):
        pad_for("golf-6").add_contract(0, "6S", [6, 4])


@pytest.mark.parametrize(
    ("preset", "sides"), [("femhundra", 1), ("golf-6", 0), ("five-hundred", 4)]
)
def test_the_number_of_sides_must_suit_the_game(preset, sides):
    with pytest.raises(InvalidRules):
        pad_for(preset, sides)


def test_importing_the_pad_loads_no_heavy_library():
    code = "import sys, kortbord.scorepad.sheets; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, check=True, text=True
    )
    assert not {"openpyxl", "fastapi", "pydantic", "sqlalchemy"} & set(loaded.stdout.split())


def test_someone_who_has_left_cannot_end_the_match_and_nor_can_their_leaving():
    pad = pad_for("femhundra", 3)
    pad.add([500, 500, 0])
    pad.leave(0)
    assert not pad.is_over
    pad.add([None, -5, 5])
    assert not pad.is_over
    pad.add([None, 5, 5])
    assert (pad.totals, pad.winners) == ([500, 500, 10], [1])


@pytest.mark.parametrize(
    "change",
    [
        lambda pad: pad.join(" ann"),
        lambda pad: pad.join(" "),
        lambda pad: pad.join(None),
        lambda pad: pad.leave(0),
        lambda pad: pad.leave(4),
        lambda pad: pad.leave(-1),
        lambda pad: pad.leave("Bo"),
        lambda pad: pad.add([0, 5, 5, 5]),
        lambda pad: pad.add([None, None, 5, 5]),
    ],
)
def test_impossible_comings_and_goings_change_nothing(change):
    pad = pad_for("golf-6", 4)
    pad.leave(0)
    with pytest.raises(BadNotation):
        change(pad)
    assert (len(pad.names), pad.present, pad.deals) == (4, [1, 2, 3], [])


def test_nobody_joins_a_full_or_finished_pad():
    full, finished = Scorepad(kortbord.rules("femhundra"), [*"ABCDEFGH"]), pad_for("femhundra")
    finished.add([500, 0])
    for pad in (full, finished):
        with pytest.raises(BadNotation):
            pad.join("Flo")


@pytest.mark.parametrize(
    ("sides", "contract"),
    [
        ("AB", (0, "6H", [6, 4])),
        ("AB", (0, "7H", [7, 3], 1)),
        ("ABC", (0, "double-misere", [0, 5, 5])),
        ("ABCDE", (0, "misere", [0, 4, 2, 2, 2], 1)),
        ("ABCDE", (0, "7H", [2, 2, 2, 2, 2], 0)),
        ("ABCDE", (0, "7H", [2, 2, 2, 2, 2], 5)),
    ],
)
def test_what_cannot_be_the_contract_in_minnesota(sides, contract):
    with pytest.raises(BadNotation):
        Scorepad(kortbord.rules("minnesota-500"), [*sides]).add_contract(*contract)
