"""A view offers "the rest are mine" only where no lie of the cards and no defence can stop it."""

import random

import pytest

import kortbord
from tests.random_play import random_move, random_rules

HANDS = [
    "X JH JD AH KH AS KS AC KC 7D",
    "QH TH 9H QS JS TS QC JC AD KD",
    "8H 7H 9S 8S 7S TC 9C 8C 7C QD",
]


def on_lead(*moves):
    deal = kortbord.arrange(kortbord.rules("five-hundred"), HANDS)
    for move in ("bid 8H", "pass", "pass", "bury 8D 9D TD", *moves):
        deal.play(deal.to_act[0], move)
    return deal


def test_one_loser_prevents_a_claim():
    assert on_lead().view(0).to_dict()["claim"] is None


def test_a_claim_draws_trumps_first_and_is_shown_to_nobody_else():
    deal = on_lead("play 7D", "play AD", "play QD", "play QS", "play 7S", "play AS")
    claims = [deal.view(seat).to_dict()["claim"] for seat in (0, 1, 2, None)]
    cards = ["X", "JH", "JD", "AH", "KH", "KS", "AC", "KC"]
    assert sorted(claims[0]) == sorted(f"play {card}" for card in cards)
    assert claims[0][:5] == [f"play {card}" for card in cards[:5]]
    assert claims[1:] == [None] * 3


def claims_in(deal, rng):
    while not deal.is_over:
        view = deal.view(deal.to_act[0])
        for shown in (view, view.without_old_tricks()):
            if shown.to_dict()["claim"]:
                yield view, shown.to_dict()["claim"]
        deal.play(*random_move(rng, deal))


@pytest.mark.parametrize("preset", ["five-hundred-australian", "five-hundred-american"])
def test_a_claim_takes_every_trick_however_the_cards_lie(preset):
    rng, checked = random.Random(preset), 0
    for seed in range(25):
        for view, leads in claims_in(kortbord.Deal(*random_rules(rng, preset), seed=seed), rng):
            twin = view.sample(seed)
            for lead in leads:
                twin.play(view.seat, lead)
                while twin.view(None).trick:
                    twin.play(*random_move(rng, twin))
                assert twin.view(None).last_winner == view.seat
            assert twin.is_over
            checked += 1
    assert checked >= 5
