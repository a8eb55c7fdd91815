"""The fitted weights, from weights.json. `python -m tools.fit_rummy` makes that file."""

import json
from functools import cache, lru_cache
from importlib.resources import files

from kortbord.bots.network import Network
from kortbord.bots.rummy.policy.decision import Weights
from kortbord.games.rummy.rules import RummyRules

NETWORK = " network"
_OUTSIDE_THE_DEAL = {"target", "deals", "pile_visible"}


def kind_of_game(rules: RummyRules, players: int) -> str:
    """Games of one kind share weights. How the pile is taken shapes play more than any rule."""
    take = "top_or_whole" if rules.pile_take == "top" else rules.pile_take
    return f"{take}, {'two players' if players == 2 else 'more players'}"


def name_of_game(rules: RummyRules, players: int) -> str | None:
    """A game may have weights of its own. House rules that change the play make it another."""
    is_standard = set(rules.differences()) <= _OUTSIDE_THE_DEAL
    return f"{rules.preset} for {players}" if is_standard else None


@lru_cache(maxsize=64)
def weights_for(rules: RummyRules, players: int) -> dict[str, Weights]:
    stored = _load()
    return stored[kind_of_game(rules, players)] | stored.get(name_of_game(rules, players), {})


@lru_cache(maxsize=64)
def networks_for(rules: RummyRules, players: int) -> dict[str, Network]:
    """By decision. Only the very game that they were trained on has any."""
    return {
        name.removesuffix(NETWORK): Network(rows)
        for name, rows in weights_for(rules, players).items()
        if name.endswith(NETWORK)
    }


@cache
def _load() -> dict[str | None, dict[str, Weights]]:
    stored = json.loads((files("kortbord.bots.rummy.policy") / "weights.json").read_bytes())
    return {
        game: {part: list(rows.values()) for part, rows in parts.items()}
        for game, parts in stored.items()
    }
