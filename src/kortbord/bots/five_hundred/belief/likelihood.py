"""How well imagined cards explain the bids, the burial and the play."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import (
    ACE_BIT,
    KING_BIT,
    LONE_JOKER,
    bottom,
    plain_holding,
    size,
)
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy.appraisal import MISERE_STRAIN, STRAIN_COUNT
from kortbord.bots.five_hundred.policy.bidding import BidChoice
from kortbord.bots.five_hundred.policy.choices import alternatives, equals, usual_play
from kortbord.bots.five_hundred.policy.signals import strain_of
from kortbord.games.five_hundred.inference import KITTY
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.tricks import NO_SUIT

_GAIN_PER_KITTY_CARD: Final = 0.3
"""About how many tricks better a contractor's hand is after burying than when it bid."""
_DOUBT: Final = 20.0
"""Others are taken to misjudge a call by about this many points."""

# How likely each kind of move is taken to be. None is ruled out: people have their own ways.
_ODD_PASS: Final = 0.04
_ODD_BID: Final = 0.0005
_UNSOUND_BID: Final = 0.25
_USUAL_PLAY: Final = 0.75
_OTHER_PLAY: Final = 0.22
_ODD_PLAY: Final = 0.04


@final
class HandLikelihood:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._rules = memory.position.rules
        self._contractor: i64 = -1 if self._rules.bid is None else self._rules.declarer
        self._worths = vec[float]([0.0] * STRAIN_COUNT)
        self._speakers: i64 = 0
        for choice, _ in memory.calls:
            self._speakers |= 1 << choice.seat & ~(1 << memory.seat)

    def of(self, place: i64, cards: i64) -> float:
        """The relative likelihood that a place now holds this plain set."""
        if place == KITTY:
            return self._burial(cards)
        if not self._speakers >> place & 1:
            return 1.0
        memory = self._memory
        hand = cards | memory.played[place]
        memory.appraiser.appraise(hand, self._worths)
        weight = self._after_kitty(hand) if place == self._contractor else 1.0
        for choice, said in memory.calls:
            if choice.seat == place:
                choice.consider(hand, self._worths)
                weight *= _call_likelihood(choice, said)
        return weight if self._rules.is_open else weight * self._plays(place, hand)

    def _plays(self, seat: i64, hand: i64) -> float:
        ranked, weight = self._rules.ranked(hand), 1.0
        for past in self._memory.plays[seat]:
            position = past.before
            position.team = past.team
            position.hands[seat] = ranked & position.unplayed
            position.call(position.called)
            weight *= _play_likelihood(position, past.play)
        return weight

    def _after_kitty(self, hand: i64) -> float:
        """Allow for the kitty, with which a contractor makes voids or sheds its high cards."""
        rules, kitty = self._rules, float(self._rules.form.kitty_size)
        if rules.is_misere:
            self._worths[MISERE_STRAIN] -= 0.7 * kitty
            return 0.001 if hand & rules.lone_joker else 1.0
        self._worths[rules.trumps] -= _GAIN_PER_KITTY_CARD * kitty
        weight, ranked = 1.0, rules.ranked(hand)
        for suit in range(i64(4)):
            if rules.trumps != NO_SUIT and not rules.holding(ranked, suit):
                weight *= 3.0
        return weight

    def _burial(self, buried: i64) -> float:
        rules = self._rules
        if self._contractor < 0 or rules.is_misere:
            return 1.0
        weight = 0.005 if buried & LONE_JOKER else 1.0
        for _ in range(size(rules.trumps_in(rules.ranked(buried)))):
            weight *= 0.01
        for suit in range(i64(4)):
            held = plain_holding(buried, suit)
            weight *= (0.02 if held & ACE_BIT else 1.0) * (0.25 if held & KING_BIT else 1.0)
        return weight


def _play_likelihood(position: Position, play: i64) -> float:
    legal = position.legal()
    if legal == bottom(legal):
        return 1.0
    usual, alike = usual_play(position), equals(position, play)
    if alike & (usual & position.rules.lone_joker or usual):
        return _USUAL_PLAY
    return _OTHER_PLAY if alike & alternatives(position, usual) else _ODD_PLAY


def _call_likelihood(choice: BidChoice, said: Bid | None) -> float:
    """How likely a reasonable player is to make this call, with the hand last considered.

    Many never jump, so a bid does not deny the hand for a higher one in its strain.
    """
    bids = choice.sound_bids()
    if said is None and not bids:
        return 1.0
    own = choice.points(said)
    total = 1.0 if said is None else 1.0 + _odds(choice.points(None) - own)
    for bid in bids:
        if said is None or strain_of(bid) != strain_of(said) or bid.value < said.value:
            total += _odds(choice.points(bid) - own)
    if said is None:
        return 1.0 / total + _ODD_PASS
    return (1.0 if choice.is_sound(said) else _UNSOUND_BID) / total + _ODD_BID


def _odds(points: float) -> float:
    return exp(points / _DOUBT)
