import random

import pytest

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.belief.sampler import Sampler
from kortbord.bots.five_hundred.model.masks import cards_in
from kortbord.games.five_hundred.inference import HiddenCards
from tests.random_play import random_move, random_rules


@pytest.mark.parametrize("seed", range(30))
def test_imagined_cards_lie_only_where_the_view_allows(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng, "five-hundred-australian")
    deal = kortbord.Deal(rules, players, seed=seed)
    while not deal.is_over:
        deal.play(*random_move(rng, deal))
    deal = deal.rewound(rng.randrange(len(deal.events)))
    view = deal.view(deal.to_act[0])
    sampler, hidden = Sampler(Memory(view), Dice(seed)), HiddenCards(view)
    sampler.resample()
    places = [set(cards_in(cards)) for cards in sampler.places]
    assert tuple(map(len, places[:players])) == view.hand_sizes
    assert len(set().union(*places)) == sum(map(len, places))
    for cards, known, allowed in zip(places, hidden.known, hidden.allowed, strict=True):
        assert set(known) <= cards <= set(known) | allowed


def test_a_bidder_is_imagined_with_its_suit():
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 4, seed=1)
    deal.play(0, "bid 7H")
    sampler = Sampler(Memory(deal.view(1)), Dice(1))
    hearts = [0, 0]
    for _ in range(40):
        sampler.resample()
        for index, seat in enumerate((0, 2)):
            hearts[index] += sum(card % 4 == 1 for card in cards_in(sampler.places[seat]))
    assert hearts[0] > 1.5 * hearts[1]
