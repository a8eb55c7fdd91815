"""Imagined positions fit the view."""

from collections import Counter

import pytest

from kortbord.core.cards import CARD_TEXTS, JOKER
from tests.bots.rummy.positions import adviser_for, arranged, wander


def texts_in(bag):
    masks = (bag.cards, bag.seconds, bag.thirds)
    real = [CARD_TEXTS[card] for mask in masks for card in range(JOKER) if mask >> card & 1]
    return Counter(real + ["X"] * bag.jokers)


def samples(view, count):
    sampler = adviser_for(view).sampler
    sampler.settle()
    for _ in range(count):
        sampler.resample()
        yield sampler.position


def hands_of(seat, view, count=40):
    return [texts_in(position.seats[seat].hand) for position in samples(view, count)]


@pytest.mark.parametrize("seed", range(16))
def test_samples_fit_the_view(seed):
    for deal in wander(seed, 240):
        if len(deal.events) % 20:
            continue
        view, truth = deal.view(deal.to_act[0]), deal.face_up()
        hidden = Counter(truth["stock"] + [card for hand in truth["hands"] for card in hand])
        for position in samples(view, 1):
            hands = [texts_in(seat.hand) for seat in position.seats]
            assert tuple(hand.total() for hand in hands) == view.hand_sizes
            assert hands[view.seat] == Counter(truth["hands"][view.seat])
            assert sum(hands, texts_in(position.stock.bag)) == hidden
            if view.open_hands:
                assert hands == [Counter(hand) for hand in truth["hands"]]


def test_cards_taken_stay_with_the_taker():
    moves = ["take 3", "meld 9H TH JH", "discard 3C"]
    deal = arranged("femhundra", ["9H TH 3C 5S 8D", "AS 4H 6C"], moves, pile="KD 2S JH")
    assert all(hand["KD"] and hand["2S"] for hand in hands_of(0, deal.view(1)))


def test_a_reshuffle_gives_away_the_only_other_hand():
    deal = arranged("femhundra", ["AS 4H 6C", "9H KD 3C"], empty_stock="reshuffle")
    while len(deal.reshuffles) == 0 or deal.view(0).phase == "play":
        seat = deal.to_act[0]
        deal.play(seat, "draw")
        deal.play(seat, f"discard {CARD_TEXTS[deal.events[-1].cards[0]]}")
    kept = [sum(hand[card] for card in ("9H", "KD", "3C")) for hand in hands_of(1, deal.view(0))]
    assert min(kept) == 3


def test_a_card_that_was_not_laid_off_is_seldom_held():
    moves = ["draw", "meld 5H 6H 7H", "discard KC", "draw", "discard KD"]
    deal = arranged("500-rum", ["5H 6H 7H KC 2S 9D", "KD 3C 4D 8S TC JH QS AD 6S 5C"], moves)
    held = sum(hands_of(1, deal.view(0), 300), Counter())
    assert 2 * (held["8H"] + held["4H"]) < held["8C"] + held["4C"]
