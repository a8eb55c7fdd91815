"""Fit the rummy bots' weights by self-play, going on from those in weights.json.

Run it on a compiled build, first `play` and then `likelihood`, and install again after each:

    python -m tools.fit_rummy play [PRESET PLAYERS]
    python -m tools.fit_rummy likelihood [PRESET PLAYERS]
"""

import argparse
import json
import re
from pathlib import Path

import kortbord
from kortbord.bots.rummy.belief.likelihood import HAND_FACTS
from kortbord.bots.rummy.policy.features import SITUATION
from kortbord.bots.rummy.policy.weights import kind_of_game
from tools.fit_rummy.likelihood import fit_likelihood
from tools.fit_rummy.play import FACTS, fit_play

WEIGHTS = Path(__file__).parents[2] / "src/kortbord/bots/rummy/policy/weights.json"
NAMES = FACTS | {"likelihood": HAND_FACTS}
GAMES = [(preset, n) for preset in ("femhundra", "danish-500", "500-rum") for n in (2, 3)]


def load(kind):
    """The policy's weights so far. A fact that is new since then starts at zero."""
    stored = json.loads(WEIGHTS.read_text()).get(kind, {})
    return {
        name: [stored[name].get(fact, [0.0] * len(SITUATION)) for fact in facts]
        for name, facts in FACTS.items()
        if name in stored
    }


def save(kind, weights):
    stored = json.loads(WEIGHTS.read_text())
    for name, rows in weights.items():
        rounded = [[round(weight, 3) for weight in row] for row in rows]
        stored.setdefault(kind, {})[name] = dict(zip(NAMES[name], rounded, strict=True))
    text = json.dumps(stored, indent=2)
    WEIGHTS.write_text(re.sub(r"\[[^]]*]", lambda row: json.dumps(json.loads(row[0])), text) + "\n")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=["play", "likelihood"])
    parser.add_argument("preset", nargs="?")
    parser.add_argument("players", nargs="?", type=int, default=2)
    parser.add_argument("--deals", type=int, default=500, help="in each round")
    parser.add_argument("--rounds", type=int, default=10, help="for play")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for preset, players in [(args.preset, args.players)] if args.preset else GAMES:
        rules = kortbord.rules(preset)
        kind = kind_of_game(rules, players)
        if args.part == "likelihood":
            save(kind, {"likelihood": fit_likelihood(rules, players, args.deals, args.seed)})
        else:
            for weights in fit_play(rules, players, load(kind), args.rounds, args.deals, args.seed):
                save(kind, weights)


if __name__ == "__main__":
    main()
