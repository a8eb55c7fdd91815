"""Arguments of the wrong type get Kortbord's own errors, compiled or not."""

import json

import numpy as np
import pytest

import kortbord

RULES = kortbord.rules("femhundra")


@pytest.mark.parametrize("game", [kortbord.Deal, kortbord.Match])
@pytest.mark.parametrize("players", ["3", 3.0, None, ["Leo", "Maja"]])
def test_a_player_count_is_a_whole_number(game, players):
    with pytest.raises(kortbord.InvalidRules) as refusal:
        game(RULES, players)
    assert str(refusal.value).endswith(f"not {players!r}.")


@pytest.mark.parametrize("seat", ["0", 0.0, [0], -1, 2])
def test_what_is_not_a_seat_can_neither_move_nor_look(seat):
    deal = kortbord.Deal(RULES, 2, seed=1)
    assert deal.legal_moves(seat) == []
    with pytest.raises(kortbord.IllegalMove, match="no seat"):
        deal.play(seat, "draw")
    with pytest.raises(kortbord.InvalidRules, match="no seat"):
        deal.view(seat)


def test_a_seat_from_numpy_leaves_plain_json():
    match, seat = kortbord.Match(RULES, 2, seed=1), np.int64(0)
    match.play(seat, match.legal_moves(seat)[0])
    assert json.loads(json.dumps(match.view(seat).to_dict()))["log"][0]["seat"] == 0
    assert kortbord.Match.from_record(json.dumps(match.record())).record() == match.record()


def test_a_seed_from_numpy_deals_like_its_number():
    first, second = (kortbord.Deal(RULES, 2, seed) for seed in (7, np.int64(7)))
    assert first.view(0).to_dict() == second.view(0).to_dict()


@pytest.mark.parametrize("cards", [["4D", "5D"], None, 7])
def test_cards_are_given_as_one_string(cards):
    with pytest.raises(kortbord.BadNotation):
        kortbord.arrange(RULES, [cards, "2S"])
    with pytest.raises(kortbord.BadNotation):
        kortbord.count(RULES, hand=cards)
    with pytest.raises(kortbord.BadNotation):
        kortbord.count(kortbord.rules("golf-4"), layout=cards)


@pytest.mark.parametrize(("rules", "hands"), [(RULES, 2), (RULES.to_dict(), ["4D", "2S"])])
def test_an_arrangement_needs_rules_and_hands(rules, hands):
    with pytest.raises(kortbord.InvalidRules):
        kortbord.arrange(rules, hands)
