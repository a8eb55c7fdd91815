"""One kind of choice in a turn, and how its options are rated."""

from abc import abstractmethod
from typing import Final, TypeAlias

from librt.vecs import extend, vec
from mypy_extensions import i64

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.policy.features import SeatFeatures
from kortbord.bots.rummy.policy.prospects import prospects

IMPOSSIBLE: Final = -1e9

Weights: TypeAlias = list[list[float]]
"""A row for each fact about an option, with a column for each measure of the situation."""


class Decision:
    """An option is rated in points, as a weighted sum of facts about it.

    The weights depend on the situation: a risky discard costs more the larger the pile is. Only
    differences between the options of one decision mean anything. A network adds its correction,
    from those facts, the situation and the option's prospects.
    """

    def __init__(self, weights: Weights, network: Network | None) -> None:
        self.features: Final = SeatFeatures()
        self._table: Final = vec[float]([weight for row in weights for weight in row])
        self._weights: Final = vec[float]([0.0] * len(weights))
        self._network: Final = network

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
        if len(facts) == 0:
            return IMPOSSIBLE
        weights = self._weights
        total = 0.0 if self._network is None else self._network.value(facts)
        for index in range(len(weights)):
            total += facts[index] * weights[index]
        return total

    def with_prospects(
        self, facts: vec[float], position: Position, hand: i64, pile: i64, wants: i64
    ) -> vec[float]:
        """An option's facts, and then the rest of the network's inputs if there is a network."""
        if self._network is None:
            return facts
        facts = extend(facts, self.features.situation)
        return extend(facts, prospects(position, self.features.unseen, hand, pile, wants))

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
