"""The bit arithmetic agrees with the engine's own idea of a meld."""

import random

import pytest

import kortbord
from kortbord.bots.rummy.model import shapes
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import PACK, count, mask_of
from kortbord.core.cards import JOKER, parse_cards
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.listing import can_meld
from kortbord.games.rummy.scoring import card_points


@pytest.fixture(params=["femhundra", "danish-500", "500-rum"])
def rules(request):
    return kortbord.rules(request.param)


def hands():
    rng = random.Random(1)
    return [rng.sample(range(JOKER), rng.randint(1, 20)) for _ in range(60)]


def in_melds(rules, cards, among):
    return mask_of([card for card in among if can_meld(rules, hand_of(cards), card)])


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_meldable_cards(rules, jokers):
    for cards in hands():
        found = shapes.meldable(CompiledRules(rules, 2), mask_of(cards), 0, jokers)
        assert found == in_melds(rules, cards + [JOKER] * jokers, cards)


def test_outs(rules):
    compiled = CompiledRules(rules, 2)
    for cards in hands():
        others = [card for card in range(JOKER) if card not in cards]
        expected = mask_of([card for card in others if in_melds(rules, [*cards, card], [card])])
        mask = mask_of(cards)
        assert shapes.outs(compiled, mask) == expected
        by_card = 0
        for card in cards:
            by_card |= shapes.outs_with(compiled, 1 << card, mask)
        assert by_card & ~mask == expected


@pytest.mark.parametrize(
    ("hand", "dead"), [("5H 6H 7H 2S 2D 2C KS", "KS"), ("4H 5H 6H 7H 7S 2D", "7S 2D"), ("9C", "")]
)
def test_deadwood_is_what_neither_melds_nor_fits(rules, hand, dead):
    hand, dead, wants = (mask_of(parse_cards(cards)) for cards in (hand, dead, "9C"))
    assert shapes.deadwood(CompiledRules(rules, 2), hand, wants) == dead


def test_counts_and_points(rules):
    assert count(PACK) == 52
    for cards in hands():
        assert count(mask_of(cards)) == len(cards)
        points = sum(card_points(rules, card) for card in cards)
        assert CompiledRules(rules, 2).points(mask_of(cards)) == points


def test_two_copies_make_a_set_unless_suits_must_differ(rules):
    sevens = mask_of([24, 25])
    found = shapes.melded(CompiledRules(rules, 2), sevens, mask_of([24]))
    assert found == (0 if rules.distinct_suits else sevens)
