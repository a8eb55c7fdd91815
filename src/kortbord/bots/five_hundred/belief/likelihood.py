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
    above,
    plain_holding,
    size,
)
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy.appraisal import MISERE_STRAIN, STRAIN_COUNT
from kortbord.bots.five_hundred.policy.bidding import BidChoice
from kortbord.bots.five_hundred.policy.playout import usual_play
from kortbord.bots.five_hundred.policy.signals import strain_of
from kortbord.games.five_hundred.inference import KITTY
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.tricks import NO_SUIT

_GAIN_PER_KITTY_CARD: Final = 0.3
"""About how many tricks better a contractor's hand is after burying than when it bid."""
_DOUBT: Final = 28.0
"""Others are taken to misjudge a call by about this many points."""
_SURPRISE: Final = 0.01
"""No call is ever ruled out, since people and other bots bid in their own ways."""
_BY_THUMB: Final = 0.65
"""How often others are taken to play as the rules of thumb would, and not any legal card."""


@final
class HandLikelihood:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._rules = memory.position.rules
        self._contractor: i64 = -1 if self._rules.bid is None else self._rules.declarer
        self._worths = vec[float]([0.0] * STRAIN_COUNT)
        self._position = Position(self._rules, 0)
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
        position, ranked, weight = self._position, self._rules.ranked(hand), 1.0
        for past in self._memory.plays[seat]:
            position.become(past.before)
            position.hands[seat] = ranked & position.unplayed
            position.call(position.called)
            choices = size(position.held(position.led)) if position.played else 0
            at_random = (1.0 - _BY_THUMB) / float(choices or position.tricks_left)
            is_usual = _are_equals(position, past.play, usual_play(position))
            weight *= at_random + (_BY_THUMB if is_usual else 0.0)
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


def _are_equals(position: Position, play: i64, other: i64) -> bool:
    """Whether two plays are the same, or cards of one suit with none still to come between them."""
    rules = position.rules
    if play == other or (play | other) & rules.lone_joker:
        return play == other
    suit = rules.suit_of(play)
    out = rules.holding(position.unseen() | position.trick, suit)
    card, rival = rules.holding(play, suit), rules.holding(other, suit)
    return rival != 0 and above(out, card) == above(out, rival)


def _call_likelihood(choice: BidChoice, said: Bid | None) -> float:
    """How likely a reasonable player is to make this call, with the hand last considered."""
    own = choice.points(said)
    total = 1.0 if said is None else 1.0 + _odds(choice.points(None) - own)
    for bid in choice.bids:
        if choice.is_within_reach(bid) and (said is None or strain_of(bid) != strain_of(said)):
            total += _odds(choice.points(bid) - own)
    return 1.0 / total + (5.0 if said is None else 0.1) * _SURPRISE


def _odds(points: float) -> float:
    return exp(points / _DOUBT)
