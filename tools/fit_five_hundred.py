"""Fit the weights by which Five Hundred bots appraise a hand, and write them into the package.

Bots bid random deals with the current weights. At every turn to speak, a few strains are played
out as if that seat had won the auction. Tricks are then fitted by least squares and misère by
logistic regression, and the whole is repeated, since the weights change what a bid reveals.
Run it on a compiled install: python -m tools.fit_five_hundred
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

import kortbord
from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import plain_set
from kortbord.bots.five_hundred.policy.appraisal import MISERE_STRAIN, STRAIN_COUNT, Appraiser
from kortbord.bots.five_hundred.policy.bidding import AuctionHistory, BidChoice, appraise
from kortbord.bots.five_hundred.policy.playout import play_on, with_kitty_taken
from kortbord.bots.five_hundred.policy.weights import WEIGHTS
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.tricks import NO_SUIT, pack_for

TARGET = Path(__file__).parent.parent / "src/kortbord/bots/five_hundred/policy/weights.py"
RULES = kortbord.rules("five-hundred")

Example = tuple[int, list[int], int]  # the row of weights, the features, and the result


def examples(players: int, appraiser: Appraiser, rng: random.Random) -> Iterator[Example]:
    """What one auction teaches."""
    pack = rng.sample(pack_for(players, False), 10 * players)
    hands = vec[i64]([plain_set(pack[seat * 10 : seat * 10 + 10]) for seat in range(players)])
    talk = AuctionHistory(Auction(RULES, players), 0)
    worths = vec[float]([0.0] * STRAIN_COUNT)
    while not talk.auction.is_finished():
        seat = talk.speaker
        appraise(appraiser, hands[seat], worths)
        choice = BidChoice(talk, appraiser)
        choice.consider(hands[seat], worths)
        best_suit = max(range(4), key=lambda suit: worths[suit])
        for strain in {best_suit, rng.randrange(4), NO_SUIT, MISERE_STRAIN}:
            is_misere = strain == MISERE_STRAIN
            contract = CompiledRules(players, seat, min(strain, NO_SUIT), is_misere, False)
            position = with_kitty_taken(contract, hands, 0)
            play_on(position, False)
            appraiser.hand_worth(hands[seat], strain)
            talk.describe(strain, appraiser.features)
            result = position.won == 0 if is_misere else position.won
            yield max(strain - 3, 0), list(appraiser.features), result
        talk.say(choice.best())


def least_squares(features: np.ndarray, results: np.ndarray, weights: np.ndarray) -> np.ndarray:
    weighted = features.T * weights
    return np.linalg.solve(weighted @ features + np.eye(features.shape[1]), weighted @ results)


def logistic(features: np.ndarray, results: np.ndarray) -> np.ndarray:
    fit = np.zeros(features.shape[1])
    for _ in range(10):
        log_odds = features @ fit
        chance = np.clip(1 / (1 + np.exp(-log_odds)), 1e-6, 1 - 1e-6)
        variance = chance * (1 - chance)
        fit = least_squares(features, log_odds + (results - chance) / variance, variance)
    return fit


def refit(
    players: int, rows: list[list[float]], deals: int, rng: random.Random
) -> list[list[float]]:
    appraiser = Appraiser(players, rows)
    found = [example for _ in range(deals) for example in examples(players, appraiser, rng)]
    fits = []
    for row in range(3):
        features = np.array([example[1] for example in found if example[0] == row], dtype=float)
        results = np.array([example[2] for example in found if example[0] == row], dtype=float)
        if row == 2:
            fits.append(logistic(features, results))
        else:  # hands good enough to bid on matter most
            fits.append(
                least_squares(features, results, np.where(features @ rows[row] > 5.3, 1, 0.15))
            )
    return [[round(float(weight), 3) + 0.0 for weight in fit] for fit in fits]


def source(weights: dict[int, list[list[float]]]) -> str:
    lines = [
        '"""Weights for `Appraiser`, by player count. Written by tools/fit_five_hundred.py."""',
        "",
        "# fmt: off",
        "WEIGHTS: dict[int, list[list[float]]] = {",
    ]
    for players, rows in weights.items():
        lines.append(f"    {players}: [")
        for row in rows:
            thirds = [", ".join(f"{w:6.3f}" for w in row[at : at + 9]) for at in (0, 9, 18)]
            lines.append("        [" + ",\n         ".join(thirds) + "],")
        lines.append("    ],")
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000, help="per round and player count")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    rng = random.Random(1)
    weights = dict(WEIGHTS)
    for players in weights:
        for _ in range(arguments.rounds):
            weights[players] = refit(players, weights[players], arguments.deals, rng)
    TARGET.write_text(source(weights))


if __name__ == "__main__":
    main()
