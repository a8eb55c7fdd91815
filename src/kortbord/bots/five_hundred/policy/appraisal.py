"""What a hand is worth before the kitty: features whose weights are fitted by self-play.

A *strain* is a suit, NO_SUIT or MISERE_STRAIN. The worth is the side's tricks, and for a misère
the log-odds of making it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import Form
from kortbord.bots.five_hundred.model.masks import (
    ACE_BIT,
    JACK_BIT,
    KING_BIT,
    LONE_JOKER,
    QUEEN_BIT,
    plain_holding,
    size,
    top,
)
from kortbord.bots.five_hundred.policy.misere import danger
from kortbord.games.five_hundred.tricks import NO_SUIT

MISERE_STRAIN: Final = 5
STRAIN_COUNT: Final = 6
HAND_FEATURES: Final = 16
AUCTION_FEATURES: Final = 11
"""What the auction says of a strain; `Signals.describe` counts them."""


@final
class Appraiser:
    """`weights` has a row each for suits, no trumps and misère: the hand's, then the auction's.

    A last row of three gives the log-odds that a rival makes its bid; see `rival_odds`.
    """

    def __init__(self, form: Form, weights: list[list[float]]) -> None:
        self.form: Final = form
        self._weights = vec[float]([weight for row in weights[:3] for weight in row])
        self._rival = vec[float](weights[3])
        self.features = vec[i64]([0] * (HAND_FEATURES + AUCTION_FEATURES))

    def weigh(self, strain: i64, first: i64, last: i64) -> float:
        """The worth of a range of the features last described."""
        row = max(strain - 3, 0) * (HAND_FEATURES + AUCTION_FEATURES)
        worth = 0.0
        for index in range(first, last):
            worth += self._weights[row + index] * float(self.features[index])
        return worth

    def rival_odds(self, tricks: i64, own_worth: float) -> float:
        """The better a rival's strain would serve this hand, the worse it serves the rival."""
        return self._rival[0] + self._rival[1] * float(tricks - 6) + self._rival[2] * own_worth

    def appraise(self, hand: i64, worths: vec[float]) -> None:
        """Write the hand's worth in each strain."""
        for strain in range(i64(STRAIN_COUNT)):
            worths[strain] = self.hand_worth(hand, strain)

    def hand_worth(self, hand: i64, strain: i64) -> float:
        features = self.features
        for index in range(i64(HAND_FEATURES)):
            features[index] = 0
        features[0] = 1
        features[1] = _has(hand, LONE_JOKER)
        if strain == MISERE_STRAIN:
            _describe_misere(hand, self.form.pack & ~hand, features)
        elif strain == NO_SUIT:
            _describe_no_trumps(hand, features)
        else:
            _describe_suit(hand, strain, features)
        return self.weigh(strain, 0, HAND_FEATURES)


def _has(held: i64, cards: i64) -> i64:
    return 1 if held & cards == cards else 0


def _is(fact: bool) -> i64:
    return 1 if fact else 0


def _describe_suit(hand: i64, trumps: i64, features: vec[i64]) -> None:
    held = plain_holding(hand, trumps)
    left_bower = _has(plain_holding(hand, 3 - trumps), JACK_BIT)
    length = size(held) + left_bower + features[1]
    features[2] = length
    features[3] = length * length
    features[4] = _has(held, JACK_BIT)
    features[5] = left_bower
    features[6] = _has(held, ACE_BIT)
    features[7] = _has(held, KING_BIT) + _has(held, QUEEN_BIT)
    features[8] = _is(trumps == 1 or trumps == 2)  # red suits are a card longer
    for suit in range(i64(4)):
        if suit != trumps:
            side = plain_holding(hand, suit) & ~(JACK_BIT if suit == 3 - trumps else 0)
            features[9] += _has(side, ACE_BIT)
            features[10] += _has(side, ACE_BIT | KING_BIT)
            features[11] += _is(top(side) == KING_BIT)
            features[12] += _is(side & QUEEN_BIT != 0 and side > 2 * QUEEN_BIT)
            features[13] += _is(side == 0) * min(length, 5)
            features[14] += _is(size(side) == 1) * min(length, 5)
            features[15] += max(size(side) - 3, 0)


def _describe_no_trumps(hand: i64, features: vec[i64]) -> None:
    for suit in range(i64(4)):
        held = plain_holding(hand, suit)
        length = size(held)
        features[2] += _has(held, ACE_BIT)
        features[3] += _has(held, ACE_BIT | KING_BIT)
        features[4] += _is(top(held) == KING_BIT and length > 1)
        features[5] += _is(held == KING_BIT)
        features[6] += _is(held & QUEEN_BIT != 0 and held > 2 * QUEEN_BIT)
        features[7] += _is(top(held) == QUEEN_BIT and length > 2)
        features[8] += _has(held, JACK_BIT)
        features[9] += _is(held < KING_BIT)
        features[10] += max(length - 3, 0) * size(held & -QUEEN_BIT)
        features[11] += max(length - 3, 0)
        features[12] += _is(length <= 1) * features[1]
    features[13] = features[1] * features[2]


def _describe_misere(hand: i64, out: i64, features: vec[i64]) -> None:
    for suit in range(i64(4)):
        held, others = plain_holding(hand, suit), plain_holding(out, suit)
        risk = danger(held, others)
        features[2] += risk
        features[3] = max(features[3], risk)
        features[4] += _is(risk == 0)
        features[5] += _is(held == 0)
        features[6] += _is(held != 0 and held & -held < others & -others)
        features[7] += size(held & -JACK_BIT)
        while held and danger(held, others) > 8:
            held ^= top(held)
            features[8] += 1  # cards that must go before the suit is safe
        features[9] += danger(held, others)
    features[10] = max(features[8] + features[1] - 3, 0)
