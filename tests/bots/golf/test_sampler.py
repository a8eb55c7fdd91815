"""Imagined cards fit everything that the seat has seen."""

from collections import Counter
from statistics import fmean

import pytest

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.golf.model.kinds import kind_of, pack_counts
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.adviser import Adviser
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.core.cards import parse_cards
from tests.bots.golf.positions import arranged, passive, view_on_turn, wander


def samples(view, count):
    adviser, dice = Adviser(view, Weights()), Dice(1)
    sample = Position(view.rules, view.players, adviser.evaluator)
    for _ in range(count):
        sample.become(adviser.position)
        adviser.sampler.resample(sample, dice)
        yield sample


def mean_points(view, seat, slot):
    return fmean(s.evaluator.points[s.hands[seat].kinds[slot]] for s in samples(view, 200))


def check_fit(view):
    for sample in samples(view, 2):
        kinds = Counter(sample.deck) + Counter(kind_of(c) for c in [view.drawn] if c is not None)
        for hand, known in zip(sample.hands, view.known, strict=True):
            kinds.update(hand.kinds[slot] for slot in hand.slots)
            for kind, card in zip(hand.kinds, known, strict=False):
                assert card is None or kind == kind_of(card)
        assert kinds == Counter(dict(enumerate(pack_counts(view.rules, view.players))))


@pytest.mark.parametrize("seed", range(21))
def test_samples_keep_the_known_cards_and_use_up_the_pack(seed):
    for deal in wander(seed, moves=300, every=23):
        check_fit(view_on_turn(deal))
        check_fit(view_on_turn(deal).without_memory(looking=False))


@pytest.mark.parametrize("seed", [0, 5, 6, 7, 12, 13])
def test_the_log_tells_which_cards_each_seat_knows(seed):
    for deal in wander(seed, moves=80, every=9):
        hands = Adviser(view_on_turn(deal), Weights()).position.hands
        for seat in range(deal.players):
            for hand, known in zip(hands, deal.view(seat).known, strict=True):
                for slot, card in enumerate(known):
                    assert hand.is_known_to(seat, slot) == (card is not None)


@pytest.mark.parametrize("reshuffles", [1, 2, 3])
def test_after_a_reshuffle_the_stock_holds_the_old_pile(reshuffles):
    deal = kortbord.Deal(kortbord.rules("golf-6", packs=1), 6, seed=3)
    while len(deal.reshuffles) < reshuffles:
        deal.play(deal.to_act[0], passive(view_on_turn(deal)))
    view = view_on_turn(deal)
    stock = sorted(kind_of(card) for card in parse_cards(" ".join(deal.face_up()["stock"])))
    for sample in samples(view, 5):
        assert sorted(list(sample.deck)[: view.stock_size]) == stock


def test_a_rival_who_throws_away_a_four_knows_of_nothing_higher():
    hands = ["AS AH 2S 2H", "5S 6S 7S 8S"]
    view = view_on_turn(arranged("golf-4", hands, "draw, discard", stock="4D"))
    assert mean_points(view, 0, 2) < 3.5
    assert mean_points(view, 0, 0) > 5


def test_clues_follow_a_card_that_is_traded():
    hands = ["AS AH 2S 2H", "5S 6S 7S 8S"]
    moves = "draw, discard, draw, discard, trade 0 0.2, draw, discard, skip"
    view = view_on_turn(arranged("cambio", hands, moves, stock="4D JD 9D"))
    assert mean_points(view, 1, 0) < 3.5
    assert mean_points(view, 0, 2) > 5
