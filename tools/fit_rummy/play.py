"""The weights of the policy, by approximate policy iteration.

Each round plays deals with the weights so far. At each decision it plays the promising options out
to the end, and then fits the differences in result to the differences in facts by least squares.
"""

from array import array
from random import Random

import numpy as np

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.position import OVER, Position
from kortbord.bots.rummy.policy.decision import IMPOSSIBLE
from kortbord.bots.rummy.policy.discarding import DISCARD_FACTS
from kortbord.bots.rummy.policy.features import OUTLOOK_FACTS, SITUATION
from kortbord.bots.rummy.policy.policy import Policy
from kortbord.core.cards import full_packs
from tools.fit_network import Trials

FACTS = {"taking": OUTLOOK_FACTS, "holding": OUTLOOK_FACTS, "discarding": DISCARD_FACTS}
SURE_POINTS = "bonus, less any fine"
"""Most presets have neither, but house rules may. Without evidence, a point is worth a point."""
OPTIONS_TRIED = 4
MEMORY = 0.8
"""The weight of earlier rounds' evidence against the next. Without it, play swings to and fro."""
RIDGE = 0.0005
HASTY_SHARE = 0.25
"""Some rivals hold nothing back, so that the weights do not count on meeting only themselves."""


def facts_and_situations(name, trials):
    end = len(FACTS[name])
    return trials.inputs[:, :end], trials.inputs[:, end : end + len(SITUATION)]


def misjudged(name, trials, weights):
    """The trials with each result less its rating, which leaves what a network is to learn."""
    facts, situations = facts_and_situations(name, trials)
    ratings = ((facts @ np.float32(weights)) * situations).sum(axis=1)
    return trials._replace(results=trials.results - ratings)


class Evidence:
    """The normal equations of one kind of decision."""

    def __init__(self, name):
        self._name = name
        self._gram = self._moments = 0.0
        self._prior = np.zeros((len(FACTS[name]), len(SITUATION)))
        self._prior[[fact == SURE_POINTS for fact in FACTS[name]], 0] = 1.0

    def solve_with(self, trials):
        facts, situations = facts_and_situations(self._name, trials)
        terms = (trials.centred(facts)[:, :, None] * situations[:, None, :]).reshape(len(facts), -1)
        self._gram = MEMORY * self._gram + (terms.T @ terms).astype(float)
        self._moments = MEMORY * self._moments + terms.T @ trials.centred(trials.results)
        ridge = np.diag(RIDGE * np.diag(self._gram) + 10)
        weights = np.linalg.solve(self._gram + ridge, self._moments + ridge @ self._prior.ravel())
        return weights.reshape(self._prior.shape).tolist()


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


def study(rules, players, weights, deals, random):
    """Play deals, trying out the options of the seats that think. Gives `Trials` by decision."""
    compiled = CompiledRules(rules, players)
    policy, trial = Policy(compiled, weights, {}), Position(compiled)
    # A network with no units changes no rating, but has all of its inputs worked out.
    observer = Policy(compiled, weights, dict.fromkeys(FACTS, Network([[], []])))
    found = {name: (array("d"), [], []) for name in FACTS}
    for _ in range(deals):
        is_hasty = random.random() < HASTY_SHARE
        policy.hasty = (1 << players) - 1 ^ 1 << random.randrange(players) if is_hasty else 0
        position = deal(rules, compiled, random)
        while position.stage != OVER:
            decision, seat = policy.next_decision(position), position.turn
            options = [] if policy.hasty >> seat & 1 else promising(decision, position, random)
            if len(options) > 1:
                name = type(decision).__name__.lower()
                observed, (inputs, results, sizes) = getattr(observer, name), found[name]
                observed.consider(position)
                sizes.append(len(options))
                for option in options:
                    inputs.frombytes(bytes(observed.facts(position, option)))
                    trial.become(position)
                    decision.make(trial, option)
                    policy.play_out(trial)
                    results.append(trial.lead(seat))
            policy.step(position)
    return {
        name: Trials(np.float32(inputs).reshape(len(ends), -1), np.float32(ends), np.array(sizes))
        for name, (inputs, ends, sizes) in found.items()
    }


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
    """Improve the weights, or start from nothing. Yields them each round, with its trials."""
    random = Random(seed)
    weights = weights or first_weights(random)
    evidence = {name: Evidence(name) for name in FACTS}
    for _ in range(rounds):
        trials = study(rules, players, weights, deals, random)
        weights = {name: evidence[name].solve_with(trials[name]) for name in FACTS}
        yield weights, trials
