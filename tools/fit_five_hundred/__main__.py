"""Improve the stored weights by self-play, and write them back. Run it on a compiled install.

There are several rounds, since the weights change what a bid reveals.
"""

import argparse
import random

import kortbord
from kortbord.bots.five_hundred.policy.weights import kind_of_game, weights_for
from kortbord.games.five_hundred.rules import MINNESOTA, FiveHundredRules
from tools.fit_five_hundred.appraisal import refit
from tools.weights_file import write_weights

GAMES = [*(("five-hundred", players) for players in range(2, 7)), (MINNESOTA, 4), (MINNESOTA, 6)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000, help="per round and game")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    rng, weights = random.Random(1), {}
    for preset, players in GAMES:
        rules = kortbord.rules(preset)
        assert isinstance(rules, FiveHundredRules)
        rows = weights_for(rules, players)
        for _ in range(args.rounds):
            rows = refit(rules, players, rows, args.deals, rng)
        weights[kind_of_game(rules, players)] = rows
    write_weights("five_hundred", weights)


if __name__ == "__main__":
    main()
