import random

import pytest

import kortbord
from kortbord.bots.hints import hint
from kortbord.bots.strategy import strategy_for
from tests.random_play import random_move, random_rules

FORMS = [("five-hundred", players) for players in range(2, 7)]
FORMS += [("five-hundred-american", 4), ("five-hundred-american", 6)]


@pytest.mark.parametrize("seed", range(10))
def test_bots_move_legally_and_explain_any_move_under_any_rules(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng, "five-hundred-australian")
    deal = kortbord.Deal(rules, players, seed=seed)
    bots = [kortbord.bot(level, seed, iterations=2) for level in ("beginner", "casual", "expert")]
    while not deal.is_over:
        seat, move = random_move(rng, deal)
        view = deal.view(seat)
        assert rng.choice(bots).choose(view) in view.legal_moves
        assert str(strategy_for(view).explain(view, move)).endswith(".")
        deal.play(seat, move)


def played_by(bot, deal):
    while not deal.is_over:
        deal.play(deal.to_act[0], bot.choose(deal.view(deal.to_act[0])))
    return deal


def test_casual_bots_play_most_deals_and_make_most_contracts():
    """Too few deals to judge each form by itself; benchmarks/contracts.py does that."""
    bot, contracts = kortbord.bot("casual"), []
    for preset, players in FORMS:
        deals = [kortbord.Deal(kortbord.rules(preset), players, seed=seed) for seed in range(6)]
        outcomes = [played_by(bot, deal).outcome for deal in deals]
        assert any(outcome.maker is not None for outcome in outcomes), (preset, players)
        contracts += [outcome for outcome in outcomes if outcome.bidder is not None]
    assert len(contracts) > 0.8 * 6 * len(FORMS)
    assert sum(outcome.maker is not None for outcome in contracts) > 0.55 * len(contracts)


def test_a_review_finds_a_wasted_bower_and_counts_the_points_of_the_deal():
    hands = [
        "X JH JD AH KH QH TH AS KS 7D",
        "9H 8H 7H QS JS TS 9S AC KC QC",
        "AD KD QD TD 9D 8D JC TC 9C 8C",
    ]
    rules = kortbord.rules("five-hundred")
    deal = kortbord.Deal(rules, 3, dealt=kortbord.arrange(rules, hands).dealt, totals=[400, 0, 0])
    for move in ("bid 8H", "pass", "pass", "bury X JH JD"):
        deal.play(deal.to_act[0], move)
    worst = kortbord.review(played_by(kortbord.bot("casual"), deal), 0, iterations=12)[0]
    assert worst.played == deal.events[3].move.text
    assert 0 < worst.points_lost < 2 * 300 + 50


def test_a_hint_counts_the_left_bower_and_the_joker_as_trumps():
    hands = [
        "X JH JD AH KH 9H 8H 7S 7C 7D",
        "AS KS QS JS TS 9S 8S AC KC QC",
        "AD KD QD TD 9D 8D JC TC 9C 8C",
    ]
    deal = kortbord.arrange(kortbord.rules("five-hundred"), hands)
    view = deal.view(0)
    why = strategy_for(view).explain(view, deal.parse("bid 8H"))
    assert str(why) == "Bid 8 hearts: you would hold 7 trumps before the kitty."
    assert hint(view, iterations=8).move.verb == "bid"
