"""Positions in which partners have complained about other programs' bots."""

import random

import pytest

import kortbord
from tests.bots.five_hundred.positions import PASSES, filled, view_after

RULES = kortbord.rules("five-hundred", misere="any_time")


@pytest.fixture(params=[("casual", 1), ("expert", 1)], ids=str)
def bot(request):
    return kortbord.bot(*request.param, iterations=24)


def position(named, moves, kitty="", totals=None):
    return view_after(RULES, filled(RULES, named, kitty, random.Random(1)), moves, kitty, totals)


def misere(named, cards):
    start = ["bid misere", *PASSES, "bury AS KS QS"]
    return position(named, start + [f"play {card}" for card in cards.split()], "AS KS QS")


def test_the_joker_does_not_rescue_a_misere(bot):
    view = misere(["5S 7C", "X KD 6H 6S /C", "", "JS 5C"], "5S 6S JS 5C 7C")
    assert bot.choose(view) != "play X"


def test_a_spent_trick_takes_the_high_card(bot):
    view = misere(["6D", "7D", "", "5D JD /D"], "6D 7D")
    assert bot.choose(view) == "play JD"


def test_a_misere_is_not_given_free_discards(bot):
    view = misere(["5S 9H /C", "6S 8C", "", "JS AC 5C 6C"], "5S 6S JS AC 9H 8C")
    assert not str(bot.choose(view)).endswith("C")


def test_a_raise_to_seven_is_not_raised_again(bot):
    view = position(
        ["JH AH KH 7H 5H AS 6S 8D 7C 5C", "", "", ""], ["bid 6H", "pass", "bid 7H", "pass"]
    )
    assert bot.choose(view) == "pass"


def test_no_ten_without_the_joker(bot):
    view = position(
        ["JH JD AH KH QH TH 9H AS AC AD", "", "", ""], ["bid 6H", "pass", "bid 7H", "pass"]
    )
    assert not str(bot.choose(view)).startswith("bid 10")


def test_seven_no_trumps_is_enough_over_seven_diamonds(bot):
    view = position(["", "X AS KS 6S AD 9D AC 8C KH 7H", "", ""], ["bid 7D"])
    assert not str(bot.choose(view)).startswith(("bid 8", "bid 9", "bid 10"))


def test_a_bid_that_wins_the_match_is_left_alone(bot):
    named = ["", "", "X JH JD AH KH 9H AS KS AC 5D", ""]
    view = position(named, ["bid 6S", "pass", "bid 6D", "pass", "bid 6H"], totals=[420, 0, 420, 0])
    assert bot.choose(view) == "pass"


def test_top_trumps_are_led_high(bot):
    moves = ["bid 7H", *PASSES, "bury 5S 6S 7S"]
    view = position(["JH JD AH 8H 4H AC 9C KD 6D 9S", "", "", ""], moves, "5S 6S 7S")
    assert bot.choose(view) in ("play JH", "play JD", "play AH")


def test_the_joker_is_led_with_the_last_cards_suit(bot):
    hands = [
        "X AS KS QS JS TS 9S 8S 7S 7C",
        "AH KH QH JH TH 9H 8H 7H AC 8C",
        "AD KD QD JD TD 9D 8D 7D KC 9C",
    ]
    deal = kortbord.arrange(RULES, hands)
    for move in ("bid 9NT", "pass", "pass", "bury QC JC TC"):
        deal.play(deal.to_act[0], move)
    for rank in "AKQJT987":
        for seat, suit in enumerate("SHD"):
            deal.play(seat, f"play {rank}{suit}")
    assert bot.choose(deal.view(0)) == "play X=C"


def test_the_expert_bids_misere_on_low_cards():
    bot = kortbord.bot("expert", seed=1, iterations=20)
    view = position(["5S 6S 8S 5C 7C 4D 6D 4H 5H 7H", "", "", ""], [])
    assert "misere" in str(bot.choose(view))
