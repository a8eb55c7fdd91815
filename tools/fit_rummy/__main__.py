"""Fit the rummy bots' weights by self-play, going on from those in weights.json.

Run it on a compiled build, first `play` and then `likelihood`, and install again after each:

    python -m tools.fit_rummy play [PRESET PLAYERS]
    python -m tools.fit_rummy likelihood [PRESET PLAYERS]

Those serve every game of a kind. This gives one game weights of its own, and networks:

    python -m tools.fit_rummy networks PRESET PLAYERS
"""

import argparse

import kortbord
from kortbord.bots.rummy.belief.likelihood import HAND_FACTS
from kortbord.bots.rummy.policy.features import SITUATION
from kortbord.bots.rummy.policy.prospects import PROSPECT_FACTS
from kortbord.bots.rummy.policy.weights import NETWORK, kind_of_game, name_of_game
from tools.fit_network import Trials, fit_network
from tools.fit_rummy.likelihood import fit_likelihood
from tools.fit_rummy.play import FACTS, fit_play, misjudged
from tools.weights_file import read_weights, write_weights

NAMES = FACTS | {"likelihood": HAND_FACTS}
NAMES |= {
    name + NETWORK: ("output", "bias", *facts, *SITUATION, *PROSPECT_FACTS)
    for name, facts in FACTS.items()
}
GAMES = [(preset, n) for preset in ("femhundra", "danish-500", "500-rum") for n in (2, 3)]


def load(game):
    """The policy's weights so far. A fact that is new since then starts at zero."""
    stored = read_weights("rummy").get(game, {})
    return {
        name: [stored[name].get(fact, [0.0] * len(SITUATION)) for fact in facts]
        for name, facts in FACTS.items()
        if name in stored
    }


def save(game, weights):
    stored = read_weights("rummy")
    for name, rows in weights.items():
        rounded = [[round(weight, 3) + 0.0 for weight in row] for row in rows]
        stored.setdefault(game, {})[name] = dict(zip(NAMES[name], rounded, strict=True))
    write_weights("rummy", stored)


def with_networks(rounds):
    """The last round's weights, and networks that correct them by the trials of all the rounds."""
    weights, _ = rounds[-1]
    trials = {name: Trials.joined(found[name] for _, found in rounds) for name in FACTS}
    return weights | {
        name + NETWORK: fit_network(misjudged(name, trials[name], weights[name])) for name in FACTS
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=["play", "likelihood", "networks"])
    parser.add_argument("preset", nargs="?")
    parser.add_argument("players", nargs="?", type=int, default=2)
    parser.add_argument("--deals", type=int, default=2000, help="in each round")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for preset, players in [(args.preset, args.players)] if args.preset else GAMES:
        rules = kortbord.rules(preset)
        kind, game = kind_of_game(rules, players), name_of_game(rules, players)
        budget = args.rounds, args.deals, args.seed
        if args.part == "likelihood":
            save(kind, {"likelihood": fit_likelihood(rules, players, args.deals, args.seed)})
        elif args.part == "play":
            for weights, _ in fit_play(rules, players, load(kind), *budget):
                save(kind, weights)
        else:
            rounds = fit_play(rules, players, load(game) or load(kind), *budget)
            save(game, with_networks(list(rounds)))


if __name__ == "__main__":
    main()
