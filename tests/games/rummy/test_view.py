"""What a rummy view tells a table beyond the cards, and what a squared pile keeps from it."""

import json
import pickle

import pytest

import kortbord


def played(preset, hands, pile, stock, *turns, **options):
    deal = kortbord.arrange(kortbord.rules(preset, **options), hands, pile=pile, stock=stock)
    for turn in turns:
        seat = deal.to_act[0]
        for move in turn.split(", "):
            deal.play(seat, move)
    return deal


def squared(*turns):
    return played("femhundra", ["9S 9H KD", "2C JD"], "9D", "4H QC 5S", *turns, pile_visible="top")


def at_table(deal, seat):
    return pickle.loads(pickle.dumps(deal.view(seat).without_memory(False))).to_dict()


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_squared_pile_shows_its_top_card_and_its_size(seat):
    shown = at_table(squared("draw, discard KD", "draw, discard JD"), seat)
    assert (shown["pile"], shown["pile_size"]) == (["JD"], 3)
    assert [entry["move"] for entry in shown["log"]] == ["draw", "discard", "draw", "discard JD"]
    assert not any(card in json.dumps(shown) for card in ("9D", "KD"))


def test_a_squared_pile_is_not_shown_to_the_others_when_it_is_taken():
    deal = squared("draw, discard KD", "draw, discard JD", "take 3")
    assert at_table(deal, 0)["duty"]["cards"] == ["9D", "KD", "JD"]
    assert not any(card in json.dumps(at_table(deal, 1)) for card in ("9D", "KD", "JD"))


def test_points_on_the_table_and_lost_to_fines():
    hands = ["JS JH JD 2D 9C", "3C 4C"]
    deal = played("danish-500", hands, "6D KH", "5C", "take 2, discard KH", "draw, meld 3C 4C 5C")
    view = deal.view(0).to_dict()
    assert (view["laid_points"], view["fine_points"]) == ([0, 15], [50, 0])


def test_the_melds_of_a_hand_share_no_card():
    deal = played("danish-500", ["4S 5S 6S 7S 7H 7D 3S KH KD X 9C", "2C"], "", "")
    melds = sorted(map(" ".join, deal.view(0).to_dict()["hand_melds"]))
    assert melds == ["3S 4S 5S 6S", "7S 7H 7D", "KH KD X"]


def test_the_first_upcard_and_the_reshuffles_are_public():
    deal = kortbord.Deal(kortbord.rules("danish-500"), 2, seed=1)
    upcard, draws = deal.view().to_dict()["pile"][0], deal.view().stock_size
    for _ in range(2 * draws + 1):
        moves = deal.legal_moves(deal.to_act[0])
        deal.play(deal.to_act[0], "draw" if "draw" in moves else moves[-1])
    view = deal.view().to_dict()
    assert (view["first_upcard"], view["reshuffles"]) == (upcard, [2 * draws])


@pytest.mark.parametrize(
    ("one", "value", "other", "other_value"),
    [
        ("pile_visible", "top", "pile_take", "any_depth"),
        ("pile_visible", "top", "rummy_call", "turn"),
        ("pile_duty", "three_with_taken", "unmet_duty", "refuse"),
    ],
)
def test_a_conflict_names_both_options(one, value, other, other_value):
    with pytest.raises(kortbord.InvalidRules, match=f"{one}.*{other}"):
        kortbord.rules("femhundra", **{one: value, other: other_value})
