"""The fitted weights, from weights.json. `python -m tools.fit_golf` makes that file."""

import json
from functools import cache
from importlib.resources import files
from typing import Final

from kortbord.bots.golf.model.coverage import IGNORED
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.network import Network
from kortbord.games.golf.rules import GolfRules

NETWORK_PRESET: Final = "golf-6"
NETWORK_PLAYERS: Final = (2, 3, 4)


def kind_of_game(rules: GolfRules, players: int) -> str:
    """Which of the fitted games is most like this one: a preset and a number of players."""
    if rules.snap != "off":
        preset = "cambio-snap"
    elif rules.is_face_down:
        preset = "golf-4" if rules.powers == "off" else "cambio"
    elif rules.rows == 3:
        preset = "golf-9"
    elif rules.last_lap:
        preset = "golf-8"
    else:
        preset = "golf-6" if rules.cards == 6 else "golf-10"
    return f"{preset} for {2 if players == 2 else 4}"


def weights_for(rules: GolfRules, players: int) -> Weights:
    return _load()[0][kind_of_game(rules, players)]


def network_for(rules: GolfRules, players: int) -> Network | None:
    """The network, if it was fitted to this very game: it cannot be trusted with any other."""
    is_fitted = rules.preset == NETWORK_PRESET and players in NETWORK_PLAYERS
    return _load()[1] if is_fitted and rules.differences().keys() <= IGNORED.keys() else None


@cache
def _load() -> tuple[dict[str, Weights], Network]:
    stored = json.loads((files("kortbord.bots.golf.policy") / "weights.json").read_bytes())
    network = Network(stored.pop("network"))
    return {kind: Weights(**values) for kind, values in stored.items()}, network
