"""What a pad and its referee know of each family. All scoring is left to the engine."""

from typing import Any

from kortbord.core.rules import Rules
from kortbord.games import family_of
from kortbord.scorepad.keepers.five_hundred import FiveHundredKeeper
from kortbord.scorepad.keepers.golf import GolfKeeper
from kortbord.scorepad.keepers.keeper import Keeper
from kortbord.scorepad.keepers.rummy import RummyKeeper

_KEEPERS: dict[str, type[Keeper[Any]]] = {
    "rummy": RummyKeeper,
    "five_hundred": FiveHundredKeeper,
    "golf": GolfKeeper,
}


def keeper_for(rules: Rules, sides: int) -> Keeper[Any]:
    """The keeper of a pad with this many sides, or InvalidRules if the game is not for so many."""
    return _KEEPERS[family_of(rules).name](rules, sides)
