import subprocess
import sys

import pytest

import kortbord
from tests.random_play import played_match


def test_deals_follow_each_other_and_add_up():
    match = played_match("golf-6", 3, 10_000, holes=4)
    assert [deal.view(None).starter for deal in match.deals] == [0, 1, 2, 0]
    assert match.totals == [sum(deal.scores[seat] for deal in match.deals) for seat in range(3)]
    assert match.winners == [match.totals.index(min(match.totals))]
    assert match.to_act == []
    with pytest.raises(kortbord.IllegalMove, match="match is over"):
        match.play(0, "draw")


def test_a_seed_repeats_the_cards_and_no_seed_does_not():
    rules = kortbord.rules("femhundra")
    assert kortbord.Match(rules, 2, seed=0).record() == kortbord.Match(rules, 2, seed=0).record()
    assert kortbord.Match(rules, 2).record() != kortbord.Match(rules, 2).record()


def test_hands_are_open_in_the_first_deal_only():
    match = played_match("femhundra-kids", 2, 400)
    assert [deal.view(0).open_hands is not None for deal in match.deals[:2]] == [True, False]


def test_a_view_knows_the_score_so_far():
    match = played_match("femhundra", 2, 400, target=10_000)
    assert list(match.view(0).totals) == match.totals != [0, 0]


def test_five_hundred_passed_deals_end_the_match_as_a_tie():
    match = kortbord.Match(kortbord.rules("five-hundred"), 4, seed=1)
    while not match.is_over:
        match.play(match.to_act[0], "pass")
    assert (len(match.deals), match.winners) == (500, [0, 1, 2, 3])


def test_importing_the_library_loads_no_server():
    code = "import sys, kortbord; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "kortbord.match" in loaded.split()
    assert not {"fastapi", "sqlalchemy", "openpyxl", "typer", "uvicorn"} & set(loaded.split())
