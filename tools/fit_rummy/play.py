"""The weights of the policy, by approximate policy iteration.

Each round plays deals with the weights so far. At each decision it plays the promising options out
to the end, and then fits the differences in result to the differences in facts by least squares.
"""

from random import Random

import numpy as np

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.position import OVER, Position
from kortbord.bots.rummy.policy.decision import IMPOSSIBLE
from kortbord.bots.rummy.policy.discarding import DISCARD_FACTS
from kortbord.bots.rummy.policy.features import OUTLOOK_FACTS, SITUATION
from kortbord.bots.rummy.policy.policy import Policy
from kortbord.core.cards import full_packs

FACTS = {"taking": OUTLOOK_FACTS, "holding": OUTLOOK_FACTS, "discarding": DISCARD_FACTS}
SURE_POINTS = "bonus, less any fine"
"""Most presets have neither, but house rules may. Without evidence, a point is worth a point."""
OPTIONS_TRIED = 4
MEMORY = 0.7
"""The weight of earlier rounds' evidence against the next. Without it, play swings to and fro."""
RIDGE = 0.002
HASTY_SHARE = 0.3
"""Some rivals hold nothing back, so that the weights do not count on meeting only themselves."""


class Evidence:
    """The normal equations of one kind of decision."""

    def __init__(self, facts):
        self.size = len(facts) * len(SITUATION)
        self.gram = np.zeros((self.size, self.size))
        self.moments = np.zeros(self.size)
        self._prior = np.zeros((len(facts), len(SITUATION)))
        self._prior[[fact == SURE_POINTS for fact in facts], 0] = 1.0
        self._rows = []

    def add(self, situation, facts, results):
        """One decision: the facts and the result of each option tried."""
        self._rows.append((situation, facts, results))

    def solve(self):
        sizes = np.array([len(results) for _, _, results in self._rows])
        situations = np.repeat([situation for situation, _, _ in self._rows], sizes, axis=0)
        facts = _centred(np.array([row for _, rows, _ in self._rows for row in rows]), sizes)
        results = _centred(np.array([[x] for _, _, row in self._rows for x in row]), sizes)
        inputs = (facts[:, :, None] * situations[:, None, :]).reshape(len(facts), -1)
        self.gram = MEMORY * self.gram + inputs.T @ inputs
        self.moments = MEMORY * self.moments + inputs.T @ results[:, 0]
        self._rows = []
        ridge = np.diag(RIDGE * np.diag(self.gram) + 10)
        weights = np.linalg.solve(self.gram + ridge, self.moments + ridge @ self._prior.ravel())
        return weights.reshape(self._prior.shape).tolist()


def _centred(rows, sizes):
    """Each row less the mean of its decision."""
    means = np.add.reduceat(rows, np.cumsum(sizes) - sizes) / sizes[:, None]
    return rows - np.repeat(means, sizes, axis=0)


def deal(rules, compiled, random):
    position = Position(compiled)
    cards = [1 << card for card in full_packs(rules.packs_for(compiled.players), rules.jokers)]
    random.shuffle(cards)
    for seat in position.seats:
        for _ in range(rules.hand_size_for(compiled.players)):
            seat.hand.add(cards.pop())
    position.pile.push(cards.pop())
    for card in cards:
        position.stock.push(card)
    position.turns_left = 100
    position.luck = random.getrandbits(32)
    return position


def promising(decision, position, random):
    """The best-rated options, and one of the others by chance."""
    decision.consider(position)
    ratings = {decision.rate(position, option): option for option in decision.options(position)}
    options = [ratings[rating] for rating in sorted(ratings, reverse=True) if rating > IMPOSSIBLE]
    if len(options) > OPTIONS_TRIED:
        options[OPTIONS_TRIED - 1 :] = [random.choice(options[OPTIONS_TRIED - 1 :])]
    return options


def study(policy, position, evidence, random):
    """Play one deal, trying out the options at the decisions of the seats that think."""
    trial = Position(position.rules)
    while position.stage != OVER:
        decision = policy.next_decision(position)
        seat = position.turn
        options = [] if policy.hasty >> seat & 1 else promising(decision, position, random)
        if len(options) > 1:
            situation = list(decision.features.situation)
            facts = [list(decision.facts(position, option)) for option in options]
            results = []
            for option in options:
                trial.become(position)
                decision.make(trial, option)
                policy.play_out(trial)
                results.append(trial.lead(seat))
            evidence[type(decision).__name__.lower()].add(situation, facts, results)
        policy.step(position)


def first_weights(random):
    """Play for points on the table. The noise separates options that would otherwise tie."""
    weights = {
        name: [[random.gauss(0, 0.001) for _ in SITUATION] for _ in facts]
        for name, facts in FACTS.items()
    }
    weights["taking"][0][0] = weights["holding"][0][0] = 1.0
    weights["taking"][OUTLOOK_FACTS.index("takes the top card")][0] = -1.0
    return weights


def fit_play(rules, players, weights, rounds, deals, seed):
    """Improve the weights, or start from nothing if there are none. Yields them each round."""
    random = Random(seed)
    compiled = CompiledRules(rules, players)
    weights = weights or first_weights(random)
    evidence = {name: Evidence(facts) for name, facts in FACTS.items()}
    for _ in range(rounds):
        policy = Policy(compiled, weights)
        for _ in range(deals):
            is_hasty = random.random() < HASTY_SHARE
            policy.hasty = (1 << players) - 1 ^ 1 << random.randrange(players) if is_hasty else 0
            study(policy, deal(rules, compiled, random), evidence, random)
        weights = {name: found.solve() for name, found in evidence.items()}
        yield weights
