"""Rules of thumb for six cards or more, where turning up the last card ends the hole."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.golf.model.evaluator import FARTHEST, Evaluator
from kortbord.bots.golf.model.kinds import UNKNOWN
from kortbord.bots.golf.model.position import Hand, Position
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.golf.policy.policy import NEVER, Policy
from kortbord.core.moves import Move
from kortbord.games.golf.layout import ALL_SEATS
from kortbord.games.golf.moves import Flip
from kortbord.games.golf.rules import GolfRules

_ROUNDS_PER_CARD: Final = 1.7


@final
class FaceUpPolicy(Policy):
    def __init__(
        self, rules: GolfRules, position: Position, evaluator: Evaluator, weights: Weights
    ) -> None:
        super().__init__(position, evaluator, weights)
        self._opening_flips: Final[i64] = rules.opening_flips
        self._blind_bonus = 0.0
        self._blind_horizon: i64 = 0

    def overdue(self) -> float:
        return max(self.position.rounds() - _ROUNDS_PER_CARD * float(len(self.hand.slots)), 0.0)

    def survey(self) -> None:
        position, weights = self.position, self.weights
        self.hand = hand = position.hands[position.turn]
        if self.is_last_turn():
            self.horizon = self._blind_horizon = 0
            self._blind_bonus = 0.0
            self.draw_worth = weights.last_draw_worth + weights.draw_per_slack * hand.slack()
            return
        fewest: i64 = len(hand.slots)
        standing = slack = 0.0
        for rival in position.hands:
            if rival is not hand:
                fewest = min(fewest, rival.unknown)
                standing += rival.standing
                slack += rival.slack()
        rivals = float(position.players - 1)
        lead = standing / rivals - hand.standing
        self.horizon = min(min(fewest, hand.unknown + 1), FARTHEST)
        if hand.unknown == 1:
            self._blind_horizon = 0
            self._blind_bonus = self._ending_bonus(lead, slack / rivals, fewest)
        else:
            self._blind_horizon = self.horizon
            self._blind_bonus = self._hurrying_bonus(lead, slack / rivals, fewest)
        self._blind_bonus += self.overdue()
        self.draw_worth = (
            weights.draw_worth
            + weights.draw_per_slack * hand.slack()
            + weights.draw_per_blind * max(self._blind_bonus, 0.0)
        )

    def blind_worth(self, slot: i64, kind: i64) -> float:
        gain = self.evaluator.gain(self.hand.shown, slot, kind, self._blind_horizon)
        return gain + self._blind_bonus

    def gift(self, kind: i64) -> float:
        if self.is_last_to_play():
            return 0.0
        rival = self.position.hands[self.position.next_seat()]
        usual = self.weights.gift_margin + self.weights.draw_per_slack * rival.slack()
        best = usual
        for slot in rival.slots:
            best = max(best, self.evaluator.gain(rival.shown, slot, kind, self.horizon))
        return max(self.caution * (best - usual), 0.0)

    def follow_discard(self) -> None:
        if self.position.flip_follows():
            self._flip(self.hand)

    def worth(self, move: Move) -> float:
        if isinstance(move, Flip):
            return self._flip_worth(self.hand, move.slot)
        return super().worth(move)

    def play(self, move: Move) -> None:
        if not isinstance(move, Flip):
            super().play(move)
            return
        is_opening = self._owes_flips(self.hand)
        self.hand.show(move.slot, ALL_SEATS)
        if is_opening:
            self.position.turn = self.position.starter
            self.make_opening_flips()
        else:
            self.position.end_turn()

    def make_opening_flips(self) -> None:
        for hand in self.position.hands:
            while self._owes_flips(hand):
                self._flip(hand)

    def _owes_flips(self, hand: Hand) -> bool:
        return len(hand.slots) - hand.unknown < self._opening_flips

    def _hurrying_bonus(self, lead: float, rival_slack: float, fewest: i64) -> float:
        weights = self.weights
        return (
            weights.blind
            + weights.blind_per_card * float(self.hand.unknown - fewest)
            + weights.blind_per_lead * lead
            + weights.blind_per_slack * self.hand.slack()
            + weights.blind_per_rival_slack * rival_slack
            + (weights.blind_under_threat if fewest == 1 else 0.0)
        )

    def _ending_bonus(self, lead: float, rival_slack: float, fewest: i64) -> float:
        weights = self.weights
        return (
            weights.end
            + weights.end_per_lead * lead
            + weights.end_per_slack * self.hand.slack()
            + weights.end_per_rival_slack * rival_slack
            + (weights.end_under_threat if fewest == 1 else 0.0)
            + (self._ender_stakes() if self.position.knock_matters else 0.0)
        )

    def _ender_stakes(self) -> float:
        rivals = [rival.standing for rival in self.position.hands if rival is not self.hand]
        return self.knock_stakes(self.hand.standing, min(rivals), max(rivals))

    def _flip_worth(self, hand: Hand, slot: i64) -> float:
        """A column that shows no card yet gains a rank to match."""
        return 1.0 - 0.1 * float(self.evaluator.shown_mates(hand.shown, slot))

    def _flip(self, hand: Hand) -> None:
        best = NEVER
        chosen: i64 = 0
        for slot in hand.slots:
            if hand.shown[slot] == UNKNOWN and self._flip_worth(hand, slot) > best:
                best = self._flip_worth(hand, slot)
                chosen = slot
        hand.show(chosen, ALL_SEATS)
