"""Positions in which good players agree: written out in a file, and dealt at random by kind."""

import random
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

import kortbord
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.policy.adviser import Adviser
from tests.bots.five_hundred.positions import PASSES, filled, view_after

WRITTEN = tomllib.loads(Path(__file__).with_name("positions.toml").read_text("utf-8"))["position"]


def fits(move, patterns):
    return any(fnmatchcase(str(move), pattern) for pattern in patterns)


@pytest.mark.parametrize("position", WRITTEN, ids=lambda position: position["name"])
@pytest.mark.parametrize("level", ["casual", "expert"])
def test_written_positions(position, level):
    rules = kortbord.rules(position["rules"], **position.get("options", {}))
    moves = [step.partition(": ")[2] for step in position["moves"]]
    view = view_after(rules, position["hands"], moves, position["kitty"], position.get("totals"))
    assert view.seat == position["seat"]
    move = kortbord.bot(level, seed=1, iterations=16).choose(view)
    assert fits(move, position.get("accept", ["*"])), position["reason"]
    assert not fits(move, position.get("forbid", [])), position["reason"]


def joker_and_rags(rng):
    suits = rng.sample("SHDC", 4)
    lengths = rng.choice([(3, 2, 2, 2), (3, 3, 3, 0), (4, 3, 1, 1), (4, 2, 2, 1)])
    rags = [r + s for s, n in zip(suits, lengths, strict=True) for r in rng.sample("56789T", n)]
    before = rng.choice([[], ["pass"], ["pass", "pass"], ["bid 6S"], PASSES])
    named = [" ".join(["X", *rags]) if seat == len(before) else "" for seat in range(4)]
    return named, before, None, ["bid *[SHDC]", "bid [7-9]NT", "bid 10*"]


def partner_at_eight(rng):
    suit = rng.choice("SHDC")
    kings = " ".join(f"K{other}" for other in "SHDC" if other != suit)
    aces = " ".join(f"A{other}" for other in "SHDC" if other != suit)
    named = [f"X J{suit} {kings}", aces, "", ""]
    return named, ["bid 6NT", "pass", f"bid 8{suit}", "pass"], None, ["bid 9*", "bid 10*"]


def best_trumps_opposite_a_six(rng):
    suit = rng.choice("SHDC")
    support = " ".join(rank + suit for rank in ["J", rng.choice("AK"), rng.choice("5678")])
    return ["", "", f"X {support}", ""], [f"bid 6{suit}", "pass"], None, ["pass"]


def six_wins_the_match(rng):
    before = rng.choice([[], ["pass"], ["pass", "pass"], ["bid 6S"]])
    named = ["X JH JD AH KH AS" if seat == len(before) else "" for seat in range(4)]
    totals = [460 if seat % 2 == len(before) % 2 else 100 for seat in range(4)]
    return named, before, totals, ["pass", "bid [7-9]*", "bid 10*", "bid *misere"]


def partner_wins_the_match(rng):
    before = ["bid 7H", rng.choice(["pass", "pass", "bid 7NT"])]
    forbidden = ["bid [89]H", "bid 10*"] if before[1] == "pass" else ["bid 9*", "bid 10*"]
    return ["", "", "X JH AH AS", ""], before, [300, 0, 300, 0], forbidden


def small_trump_through_the_joker(rng):
    lead, guard = rng.sample(["4H", "5H", "6H", "7H", "8H", "9H"], 2)
    moves = [rng.choice(["bid 7H", "bid 8H"]), *PASSES, "bury 5S 6S 7S", f"play {lead}"]
    return [f"{lead} JH AH", f"X {guard}", "", ""], moves, None, ["play X"]


def honour_under_partners_joker(rng):
    small = rng.choice(["5H", "6H", "7H"])
    moves = ["bid 7H", *PASSES, "bury 5S 6S 7S", "play X", "play 4H"]
    return ["X", "4H", f"KH {small}", ""], moves, None, ["play [AKQJ]?"]


@pytest.mark.parametrize(
    "kind",
    [
        joker_and_rags,
        partner_at_eight,
        best_trumps_opposite_a_six,
        six_wins_the_match,
        partner_wins_the_match,
        small_trump_through_the_joker,
        honour_under_partners_joker,
    ],
)
def test_no_amount_of_search_could_choose_the_silly_move(kind):
    """The first candidate is the casual bot's move."""
    rules = kortbord.rules("five-hundred")
    for seed in range(25):
        rng = random.Random(seed)
        named, moves, totals, forbidden = kind(rng)
        kitty = "5S 6S 7S" if "bury 5S 6S 7S" in moves else ""
        view = view_after(rules, filled(rules, named, kitty, rng), moves, kitty, totals)
        silly = [move for move in Adviser(Memory(view)).candidates() if fits(move, forbidden)]
        assert not silly, view.to_dict()["hand"]
