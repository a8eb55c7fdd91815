import random

import pytest

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.belief.sampler import KITTY, Sampler
from kortbord.bots.five_hundred.model.masks import cards_in
from kortbord.core.dealing import Dealt
from kortbord.games.five_hundred.moves import Bury, Play
from tests.random_play import random_move, random_rules


def imagined(deal, seat, hands):
    """The deal's moves replayed by the engine on imagined cards."""
    places = [cards_in(hands[place]) for place in range(deal.players)]
    kitty = cards_in(hands[KITTY])
    for event in deal.events:
        if isinstance(event.move, Play):
            places[event.seat].append(event.move.card)
    is_declarer = deal.view(None).contractor == seat
    if is_declarer:
        places[seat], real_kitty = deal.dealt.hands[seat], deal.dealt.kitty
    twin = kortbord.Deal(
        deal.rules, deal.players, dealt=Dealt(places, [], [], real_kitty if is_declarer else kitty)
    )
    for event in deal.events:
        twin.play(event.seat, Bury(kitty) if isinstance(event.move, Bury) else event.move)
    return twin


@pytest.mark.parametrize("seed", range(40))
def test_imagined_cards_would_have_given_the_same_view(seed):
    rng = random.Random(seed)
    rules, players = random_rules(rng, "five-hundred-australian")
    deal = kortbord.Deal(rules, players, seed=seed)
    while not deal.is_over:
        deal.play(*random_move(rng, deal))
    deal = deal.rewound(rng.randrange(len(deal.events)))
    seat = deal.to_act[0]
    sampler = Sampler(Memory(deal.view(seat)), Dice(seed))
    for _ in range(3):
        sampler.resample()
        assert imagined(deal, seat, sampler.hands).view(seat).to_dict() == deal.view(seat).to_dict()


def test_a_bidder_is_imagined_with_its_suit():
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 4, seed=1)
    deal.play(0, "bid 7H")
    sampler = Sampler(Memory(deal.view(1)), Dice(1))
    hearts = [0, 0]
    for _ in range(40):
        sampler.resample()
        for index, seat in enumerate((0, 2)):
            hearts[index] += sum(card % 4 == 1 for card in cards_in(sampler.hands[seat]))
    assert hearts[0] > 1.5 * hearts[1]
