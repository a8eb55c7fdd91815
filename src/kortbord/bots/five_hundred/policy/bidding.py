"""Bidding by rules of thumb: each call's worth in points, from one hand and the auction."""

from collections.abc import Sequence
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import (
    ACE_BIT,
    JACK_BIT,
    KING_BIT,
    LONE_JOKER,
    aces_in,
    plain_holding,
    size,
    trump_count,
)
from kortbord.bots.five_hundred.policy.appraisal import (
    AUCTION_FEATURES,
    HAND_FEATURES,
    MISERE_STRAIN,
    STRAIN_COUNT,
    Appraiser,
)
from kortbord.bots.five_hundred.policy.signals import Signals
from kortbord.games.five_hundred.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, TRICK_BIDS, Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import NO_SUIT

_STEEPNESS: Final = 1.45
"""The log-odds of making a bid rise by this for each trick in hand."""
_INKLE_WORTH: Final = 5.4
"""The tricks that an inkle tells a partner to expect."""
_PASSED_OUT: Final = -15.0
_INKLED_OUT: Final = -45.0
"""A pass with no contract in sight costs points, or with inkles few deals would be played."""
# One side of three holds fewer of the cards, and must be bolder still.
_INKLE_WORTH_OF_THREE: Final = 4.6
_INKLED_OUT_OF_THREE: Final = -65.0
_MISERE_HANDICAP: Final = 0.9
"""Log-odds. People and experts beat misères that get past the defence that the fit played."""
_GREATER_MISERE_HANDICAP: Final = 2.6
_LONG_MISERE_ODDS: Final = -1.1
"""Appraisals of a misère are rough, so even one at these odds is worth a search."""
_SURE_MISERE: Final = 0.7
"""A misère leaves a partner with nothing to do, so without search it takes this chance."""
SAFE: Final = 0.75
"""The chance of making a bid that is higher than the auction requires."""
_ONE_LESS: Final = {bid.name: lower for lower, bid in zip(TRICK_BIDS, TRICK_BIDS[5:], strict=False)}


@final
class Prices:
    """What bids win and lose, at each seat's total."""

    def __init__(self, rules: FiveHundredRules, totals: Sequence[int]) -> None:
        self.trick: Final = float(rules.defender_points)
        self._misere: Final[int] = rules.misere_value
        self._open_misere: Final[int] = rules.open_misere_value
        self._is_shared: Final = len(totals) == 5
        self._needs: Final[list[int]] = [
            rules.target - total if rules.deals is None else 10_000 for total in totals
        ]

    def value(self, bid: Bid) -> int:
        """What the bidder stands to win or lose. Among five, it usually shares with a partner."""
        if bid.is_misere:
            return (
                self._misere if bid is MISERE else self._open_misere if bid is OPEN_MISERE else 500
            )
        return bid.value // 2 if self._is_shared else bid.value

    def wins_match(self, seat: i64, bid: Bid) -> bool:
        return self.value(bid) >= self._needs[seat]

    def expected(self, seat: i64, bid: Bid, chance: float) -> float:
        """Any bid that wins the match gains the same, so a higher one only risks more."""
        value = self.value(bid)
        gain = max(self._needs[seat] + 100, 300) if self.wins_match(seat, bid) else value
        points = chance * float(gain) - (1.0 - chance) * float(value)
        return 0.75 * points if self._is_shared and not bid.is_misere else points


@final
class BidChoice:
    """One turn to speak. `consider` then values its calls for any hand."""

    def __init__(self, signals: Signals, appraiser: Appraiser, prices: Prices) -> None:
        auction = signals.auction
        self.signals: Final = signals
        self.seat: Final = signals.speaker
        self.is_finished: Final = auction.is_finished()
        self.contract: Final = auction.contract()
        self.partners_strains: Final = signals.by_partners(signals.strains)
        self._done: Final[i64] = auction.done
        self.is_ours: Final = self.contract is not None and signals.is_partner(auction.bidder)
        self.bids: Final = [bid for bid in auction.legal_moves(self.seat) if isinstance(bid, Bid)]
        self._appraiser: Final = appraiser
        self._prices: Final = prices
        self._rivals: Final = float(signals.form.sides - 1)
        self._later: Final[dict[str, BidChoice]] = {}
        self._heard = vec[float]([0.0] * STRAIN_COUNT)
        self._worths = vec[float]([0.0] * STRAIN_COUNT)
        self._hand: i64 = 0
        self._lowest = vec[i64]([11] * (NO_SUIT + 1))  # by strain, of bids that could be played
        for bid in reversed(self.bids):
            if not bid.is_misere and not self.is_inkle(bid):
                self._lowest[bid.trumps] = bid.tricks
        for strain in range(i64(STRAIN_COUNT)):
            signals.describe(strain, appraiser.features)
            self._heard[strain] = appraiser.weigh(
                strain, HAND_FEATURES, HAND_FEATURES + AUCTION_FEATURES
            )

    def after(self, bid: Bid | None) -> "BidChoice":
        """The next turn to speak. Each is built once, since imagined auctions often repeat."""
        name = "" if bid is None else bid.name
        if name not in self._later:
            self._later[name] = BidChoice(self.signals.after(bid), self._appraiser, self._prices)
        return self._later[name]

    def consider(self, hand: i64, hand_worths: vec[float]) -> None:
        self._hand = hand
        for strain in range(i64(STRAIN_COUNT)):
            self._worths[strain] = hand_worths[strain] + self._heard[strain]

    def tricks(self, trumps: i64) -> float:
        """The tricks that the speaker's side can expect as contractors."""
        return self._worths[trumps]

    def chance(self, bid: Bid) -> float:
        """The chance of making the bid."""
        if bid.is_misere:
            return _logistic(self._misere_odds(bid))
        return _logistic(_STEEPNESS * (self._worths[bid.trumps] - float(bid.tricks) + 0.5))

    def _misere_odds(self, bid: Bid) -> float:
        handicap = _MISERE_HANDICAP if bid is MISERE else _GREATER_MISERE_HANDICAP
        return self._worths[MISERE_STRAIN] - handicap

    def is_inkle(self, bid: Bid) -> bool:
        return self.signals.auction.has_inkles and bid.tricks == 6

    def wins_match(self, bid: Bid) -> bool:
        return self._prices.wins_match(self.seat, bid)

    def points(self, bid: Bid | None) -> float:
        """The lead that the speaker's side can expect from a call. None is a pass."""
        if bid is None:
            return self._passing_points()
        if self.is_inkle(bid):
            shown = _INKLE_WORTH_OF_THREE if self.signals.form.sides == 3 else _INKLE_WORTH
            return self._passing_points() + 20.0 * (self._worths[bid.trumps] - shown)
        lost = 0.0 if bid.is_misere else 10.0 - self._worths[bid.trumps]
        points = self._prices.expected(self.seat, bid, self.chance(bid))
        return points - self._prices.trick * lost / self._rivals

    def _passing_points(self) -> float:
        bid = self.contract
        if bid is None:
            inkled_out = _INKLED_OUT_OF_THREE if self.signals.form.sides == 3 else _INKLED_OUT
            return inkled_out if self.signals.auction.has_inkles else _PASSED_OUT
        if self.is_ours:
            if bid.is_misere:
                return self._prices.expected(self.seat, bid, 0.7)
            return max(self.points(bid), -20.0) + 12.0
        odds = self._appraiser.rival_odds(bid.tricks, self._worths[bid.trumps])
        chance = 0.65 if bid.is_misere else _logistic(odds)
        theirs = self._prices.expected(self.signals.auction.bidder, bid, chance)
        defence = 0.0 if bid.is_misere else 3.2 * self._prices.trick / self._rivals
        return (defence - theirs) / self._rivals

    def _is_within_reach(self, bid: Bid) -> bool:
        if bid.is_misere:
            return self._misere_odds(bid) > _LONG_MISERE_ODDS
        return self._worths[bid.trumps] > float(bid.tricks) - 1.7

    def is_sound(self, bid: Bid) -> bool:
        """Whether a partner would understand the bid, whatever it may be worth."""
        if not self._is_within_reach(bid) or self._is_more_than_needed(bid):
            return False
        if bid.is_misere:
            return bid is DOUBLE_MISERE or not self.is_ours or self.chance(bid) >= SAFE
        if bid.tricks == 10 and not self._hand & LONE_JOKER:
            return False
        if self.is_inkle(bid) and self.signals.form.sides == self.signals.form.players:
            return False
        return self._has_suit(bid.trumps) and (not self.is_ours or self._may_outbid_partner(bid))

    def _is_more_than_needed(self, bid: Bid) -> bool:
        """Whether the side could win the match with less risk."""
        lower = self.next_lower(bid)
        if lower is not None and self.wins_match(lower):
            return True
        if self.contract is None or not self.has_enough():
            return False
        return self.is_settled() or self.chance(bid) < max(self.chance(self.contract), SAFE)

    def next_lower(self, bid: Bid) -> Bid | None:
        """The same bid for less, if that is open and could be the contract."""
        if bid.is_misere:
            return MISERE if bid is OPEN_MISERE and MISERE in self.bids else None
        return _ONE_LESS[bid.name] if bid.tricks > self._lowest[bid.trumps] else None

    def _has_suit(self, trumps: i64) -> bool:
        """The joker and small cards are no suit, unless a partner has the rest of it."""
        if trumps == NO_SUIT or self.partners_strains >> trumps & 1:
            return True
        length = trump_count(self._hand, trumps)
        small = size(plain_holding(self._hand, trumps) & ~(JACK_BIT | KING_BIT | ACE_BIT))
        return length >= 5 or (
            length > small and length + (1 if self._hand & LONE_JOKER else 0) >= 3
        )

    def _may_outbid_partner(self, bid: Bid) -> bool:
        """A partner has counted on what this seat showed before. Nine needs side aces too."""
        has_spoken = self.signals.strains[self.seat] != 0
        if bid.tricks < 9:
            return not has_spoken or self.chance(bid) >= SAFE
        aces = aces_in(self._hand)
        if bid.trumps != NO_SUIT:
            aces -= size(plain_holding(self._hand, bid.trumps) & ACE_BIT)
        return aces >= (2 if has_spoken else 1) and self.chance(bid) >= SAFE

    def is_settled(self) -> bool:
        """Whether a partner holds the bid, and no rival can still take it away."""
        form = self.signals.form
        return self.is_ours and self._done | form.side_of(self.seat) == (1 << form.players) - 1

    def has_enough(self) -> bool:
        """Whether the side has a contract that would win the match."""
        return self.contract is not None and self.is_ours and self.wins_match(self.contract)

    def sound_bids(self) -> list[Bid]:
        return [bid for bid in self.bids if self.is_sound(bid)]

    def best(self) -> Bid | None:
        """The best call by the rules of thumb."""
        best: Bid | None = None
        most = self.points(None)
        for bid in self.sound_bids():
            points = self.points(bid)
            if points > most and not (bid.is_misere and self.chance(bid) < _SURE_MISERE):
                best, most = bid, points
        return best


def _logistic(log_odds: float) -> float:
    return 1.0 / (1.0 + exp(-log_odds))
