"""The exact score of a layout of kinds: the engine's count, without its itemised lines."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.golf.model.kinds import UNKNOWN, points_by_kind, rank_of_kind
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import blocks_of, lines_of


@final
class MatchLine:
    """Two to four slots that cancel when alike. Where there are fewer, the last one repeats."""

    def __init__(self, slots: list[int]) -> None:
        self.first: Final[i64] = slots[0]
        self.second: Final[i64] = slots[1]
        self.third: Final[i64] = slots[min(2, len(slots) - 1)]
        self.last: Final[i64] = slots[-1]
        self.mask: Final[i64] = sum([1 << slot for slot in slots])

    def common_rank(self, kinds: vec[i64]) -> i64:
        """The rank of all its cards, or UNKNOWN."""
        rank = rank_of_kind(kinds[self.first])
        if rank != rank_of_kind(kinds[self.second]) or rank != rank_of_kind(kinds[self.third]):
            return UNKNOWN
        return rank if rank == rank_of_kind(kinds[self.last]) else UNKNOWN


@final
class LayoutCounter:
    """An empty slot is UNKNOWN, and counts for nothing."""

    def __init__(self, rules: GolfRules) -> None:
        self.points: Final[vec[float]] = append(points_by_kind(rules), 0.0)
        self.pairs_anywhere: Final = rules.matches == "anywhere"
        self.lines: Final = [MatchLine(slots) for slots in lines_of(rules)]
        self.columns: Final = self.lines[: rules.columns]
        self.blocks: Final = [MatchLine(slots) for slots in blocks_of(rules)]
        self.bonus: Final = float(rules.double_match_bonus)
        self._block_bonus: Final = float(rules.block_bonus or 0)

    def score(self, kinds: vec[i64]) -> float:
        if self.pairs_anywhere:
            return self._odd_ones_out(kinds)
        score = self._points_in(kinds, ~_matched(self.lines, kinds)) - self.block_saving(kinds)
        return score - self.double_match_bonus(kinds) if self.bonus else score

    def block_saving(self, kinds: vec[i64]) -> float:
        """The bonus for a block, and the points of its cards that no line cancels."""
        in_blocks = _matched(self.blocks, kinds)
        if not in_blocks:
            return 0.0
        return self._block_bonus + self._points_in(kinds, in_blocks & ~_matched(self.lines, kinds))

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

    def _points_in(self, kinds: vec[i64], mask: i64) -> float:
        points = 0.0
        for slot in range(i64(len(kinds))):
            if mask >> slot & 1:
                points += self.points[kinds[slot]]
        return points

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


def _matched(lines: list[MatchLine], kinds: vec[i64]) -> i64:
    """A bit for each slot in a line that is all alike."""
    matched: i64 = 0
    for line in lines:
        if line.common_rank(kinds) != UNKNOWN:
            matched |= line.mask
    return matched
