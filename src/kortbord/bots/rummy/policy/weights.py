"""The fitted weights, from weights.json. `python -m tools.fit_rummy` makes that file."""

import json
from functools import cache
from importlib.resources import files

from kortbord.bots.rummy.policy.decision import Weights
from kortbord.games.rummy.rules import RummyRules


def kind_of_game(rules: RummyRules, players: int) -> str:
    """Games of one kind share weights. How the pile is taken shapes play more than any rule."""
    take = "top_or_whole" if rules.pile_take == "top" else rules.pile_take
    return f"{take}, {'two players' if players == 2 else 'more players'}"


def weights_for(rules: RummyRules, players: int) -> dict[str, Weights]:
    return _load()[kind_of_game(rules, players)]


@cache
def _load() -> dict[str, dict[str, Weights]]:
    stored = json.loads((files("kortbord.bots.rummy.policy") / "weights.json").read_bytes())
    return {
        kind: {decision: list(rows.values()) for decision, rows in decisions.items()}
        for kind, decisions in stored.items()
    }
