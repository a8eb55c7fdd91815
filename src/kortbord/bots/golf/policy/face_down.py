"""Rules of thumb for four cards: when to knock, and how to use the powers."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import UNKNOWN
from kortbord.bots.golf.model.position import (
    PEEK_AND_TRADE,
    PEEK_OTHER,
    PEEK_OWN,
    TRADE,
    Hand,
    Position,
)
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.golf.policy.policy import NEVER, Policy
from kortbord.bots.golf.policy.snapping import Snapping
from kortbord.core.moves import Move
from kortbord.games.golf.moves import KNOCK, Peek, Trade

_USUAL_ROUNDS: Final = 7.0
_IMPATIENCE: Final = 0.7
"""Points in favour of a knock for each round beyond the usual."""
_FAIR_TOTAL: Final = 16.0


@final
class FaceDownPolicy(Policy):
    def __init__(self, position: Position, evaluator: Evaluator, weights: Weights) -> None:
        super().__init__(position, evaluator, weights)
        self._snapping: Final = Snapping(position)
        self._slack = 0.0
        self._gift_limit = 0.0
        # The best trade or peek found by the latest search for one.
        self._own: i64 = 0
        self._rival: Hand = position.hands[0]
        self._slot: i64 = 0

    def overdue(self) -> float:
        return max(self.position.rounds() - _USUAL_ROUNDS, 0.0)

    def survey(self) -> None:
        position, weights = self.position, self.weights
        self.hand = hand = position.hands[position.turn]
        self._gift_limit = self._worst(position.hands[position.next_seat()]) - weights.gift_margin
        self._slack = self._worst(hand) - self.evaluator.mean
        if self.is_last_turn():
            self.horizon = 0
            self.draw_worth = weights.last_draw_worth + weights.last_draw_per_slack * self._slack
        else:
            self.horizon = 1
            self.draw_worth = weights.draw_worth + weights.draw_per_slack * self._slack

    def play_turn(self) -> None:
        if self.position.untried:
            self._snapping.race()
            if self.position.is_over:
                return
        self.survey()
        turn_worth = self.turn_worth()
        if self._may_knock() and self._knock_margin(turn_worth) > 0.0:
            self.position.knock()
            self.position.end_turn()
        else:
            self.take_or_draw(turn_worth)

    def blind_worth(self, slot: i64, kind: i64) -> float:
        gain = self.evaluator.gain(self.hand.shown, slot, kind, self.horizon)
        gain += self.hand.estimate[slot] - self.evaluator.mean
        return gain + self.weights.blind if self.horizon else gain

    def gift(self, kind: i64) -> float:
        if self.is_last_to_play():
            return 0.0
        return max(self.caution * self._help_to_next(kind), 0.0)

    def snap_after_swap(self, slot: i64, kind: i64) -> float:
        hand = self.hand
        old = hand.kinds[slot]
        hand.kinds[slot] = kind
        worth = self.snap_after_discard(old)
        hand.kinds[slot] = old
        return worth

    def snap_after_discard(self, kind: i64) -> float:
        if not self.position.has_snaps or self.is_last_to_play():
            return 0.0
        return self.weights.snap_share * self._snapping.best(self.hand, kind)

    def power_worth(self, kind: i64) -> float:
        power = self.position.powers[kind]
        if power >= TRADE:
            return max(self._best_trade(), 0.0)
        if power == PEEK_OTHER and self.horizon:
            return self.weights.peek_other
        if power == PEEK_OWN and self.horizon and self.hand.unknown:
            return self.weights.peek_own
        return 0.0

    def follow_discard(self) -> None:
        power = self.position.powers[self.position.top]
        if power == TRADE:
            if self._best_trade() > 0.0:
                self.position.trade(self._own, self._rival, self._slot)
        elif power and self._best_peek(power) > 0.0:
            self._peek(self._rival, self._slot)

    def worth(self, move: Move) -> float:
        hands = self.position.hands
        if move is KNOCK:
            return self.turn_worth() + self._knock_margin(self.turn_worth())
        if isinstance(move, Peek):
            power = self.position.powers[self.position.top]
            return self._peek_worth(power, hands[move.seat], move.slot)
        if isinstance(move, Trade):
            return self._giving_worth(move.own) + self._getting_worth(hands[move.seat], move.slot)
        return super().worth(move)

    def play(self, move: Move) -> None:
        position = self.position
        if move is KNOCK:
            position.knock()
        elif isinstance(move, Peek):
            self._peek(position.hands[move.seat], move.slot)
        elif isinstance(move, Trade):
            position.trade(move.own, position.hands[move.seat], move.slot)
        else:
            super().play(move)
            return
        position.end_turn()

    # Knocking

    def _may_knock(self) -> bool:
        return not self.is_last_turn() and self.position.rounds() >= 1.0

    def _worst(self, hand: Hand) -> float:
        worst = NEVER
        for slot in hand.slots:
            worst = max(worst, hand.guess(self.hand.seat, slot))
        return worst

    def _own_total(self) -> float:
        total = self.hand.standing
        for slot in self.hand.slots:
            if self.hand.shown[slot] == UNKNOWN:
                total += self.hand.estimate[slot] - self.evaluator.mean
        return total

    def _help_to_next(self, kind: i64) -> float:
        return max(self._gift_limit - self.evaluator.points[kind], 0.0)

    def _knock_margin(self, turn_worth: float) -> float:
        """By how much a knock beats the best ordinary turn."""
        position, weights = self.position, self.weights
        mine = self._own_total()
        rivals_margin = 0.0
        lowest, highest = -NEVER, NEVER
        for rival in position.hands:
            if rival is not self.hand:
                theirs = rival.guess_total(self.hand.seat)
                lowest, highest = min(lowest, theirs), max(highest, theirs)
                rivals_margin += (
                    weights.end_per_lead * (theirs - mine)
                    + weights.knock_per_rival_point * (theirs - _FAIR_TOTAL)
                    + weights.end_per_rival_slack * (self._worst(rival) - self.evaluator.mean)
                    + weights.knock_per_rival_unknown * float(rival.unknown - 1)
                )
        gift = weights.knock_per_gift * self._help_to_next(position.top)
        return (
            weights.knock
            + (rivals_margin + gift) / float(position.players - 1)
            + weights.end_per_slack * self._slack
            + weights.knock_per_unknown * float(self.hand.unknown - 1)
            + weights.knock_per_take * (turn_worth - self.draw_worth)
            + weights.knock_per_round * min(position.rounds(), _USUAL_ROUNDS)
            + self.overdue() * _IMPATIENCE
            + self.knock_stakes(mine, lowest, highest)
        )

    # Powers

    def _trade_share(self) -> float:
        """A point handed over counts twice with one rival, and less with more of them."""
        return self.weights.trade_share * (1.0 + 1.0 / float(self.position.players - 1))

    def _giving_worth(self, own: i64) -> float:
        hand = self.hand
        if hand.shown[own] == UNKNOWN:
            return self._trade_share() * hand.estimate[own]
        points = self.evaluator.mean + self.evaluator.gain(hand.shown, own, UNKNOWN, 0)
        return self._trade_share() * points

    def _getting_worth(self, rival: Hand, slot: i64) -> float:
        worth = -self._trade_share() * rival.guess(self.hand.seat, slot) - self.weights.trade_price
        if rival.is_known_to(self.hand.seat, slot):
            worth += self.weights.trade_certainty
        if rival.is_known_to(rival.seat, slot):
            worth += self.weights.trade_secrecy
        return worth

    def _best_to_give(self) -> float:
        best = NEVER
        for own in self.hand.slots:
            worth = self._giving_worth(own)
            if worth > best:
                best = worth
                self._own = own
        return best

    def _best_trade(self) -> float:
        best = NEVER
        for rival in self.position.hands:
            if self.position.is_target(rival):
                for slot in rival.slots:
                    worth = self._getting_worth(rival, slot)
                    if worth > best:
                        best = worth
                        self._rival = rival
                        self._slot = slot
        return best + self._best_to_give()

    def _peek_worth(self, power: i64, hand: Hand, slot: i64) -> float:
        """Low cards of others are the ones to find, since they are the ones to trade for."""
        is_known = hand.is_known_to(self.hand.seat, slot)
        if power == PEEK_AND_TRADE:
            trading = self._best_to_give() + self._getting_worth(hand, slot)
            return max(trading, 0.0) + (0.01 if is_known else 1.0)
        if is_known:
            return -0.1
        return 1.0 if hand is self.hand else 1.0 - 0.02 * hand.estimate[slot]

    def _best_peek(self, power: i64) -> float:
        best = NEVER
        for hand in self.position.hands:
            may_peek = hand is self.hand if power == PEEK_OWN else self.position.is_target(hand)
            if may_peek:
                for slot in hand.slots:
                    worth = self._peek_worth(power, hand, slot)
                    if worth > best:
                        best = worth
                        self._rival = hand
                        self._slot = slot
        return best

    def _peek(self, hand: Hand, slot: i64) -> None:
        self.position.peek(hand, slot)
        may_trade = self.position.powers[self.position.top] == PEEK_AND_TRADE
        if may_trade and self._best_to_give() + self._getting_worth(hand, slot) > 0.0:
            self.position.trade(self._own, hand, slot)
