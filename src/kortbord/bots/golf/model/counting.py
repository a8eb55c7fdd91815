"""The exact score of a layout of kinds: the engine's count, without its itemised lines."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model.kinds import UNKNOWN, points_by_kind, rank_of_kind
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import lines_of


@final
class MatchLine:
    """Slots that cancel when alike. In a line of two, `third` repeats `second`."""

    def __init__(self, slots: list[int]) -> None:
        self.first: Final[i64] = slots[0]
        self.second: Final[i64] = slots[1]
        self.third: Final[i64] = slots[-1]
        self.mask: Final[i64] = sum([1 << slot for slot in slots])

    def common_rank(self, kinds: vec[i64]) -> i64:
        """The rank of all its cards, or UNKNOWN."""
        rank = rank_of_kind(kinds[self.first])
        if rank == rank_of_kind(kinds[self.second]) and rank == rank_of_kind(kinds[self.third]):
            return rank
        return UNKNOWN


@final
class LayoutCounter:
    def __init__(self, rules: GolfRules) -> None:
        self.points: Final = points_by_kind(rules)
        self.pairs_anywhere: Final = rules.matches == "anywhere"
        self.lines: Final = [MatchLine(slots) for slots in lines_of(rules)]
        self.columns: Final = self.lines[: rules.cards // rules.rows]
        self.bonus: Final = float(rules.double_match_bonus)

    def score(self, kinds: vec[i64]) -> float:
        if self.pairs_anywhere:
            return self._odd_ones_out(kinds)
        matched: i64 = 0
        for line in self.lines:
            if line.common_rank(kinds) != UNKNOWN:
                matched |= line.mask
        score = 0.0
        for slot in range(i64(len(kinds))):
            if not matched >> slot & 1:
                score += self.points[kinds[slot]]
        return score - self.double_match_bonus(kinds) if self.bonus else score

    def double_match_bonus(self, kinds: vec[i64]) -> float:
        bonus = 0.0
        waiting: i64 = 0  # a bit for each rank with an odd number of matched columns
        for column in self.columns:
            rank = column.common_rank(kinds)
            if rank != UNKNOWN:
                if waiting >> rank & 1:
                    bonus += self.bonus
                waiting ^= 1 << rank
        return bonus

    def _odd_ones_out(self, kinds: vec[i64]) -> float:
        odd: i64 = 0
        for kind in kinds:
            odd ^= 1 << rank_of_kind(kind)
        score = 0.0
        for kind in kinds:
            rank = rank_of_kind(kind)
            if odd >> rank & 1:
                odd ^= 1 << rank
                score += self._cheapest_like(kind, kinds)
        return score

    def _cheapest_like(self, kind: i64, kinds: vec[i64]) -> float:
        cheapest = self.points[kind]
        for other in kinds:
            if rank_of_kind(other) == rank_of_kind(kind):
                cheapest = min(cheapest, self.points[other])
        return cheapest
