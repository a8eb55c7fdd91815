"""How likely a rival's hand is, given what that rival took, discarded and passed over.

Card values are left out on purpose: some players keep their high cards and some shed them.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.heaps import Heap
from kortbord.bots.rummy.masks import PACK, beside, count, mask_of, ranks_of
from kortbord.bots.rummy.memory import Trail
from kortbord.bots.rummy.shapes import melded, outs_with, paired
from kortbord.bots.rummy.table import Table
from kortbord.bots.rummy.terms import Terms

TELLS: Final = (
    "jokers",
    "jokers that could have been laid",
    "cards in pairs",
    "cards in pairs, times experience",
    "holds a meld",
    "cards that could have been laid off or swapped",
    "cards that fit the table now",
    "cards next to one that fits the table",
    "could have used the pile",
    "could have used the pile, times its size",
    "cards that pair with the pile",
    "cards of the last discard's rank",
    "cards next to the last discard",
    "cards of an earlier discard's rank",
    "cards next to an earlier discard",
    "a meld with the last discard",
)
_RECENT: Final = 4


@final
class Tells:
    """Rates hands for one rival, in log odds. Experience grows from 0 to 1 with its turns."""

    def __init__(self, terms: Terms, table: Table, trail: Trail, weights: list[float]) -> None:
        self._terms: Final = terms
        self._weights: Final = vec[float](weights)
        self._has_played: Final = len(trail.discards) > 0
        self._experience: Final = min(len(trail.discards), 6) / 6
        self._last: Final = mask_of(trail.discards[-1:])
        self._earlier: Final = mask_of(trail.discards[-_RECENT:-1])
        self._passed: Final = mask_of(trail.passed_over)
        self._fits_now: Final = table.wants
        fitted = table.wins
        for place, meld in enumerate(table.melds):
            if place not in trail.changed_melds:
                fitted |= meld.wants & table.wants_from(terms, trail.seat)
        self._fitted: Final = fitted

    def log_odds(self, hand: Heap) -> float:
        if not self._has_played:
            return 0.0
        facts, weights = self.facts(hand), self._weights
        total = 0.0
        for index in range(len(weights)):
            total += facts[index] * weights[index]
        return total

    def facts(self, hand: Heap) -> vec[float]:
        """The facts that TELLS names."""
        terms, cards, last, passed = self._terms, hand.cards, self._last, self._passed
        pairs = float(count(paired(terms, cards, hand.seconds, PACK)))
        could_take = melded(terms, cards | passed) & passed != 0
        return vec[float](
            [
                float(hand.jokers),
                float(hand.jokers) if self._fitted or pairs > 0 else 0.0,
                pairs,
                pairs * self._experience,
                float(melded(terms, cards, hand.seconds) != 0),
                _held(cards, self._fitted),
                _held(cards, self._fits_now),
                _held(cards, beside(self._fits_now)),
                float(could_take),
                float(min(count(passed), 10)) / 10.0 if could_take else 0.0,
                _held(cards, ranks_of(passed) | beside(passed)),
                _held(cards, ranks_of(last)),
                _held(cards, beside(last)),
                _held(cards, ranks_of(self._earlier)),
                _held(cards, beside(self._earlier)),
                float(outs_with(terms, last, cards) & cards != 0),
            ]
        )


def _held(cards: i64, among: i64) -> float:
    return float(count(cards & among))
