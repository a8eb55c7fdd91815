"""Fit the Golf expert's weights by self-play, going on from those in weights.json.

Run it on a compiled build, and install again after each. The network corrects the rules of thumb
of six-card Golf, so fit it again after those.

    python -m tools.fit_golf play PRESET PLAYERS
    python -m tools.fit_golf network
"""

import argparse

import kortbord
from kortbord.bots.golf.policy.weights import kind_of_game
from tools.fit_golf.network import fit_corrections
from tools.fit_golf.play import fit_play
from tools.weights_file import read_weights, write_weights


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=["play", "network"])
    parser.add_argument("preset", nargs="?", default="golf-6")
    parser.add_argument("players", nargs="?", type=int, default=2)
    parser.add_argument("--steps", type=int, default=1000, help="for play, of 1,000 deals each")
    parser.add_argument("--deals", type=int, default=1600, help="for the network")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    stored = read_weights("golf")
    if args.part == "network":
        stored["network"] = fit_corrections(range(args.seed, args.seed + args.deals))
    else:
        kind = kind_of_game(kortbord.rules(args.preset), args.players)
        stored[kind] = fit_play(args.preset, args.players, stored[kind], args.steps, args.seed)
    write_weights("golf", stored)


if __name__ == "__main__":
    main()
