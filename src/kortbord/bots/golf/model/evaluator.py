"""What a layout is likely to score in the end, given the time left to improve it.

Time comes in a few steps, called horizons. At horizon 0 nothing more will change, and a cost is
the expected score. Further off, high cards count for less and possible matches for more.
"""

from math import exp
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.golf.model.counting import LayoutCounter, MatchLine
from kortbord.bots.golf.model.kinds import BLACK_KING, KINDS, RED_KING, UNKNOWN, rank_of_kind
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.games.golf.rules import GolfRules

FARTHEST: Final = 6
_UNSET: Final = 1e9


@final
class Mates:
    """The other slots of a line through some slot, and the next such line if there is one."""

    def __init__(self, line: MatchLine, slot: i64, more: "Mates | None") -> None:
        others = [other for other in (line.first, line.second, line.third) if other != slot]
        self.one: Final[i64] = others[0]
        self.other: Final[i64] = others[-1]
        self.more: Final = more


@final
class Evaluator:
    """`odds` is the chance of drawing each kind."""

    def __init__(self, rules: GolfRules, odds: list[float], weights: Weights) -> None:
        self.counter: Final = LayoutCounter(rules)
        self.odds: Final = vec[float](odds)
        self.mean: Final[float] = sum(
            [odds[kind] * self.counter.points[kind] for kind in range(KINDS)]
        )
        self.points: Final[vec[float]] = append(self.counter.points[:KINDS], self.mean)
        self._weights: Final = weights
        self._line: Final = vec[i64]([UNKNOWN] * rules.rows)
        self._mates: Final = [self._mates_of(slot) for slot in range(rules.most_cards)]
        self._costs: Final = vec[float](
            [cost for horizon in range(FARTHEST + 1) for cost in self._card_costs(horizon)]
        )
        # Filled as needed, since one decision meets few of the lines that could be.
        codes = (FARTHEST + 1) << 12 if self.counter.lines else 0
        self._savings: Final = vec[float]([_UNSET] * codes)

    def gain(self, kinds: vec[i64], slot: i64, kind: i64, horizon: i64) -> float:
        """How far the layout's cost falls when `kind` goes into the slot."""
        old = kinds[slot]
        if self.counter.pairs_anywhere:
            before = self._pairing_cost(kinds, slot, old, horizon)
            return before - self._pairing_cost(kinds, slot, kind, horizon)
        gain = self._costs[horizon << 4 | old] - self._costs[horizon << 4 | kind]
        mates = self._mates[slot]
        while mates is not None:
            code = horizon << 12 | kinds[mates.one] << 8 | kinds[mates.other] << 4
            gain += self._saving(code | kind) - self._saving(code | old)
            mates = mates.more
        if self.counter.blocks:
            gain += self._block_gain(kinds, slot, kind)
        return gain + self._bonus_gain(kinds, slot, kind) if self.counter.bonus else gain

    def mean_below(self, limit: float) -> float:
        """The average of the cards worth no more than this."""
        total = share = 0.0
        for kind in range(i64(KINDS)):
            if self.points[kind] <= limit:
                total += self.odds[kind] * self.points[kind]
                share += self.odds[kind]
        return total / share if share else limit

    def shown_mates(self, kinds: vec[i64], slot: i64) -> i64:
        """How many known cards share the slot's column."""
        mates = self._mates[slot]
        if mates is None:
            return 0
        return i64(kinds[mates.one] != UNKNOWN) + i64(kinds[mates.other] != UNKNOWN)

    def _mates_of(self, slot: int) -> Mates | None:
        mates: Mates | None = None
        for line in reversed(self.counter.lines):
            if line.mask >> slot & 1:
                mates = Mates(line, slot, mates)
        return mates

    def _turns(self, horizon: i64) -> float:
        if horizon == 0:
            return 0.0
        return max(self._weights.turns + self._weights.turns_per_card * float(horizon), 0.0)

    def _card_costs(self, horizon: int) -> list[float]:
        """Each kind's points, less what replacing it with a better draw should save."""
        chance = 1.0 - exp(-abs(self._weights.repair_rate) * self._turns(horizon))
        costs: list[float] = []
        for points in self.points:
            saving = 0.0
            for kind in range(i64(KINDS)):
                better_by = points - self.points[kind] - self._weights.repair_price
                if better_by > 0.0:
                    saving += self.odds[kind] * better_by
            costs.append(points - chance * saving)
        return costs

    def _saving(self, code: i64) -> float:
        """`code` has four bits for each of a line's kinds, and above those the horizon."""
        saving = self._savings[code]
        if saving == _UNSET:
            for place in range(i64(len(self._line))):
                self._line[place] = code >> 4 * place & 15
            saving = self._line_saving(self._line, code >> 12)
            self._savings[code] = saving
        return saving

    def _line_saving(self, line: vec[i64], horizon: i64) -> float:
        """How much less than its cards' own costs a line should score, by matching."""
        cost = 0.0
        for kind in line:
            cost += self._costs[horizon << 4 | kind]
        unknown = _count_like(UNKNOWN, line)
        if unknown == len(line):
            return self._blind_luck(horizon)
        saving = 0.0
        for kind in line:
            if kind != UNKNOWN:
                alike = _count_like(kind, line)
                missing = i64(len(line)) - alike
                if missing == 0:
                    return cost
                saving += self._match_saving(kind, cost, missing, unknown, horizon) / float(alike)
        return saving

    def _match_saving(
        self, kind: i64, cost: float, missing: i64, unknown: i64, horizon: i64
    ) -> float:
        """The promise of making a line all of this rank, by a later swap or by luck."""
        weights = self._weights
        chance = self._chance_to_find(kind, horizon)
        if missing == 2:
            chance *= chance * weights.long_shot
        if unknown:
            chance *= weights.open_match
        price = weights.match_price * float(missing - unknown)
        price += weights.open_match_price * float(unknown)
        saving = chance * max(cost - price, 0.0)
        return saving + self._luck(kind, unknown, horizon) if missing == unknown else saving

    def _luck(self, kind: i64, unknown: i64, horizon: i64) -> float:
        """The promise of a line's unknown cards all being of this rank already."""
        saving = self._costs[horizon << 4 | kind] * float(len(self._line))
        for _ in range(unknown):
            saving *= self._rank_odds(kind)
        return saving

    def _blind_luck(self, horizon: i64) -> float:
        saving = 0.0
        for rank in range(i64(RED_KING)):
            saving += self._luck(rank, len(self._line), horizon)
        return saving

    def _rank_odds(self, kind: i64) -> float:
        if rank_of_kind(kind) == BLACK_KING:
            return self.odds[BLACK_KING] + self.odds[RED_KING]
        return self.odds[kind]

    def _chance_to_find(self, kind: i64, horizon: i64) -> float:
        tries = self._weights.match_tries
        if self.points[kind] > self.mean:
            tries += self._weights.high_match_tries
        return 1.0 - exp(-self._rank_odds(kind) * max(tries, 0.0) * self._turns(horizon))

    def _pairing_cost(self, kinds: vec[i64], slot: i64, kind: i64, horizon: i64) -> float:
        """What a card adds where pairs cancel anywhere: it pairs an odd one, or is one."""
        cost = self._costs[horizon << 4 | kind]
        if kind == UNKNOWN:
            return cost
        odd: i64 = UNKNOWN
        for other in range(i64(len(kinds))):
            if other != slot and rank_of_kind(kinds[other]) == rank_of_kind(kind):
                odd = kinds[other] if odd == UNKNOWN else UNKNOWN
        if odd != UNKNOWN:
            cost = -self._costs[horizon << 4 | odd]
        if self.points[kind] <= 0.0:
            return cost
        return cost * (1.0 - self._chance_to_find(kind, horizon))

    def _block_gain(self, kinds: vec[i64], slot: i64, kind: i64) -> float:
        old, before = kinds[slot], self.counter.block_saving(kinds)
        kinds[slot] = kind
        after = self.counter.block_saving(kinds)
        kinds[slot] = old
        return after - before

    def _bonus_gain(self, kinds: vec[i64], slot: i64, kind: i64) -> float:
        mates = self._mates[slot]
        old = kinds[slot]
        if mates is None:
            return 0.0
        rank = rank_of_kind(kinds[mates.one])
        if rank != rank_of_kind(kind) and rank != rank_of_kind(old):
            return 0.0
        before = self.counter.double_match_bonus(kinds)
        kinds[slot] = kind
        after = self.counter.double_match_bonus(kinds)
        kinds[slot] = old
        return after - before


def _count_like(kind: i64, kinds: vec[i64]) -> i64:
    count: i64 = 0
    for other in kinds:
        if rank_of_kind(other) == rank_of_kind(kind):
            count += 1
    return count
