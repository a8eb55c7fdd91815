"""What a pad and its referee know of each family. All scoring is left to the engine."""

from typing import Any

from kortbord.core.rules import Rules
from kortbord.games import family_of
from kortbord.scorepad.scorers.five_hundred import FiveHundredScorer
from kortbord.scorepad.scorers.golf import GolfScorer
from kortbord.scorepad.scorers.rummy import RummyScorer
from kortbord.scorepad.scorers.scorer import Scorer

_SCORERS: dict[str, type[Scorer[Any]]] = {
    "rummy": RummyScorer,
    "five_hundred": FiveHundredScorer,
    "golf": GolfScorer,
}


def scorer_for(rules: Rules, sides: int) -> Scorer[Any]:
    """The scorer of a pad with this many sides, or InvalidRules if the game is not for so many."""
    return _SCORERS[family_of(rules).name](rules, sides)
