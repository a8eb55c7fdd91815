"""How likely a rival's hand is, given what that rival took, discarded and passed over.

Card values are left out on purpose: some players keep their high cards and some shed them.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.belief.memory import SeatRecord
from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import PACK, beside, count, mask_of, ranks_of
from kortbord.bots.rummy.model.melds import LaidMelds
from kortbord.bots.rummy.model.shapes import melded, outs_with, paired

HAND_FACTS: Final = (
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
class HandLikelihood:
    """Rates hands for one rival, in log odds. Experience grows from 0 to 1 with its turns."""

    def __init__(
        self, rules: CompiledRules, table: LaidMelds, record: SeatRecord, weights: list[float]
    ) -> None:
        self._rules: Final = rules
        self._weights: Final = vec[float](weights)
        self._has_played: Final = len(record.discards) > 0
        self._experience: Final = min(len(record.discards), 6) / 6
        self._last: Final = mask_of(record.discards[-1:])
        self._earlier: Final = mask_of(record.discards[-_RECENT:-1])
        self._passed: Final = mask_of(record.passed_over)
        self._fits_now: Final = table.wants
        fitted = table.wins
        for place, meld in enumerate(table.melds):
            if place not in record.changed_melds:
                fitted |= meld.wants & table.wants_from(rules, record.seat)
        self._fitted: Final = fitted

    def log_odds(self, hand: CardBag) -> float:
        if not self._has_played:
            return 0.0
        facts, weights = self.facts(hand), self._weights
        total = 0.0
        for index in range(len(weights)):
            total += facts[index] * weights[index]
        return total

    def facts(self, hand: CardBag) -> vec[float]:
        """The facts that HAND_FACTS names."""
        rules, cards, last, passed = self._rules, hand.cards, self._last, self._passed
        pairs = float(count(paired(rules, cards, hand.seconds, PACK)))
        could_take = melded(rules, cards | passed) & passed != 0
        return vec[float](
            [
                float(hand.jokers),
                float(hand.jokers) if self._fitted or pairs > 0 else 0.0,
                pairs,
                pairs * self._experience,
                float(melded(rules, cards, hand.seconds) != 0),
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
                float(outs_with(rules, last, cards) & cards != 0),
            ]
        )


def _held(cards: i64, among: i64) -> float:
    return float(count(cards & among))
