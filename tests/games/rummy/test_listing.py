"""Listed melds, adds and takes agree with trying every possibility."""

import random
from itertools import combinations, product

import pytest

import kortbord

RANKS = "QKA234"
CARDS = [rank + suit for rank in RANKS for suit in "SHD"]
JOKERS = [f"X={name}" for name in [*RANKS, *(r + s for r in "TJQKA23456" for s in "SHD")]]


def is_meld(pieces, rules):
    """The rules of a three-card meld, written out afresh."""
    real = [piece for piece in pieces if "X" not in piece]
    faces = [piece.removeprefix("X=") for piece in pieces]
    if real and len({face[0] for face in faces}) == 1:
        declared = all(len(piece) == 3 for piece in pieces if "X" in piece)
        return declared and (len(set(real)) == len(real) or not rules.distinct_suits)
    circle = "A23456789TJQKA2" if rules.wrap_runs else "A23456789TJQKA"
    runs = [
        sorted(rank + suit for rank in circle[at : at + 3]) for at in range(13) for suit in "SHD"
    ]
    return bool(real) and sorted(faces) in runs


def brute_melds(hand, rules):
    return {
        tuple(sorted(pieces))
        for cards in set(combinations(sorted(hand), 3))
        if cards.count("X") < 3
        for pieces in product(*[JOKERS if card == "X" else [card] for card in cards])
        if is_meld(pieces, rules)
    }


def small_deal(seed, **options):
    rng = random.Random(seed)
    switches = {name: rng.random() < 0.5 for name in ("wrap_runs", "distinct_suits")}
    rules = kortbord.rules("500-rum", packs=2, rummy_call="off", **switches, **options)
    cards = rng.sample(CARDS * 2, 10) + ["X"] * (seed % 5 == 0) + ["X"] * (seed % 10 == 0)
    rng.shuffle(cards)
    hand, pile = cards[4:], cards[:4]
    return rules, hand, pile


@pytest.mark.parametrize("seed", range(1, 31))
def test_every_three_card_meld_is_listed_once(seed):
    rules, hand, pile = small_deal(seed)
    deal = kortbord.arrange(rules, [" ".join(hand), "9C"], pile="9H", stock=pile[0])
    deal.play(0, "draw")
    listed = [sorted(str(move).split()[1:]) for move in deal.legal_moves(0) if "meld" in str(move)]
    assert sorted(map(tuple, listed)) == sorted(brute_melds([*hand, pile[0]], rules))


@pytest.mark.parametrize("pile_take", ["whole", "any_depth"])
@pytest.mark.parametrize("pile_duty", ["new_meld", "any_play"])
def test_a_take_is_allowed_exactly_when_one_move_can_pay_for_it(pile_take, pile_duty):
    outcomes = set()
    for seed in range(60):
        rules, hand, pile = small_deal(seed, pile_take=pile_take, pile_duty=pile_duty)
        deals = []
        for variant in (rules, rules.replace(unmet_duty="fine")):
            hands = ["5S 6S 7S 9C 9D", " ".join(hand[:3])]
            deal = kortbord.arrange(variant, hands, pile=" ".join(pile), stock="8C")
            for move in ("draw", "meld 5S 6S 7S", "discard 8C"):
                deal.play(0, move)
            deals.append(deal)
        strict, lenient = deals
        for take in lenient.legal_moves(1)[1 + (pile_take == "any_depth") :]:
            taken = lenient.copy()
            taken.play(1, take)
            cards = taken.view(1).to_dict()["hand"]
            subsets = {subset for size in (1, 2, 3) for subset in combinations(cards, size)}
            pays = any(
                settles_duty(taken, move) for s in subsets for move in taken.moves_with(1, s)
            )
            assert (take in strict.legal_moves(1)) == strict.is_legal(1, take) == pays
            outcomes.add(pays)
    assert outcomes == {True, False}


def settles_duty(deal, move):
    after = deal.copy()
    after.play(1, move)
    return after.view(1).duty is None and not any(after.view(1).fines)


def test_a_selection_offers_each_meaning_of_its_jokers():
    deal = kortbord.arrange(kortbord.rules("500-rum"), ["5H 6H 7H 8H X KS", "2C"], stock="2D")
    deal.play(0, "draw")
    assert deal.moves_with(0, ["5H", "6H", "7H", "X"]) == [
        "meld X=4H 5H 6H 7H",
        "meld 5H 6H 7H X=8H",
    ]
    deal.play(0, "meld 5H 6H 7H")
    assert deal.moves_with(0, ["X", "8H"]) == ["add X=4H 8H 0", "add 8H X=9H 0"]
    assert deal.moves_with(0, ["KS"]) == deal.moves_with(1, ["2C"]) == []
