"""Fitting the network of six-card Golf.

Experts play each other. At each decision the likeliest moves are played out on common cards, and
the network learns by how much the rules of thumb misjudged them.
"""

from collections.abc import Iterator

import numpy as np

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.golf.policy.adviser import Adviser
from kortbord.bots.golf.policy.features import Features
from kortbord.bots.golf.policy.weights import NETWORK_PLAYERS, NETWORK_PRESET, weights_for
from kortbord.bots.golf.simulation import GolfSimulation
from tools.fit_network import Trials, fit_network

TABLES = (*NETWORK_PLAYERS, max(NETWORK_PLAYERS))
MOVES = 4
PLAY_OUTS = 40


def self_play(seed: int) -> Iterator[Trials]:
    """Each decision of one deal that has more than one plausible move."""
    rules, players, dice = kortbord.rules(NETWORK_PRESET), TABLES[seed % len(TABLES)], Dice(seed)
    deal = kortbord.Deal(rules, players, seed=seed)
    while not deal.is_over:
        adviser = Adviser(deal.view(deal.to_act[0]), weights_for(rules, players))
        simulation = GolfSimulation(adviser, dice)
        moves, best = simulation.candidates[:MOVES], 0
        if len(moves) > 1:
            features = Features(adviser.policy)
            inputs = np.array([list(features.of(move)) for move in moves], np.float32)
            worths = np.array([adviser.policy.worth(move) for move in moves], np.float32)
            outcomes = mean_values(simulation, moves)
            yield Trials(inputs, outcomes - worths, np.array([len(moves)]))
            best = (outcomes + worths).argmax()
        deal.play(adviser.seat, moves[best])


def mean_values(simulation: GolfSimulation, moves: list[kortbord.Move]) -> np.ndarray:
    values = []
    for _ in range(PLAY_OUTS):
        simulation.resample()
        values.append([simulation.value(move) for move in moves])
    return np.mean(values, axis=0, dtype=np.float32)


def fit_corrections(seeds: range) -> list[list[float]]:
    trials = Trials.joined(trial for seed in seeds for trial in self_play(seed))
    rows = fit_network(trials, units=24, epochs=60, decay=0.1)
    return [[round(weight, 4) for weight in row] for row in rows]
