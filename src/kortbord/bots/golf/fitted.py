"""The expert's weights, which `python -m tools.fit_golf` fits by self-play."""

import json
from functools import cache
from importlib.resources import files

from kortbord.bots.golf.weights import Weights
from kortbord.games.golf.rules import GolfRules


def game_name(rules: GolfRules, players: int) -> str:
    """Which of the fitted games is most like this one: a preset and a number of players."""
    if rules.is_face_down:
        preset = "golf-4" if rules.powers == "off" else "cambio"
    elif rules.rows == 3:
        preset = "golf-9"
    elif rules.last_lap:
        preset = "golf-8"
    else:
        preset = "golf-6" if rules.cards == 6 else "golf-10"
    return f"{preset} for {2 if players == 2 else 4}"


def fitted_weights(rules: GolfRules, players: int) -> Weights:
    return _all_weights()[game_name(rules, players)]


@cache
def _all_weights() -> dict[str, Weights]:
    games = json.loads(files("kortbord.bots.golf").joinpath("fitted.json").read_text("utf-8"))
    return {name: Weights(**values) for name, values in games.items()}
