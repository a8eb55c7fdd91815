import random

import pytest

import kortbord
from kortbord.bots.hints import hint
from kortbord.bots.strategy import strategy_for
from tests.random_play import random_move, random_rules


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


def test_casual_bots_play_most_deals_and_make_most_contracts():
    bot = kortbord.bot("casual")
    outcomes = []
    for seed in range(40):
        deal = kortbord.Deal(kortbord.rules("five-hundred"), 3 + seed % 2, seed=seed)
        while not deal.is_over:
            deal.play(deal.to_act[0], bot.choose(deal.view(deal.to_act[0])))
        outcomes.append(deal.outcome)
    played = [outcome for outcome in outcomes if any(outcome.scores)]
    assert len(played) >= 36
    assert sum(outcome.maker is not None for outcome in played) > 0.6 * len(played)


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
