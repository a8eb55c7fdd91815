"""The weights that tell a likely hidden hand from an unlikely one, by pseudo-likelihood.

In real deals between bots, each hidden card is set beside some cards of the stock that might have
been held instead. The weights are those that best pick out the true one.
"""

from random import Random

import numpy as np

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.rummy.belief.likelihood import HAND_FACTS
from kortbord.bots.rummy.belief.memory import Memory
from kortbord.bots.rummy.belief.sampler import Sampler
from kortbord.bots.rummy.model.bags import CardBag
from kortbord.core.cards import parse_card

DECOYS = 5
LEVELS = ("beginner", "casual", "casual", "expert", "expert")
RIDGE = 5.0


def line_ups(deal, random):
    """For the seat to move: rows of facts for each hidden card of its right-hand neighbour."""
    view = deal.view(deal.to_act[0])
    rival = (view.seat - 1) % deal.players
    record = Memory(view).records[rival]
    places = deal.face_up()
    if not record.discards or len(places["stock"]) < DECOYS:
        return
    likelihood = Sampler(view, Dice(0), [0.0] * len(HAND_FACTS)).likelihoods[rival]
    hand, hidden = CardBag(), [parse_card(text) for text in places["hands"][rival]]
    for card in hidden:
        hand.add(1 << card)
    for card in record.shown:
        hidden.remove(card)
    for card in hidden:
        hand.remove(1 << card)
        rows = []
        for other in [card, *map(parse_card, random.sample(places["stock"], DECOYS))]:
            hand.add(1 << other)
            rows.append(list(likelihood.facts(hand)))
            hand.remove(1 << other)
        hand.add(1 << card)
        yield rows


def observe(rules, players, deals, random):
    for _ in range(deals):
        deal = kortbord.Deal(rules, players, seed=random.getrandbits(32))
        bots = [
            kortbord.bot(random.choice(LEVELS), random.getrandbits(32), 0) for _ in range(players)
        ]
        while not deal.is_over:
            if random.random() < 0.25:
                yield from line_ups(deal, random)
            seat = deal.to_act[0]
            deal.play(seat, bots[seat].choose(deal.view(seat)))


def fit_likelihood(rules, players, deals, seed):
    """Newton's method on a conditional logit, where the true card is first in each line-up."""
    facts = np.array(list(observe(rules, players, deals, Random(seed))))
    weights = np.zeros(len(HAND_FACTS))
    for _ in range(10):
        odds = np.exp(facts @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        spread = facts - np.einsum("nk,nkf->nf", chances, facts)[:, None, :]
        weighted = (spread * np.sqrt(chances)[:, :, None]).reshape(-1, len(HAND_FACTS))
        curvature = weighted.T @ weighted + RIDGE * np.eye(len(HAND_FACTS))
        weights += np.linalg.solve(curvature, spread[:, 0].sum(axis=0) - RIDGE * weights)
    return [[weight] for weight in weights.tolist()]
