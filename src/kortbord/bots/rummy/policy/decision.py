"""One kind of choice in a turn, and how its options are rated."""

from abc import abstractmethod
from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.policy.features import SeatFeatures

IMPOSSIBLE: Final = -1e9

Weights: TypeAlias = list[list[float]]
"""A row for each fact about an option, with a column for each measure of the situation."""


class Decision:
    """An option is rated in points, as a weighted sum of facts about it.

    The weights depend on the situation: a risky discard costs more the larger the pile is. Only
    differences between the options of one decision mean anything.
    """

    def __init__(self, weights: Weights) -> None:
        self.features: Final = SeatFeatures()
        self._table: Final = vec[float]([weight for row in weights for weight in row])
        self._weights: Final = vec[float]([0.0] * len(weights))

    @abstractmethod
    def options(self, position: Position) -> vec[i64]:
        """The options worth rating; there is always one."""

    @abstractmethod
    def facts(self, position: Position, option: i64) -> vec[float]:
        """What speaks for and against an option. Empty if it turns out to be impossible."""

    @abstractmethod
    def make(self, position: Position, option: i64) -> None:
        """Play the option."""

    def consider(self, position: Position) -> None:
        """Take in the situation. This comes before `facts` and `rate`."""
        self.features.look(position)
        situation, table, weights = self.features.situation, self._table, self._weights
        at: i64 = 0
        for fact in range(len(weights)):
            weight = 0.0
            for measure in situation:
                weight += measure * table[at]
                at += 1
            weights[fact] = weight

    def rate(self, position: Position, option: i64) -> float:
        return self.weigh(self.facts(position, option))

    def weigh(self, facts: vec[float]) -> float:
        weights = self._weights
        total = 0.0
        for index in range(len(facts)):
            total += facts[index] * weights[index]
        return total if len(facts) > 0 else IMPOSSIBLE

    def best_of(self, position: Position, options: vec[i64]) -> i64:
        best, highest = options[0], IMPOSSIBLE
        for option in options:
            rating = self.rate(position, option)
            if rating > highest:
                best, highest = option, rating
        return best

    def choose(self, position: Position) -> i64:
        options = self.options(position)
        if len(options) == 1:
            return options[0]
        self.consider(position)
        return self.best_of(position, options)
