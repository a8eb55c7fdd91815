"""The fitted weights, from weights.json. `python -m tools.fit_five_hundred` makes that file."""

import json
from functools import cache
from importlib.resources import files

from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.seating import side_count


def kind_of_game(rules: FiveHundredRules, players: int) -> str:
    """Games of one kind share weights."""
    sides, kitty = side_count(rules, players), rules.kitty_size(players)
    return f"{players} players, {sides} sides, kitty of {kitty}"


def weights_for(rules: FiveHundredRules, players: int) -> list[list[float]]:
    """The rows for an `Appraiser`."""
    return _load()[kind_of_game(rules, players)]


@cache
def _load() -> dict[str, list[list[float]]]:
    stored: dict[str, list[list[float]]] = json.loads(
        files(__package__).joinpath("weights.json").read_bytes()
    )
    return stored
