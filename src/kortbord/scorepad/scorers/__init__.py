"""What a pad knows of each family. All scoring is left to the engine."""

from typing import Any

from kortbord.core.parts import Part
from kortbord.core.rules import Rules
from kortbord.games import family_of
from kortbord.scorepad.scorers.scorer import Scorer


def scorer_for(rules: Rules, sides: int) -> Scorer[Any]:
    """The scorer of a pad with this many sides, or InvalidRules if the game is not for so many."""
    scorer: Scorer[Any] = Part.SCORER.of(family_of(rules).name)(rules, sides)
    return scorer
