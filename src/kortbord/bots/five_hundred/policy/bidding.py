"""Bidding by rules of thumb: each call's worth in points, from one hand and the auction."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import LONE_JOKER_BIT
from kortbord.bots.five_hundred.policy.appraisal import (
    HAND_FEATURES,
    MISERE_STRAIN,
    STRAIN_COUNT,
    TALK_FEATURES,
    Appraiser,
)
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.moves import OPEN_MISERE, Bid
from kortbord.games.five_hundred.tricks import NO_SUIT

_STEEPNESS: Final = 1.45
"""The log-odds of making a bid rise by this for each trick in hand."""
_OPEN_HANDICAP: Final = 2.0
_DOUBT: Final = 28.0
"""Others are taken to misjudge a call by about this many points."""
_SURPRISE: Final = 0.01
"""No call is ever ruled out, since people and other bots bid in their own ways."""


def strain_of(bid: Bid) -> i64:
    return MISERE_STRAIN if bid.is_misere else bid.trumps


@final
class AuctionHistory:
    """An auction, and what each seat has revealed in it."""

    def __init__(self, auction: Auction, speaker: i64) -> None:
        self.auction = auction
        self.speaker = speaker
        self.strains = vec[i64]([0, 0, 0, 0])  # per seat, a bit for each strain it has bid
        self.opened = vec[i64]([0, 0, 0, 0])  # those that its partner had not bid before
        self.levels = vec[i64]([0, 0, 0, 0])  # its highest bid, or -1 if it only passed

    def copy(self) -> "AuctionHistory":
        twin = AuctionHistory(self.auction.copy(), self.speaker)
        for seat in range(i64(4)):
            twin.strains[seat] = self.strains[seat]
            twin.opened[seat] = self.opened[seat]
            twin.levels[seat] = self.levels[seat]
        return twin

    def partner(self) -> i64:
        """The speaker's partner. With three players, that is a seat which never speaks."""
        return self.speaker ^ 2 if self.auction.players == 4 else 3

    def say(self, bid: Bid | None) -> None:
        seat = self.speaker
        if bid is None:
            self.auction.pass_(seat)
            self.levels[seat] = self.levels[seat] if self.strains[seat] else -1
        else:
            self.auction.bid(seat, bid)
            self.strains[seat] |= 1 << strain_of(bid)
            self.opened[seat] |= 1 << strain_of(bid) & ~self.strains[self.partner()]
            self.levels[seat] = bid.tricks
        if not self.auction.is_finished():
            self.speaker = self.auction.next_speaker(seat)

    def describe(self, strain: i64, features: vec[i64]) -> None:
        """Write what the speaker has heard about a strain after the hand's features."""
        partner = self.partner()
        theirs: i64 = 0
        bidders: i64 = 0
        passers: i64 = 0
        for seat in range(i64(4)):
            if seat != self.speaker and seat != partner:
                theirs |= self.strains[seat]
                bidders += 1 if self.levels[seat] > 0 else 0
                passers += 1 if self.levels[seat] < 0 else 0
        ours = self.strains[partner]
        same_colour: i64 = 3 - strain if strain < NO_SUIT else STRAIN_COUNT
        at: i64 = HAND_FEATURES
        features[at] = self.opened[partner] >> strain & 1
        features[at + 1] = max(self.levels[partner] - 6, 0) * (ours >> strain & 1)
        features[at + 2] = (ours & ~self.opened[partner]) >> strain & 1
        features[at + 3] = 1 if ours & 15 and not ours >> strain & 1 else 0
        features[at + 4] = ours >> NO_SUIT & 1 if strain != NO_SUIT else 0
        features[at + 5] = ours >> same_colour & 1
        features[at + 6] = 1 if self.levels[partner] < 0 else 0
        features[at + 7] = theirs >> strain & 1
        features[at + 8] = theirs >> same_colour & 1
        features[at + 9] = bidders
        features[at + 10] = passers


@final
class BidChoice:
    """One turn to speak. `consider` then values its calls for any hand."""

    def __init__(self, talk: AuctionHistory, appraiser: Appraiser) -> None:
        self.seat: Final = talk.speaker
        self._standing: Final = talk.auction.standing()
        self._is_ours: Final = talk.auction.bidder == talk.partner()
        self._trick_points: Final = float(talk.auction.rules.defender_points)
        self.bids: Final = [
            move for move in talk.auction.legal_moves(self.seat) if isinstance(move, Bid)
        ]
        self._heard = vec[float]([0.0] * STRAIN_COUNT)
        self._worths = vec[float]([0.0] * STRAIN_COUNT)
        self._has_joker = False
        for strain in range(i64(STRAIN_COUNT)):
            talk.describe(strain, appraiser.features)
            self._heard[strain] = appraiser.weigh(
                strain, HAND_FEATURES, HAND_FEATURES + TALK_FEATURES
            )

    def consider(self, hand: i64, hand_worths: vec[float]) -> None:
        self._has_joker = hand & LONE_JOKER_BIT != 0
        for strain in range(i64(STRAIN_COUNT)):
            self._worths[strain] = hand_worths[strain] + self._heard[strain]

    def chance(self, bid: Bid) -> float:
        """The chance of making the bid."""
        worth = self._worths[strain_of(bid)]
        if bid.is_misere:
            return _logistic(worth - _OPEN_HANDICAP if bid is OPEN_MISERE else worth)
        return _logistic(_STEEPNESS * (worth - float(bid.tricks) + 0.5))

    def points(self, bid: Bid | None) -> float:
        """The lead that the speaker's side can expect from a call. None is a pass."""
        if bid is not None:
            lost = 0.0 if bid.is_misere else 10.0 - self._worths[bid.trumps]
            return float(bid.value) * (2.0 * self.chance(bid) - 1.0) - self._trick_points * lost
        standing = self._standing
        if standing is None:
            return -15.0
        if self._is_ours:
            return 60.0 if standing.is_misere else max(self.points(standing), -20.0) + 12.0
        if standing.is_misere:
            return -0.3 * float(standing.value)
        # The better their suit would serve us, the worse it serves them.
        they_make = _logistic(0.9 - 0.55 * (self._worths[standing.trumps] - 3.6))
        return 3.2 * self._trick_points - float(standing.value) * (2.0 * they_make - 1.0)

    def is_plausible(self, bid: Bid) -> bool:
        if bid.is_misere:
            return self._worths[MISERE_STRAIN] > (1.6 if bid is OPEN_MISERE else -0.8)
        if bid.tricks == 10 and not self._has_joker:
            return False
        return self._worths[bid.trumps] > float(bid.tricks) - 1.7

    def is_jump(self, bid: Bid) -> bool:
        """Whether a lower bid in the same suit, or in no trumps, is open."""
        lower = [other for other in self.bids if other.value < bid.value]
        return not bid.is_misere and any(strain_of(other) == bid.trumps for other in lower)

    def best(self, dares_misere: bool = True) -> Bid | None:
        best: Bid | None = None
        most = self.points(None)
        for bid in self.bids:
            if self.is_plausible(bid) and (dares_misere or not bid.is_misere):
                points = self.points(bid)
                if points > most:
                    best, most = bid, points
        return best

    def likelihood(self, said: Bid | None) -> float:
        """How likely a reasonable player is to make this call."""
        own = self.points(said)
        total = 1.0 if said is None else 1.0 + _odds(self.points(None) - own)
        for bid in self.bids:
            if self.is_plausible(bid) and (said is None or strain_of(bid) != strain_of(said)):
                total += _odds(self.points(bid) - own)
        return 1.0 / total + (5.0 if said is None else 0.1) * _SURPRISE


def appraise(appraiser: Appraiser, hand: i64, worths: vec[float]) -> None:
    """Write the hand's worth in each strain."""
    for strain in range(i64(STRAIN_COUNT)):
        worths[strain] = appraiser.hand_worth(hand, strain)


def _odds(points: float) -> float:
    return exp(points / _DOUBT)


def _logistic(log_odds: float) -> float:
    return 1.0 / (1.0 + exp(-log_odds))
