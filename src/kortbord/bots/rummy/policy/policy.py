"""Quick play for every seat of a position, each deciding only by what it can see."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.laying import EVERYTHING
from kortbord.bots.rummy.model.position import DRAWING, LAYING, OVER, Position, shallowest_call
from kortbord.bots.rummy.policy.decision import Decision, Weights
from kortbord.bots.rummy.policy.discarding import Discarding
from kortbord.bots.rummy.policy.holding import Holding
from kortbord.bots.rummy.policy.taking import Taking
from kortbord.core.state import NO_SEAT

_LONGEST_PLAYOUT: Final = 80
"""Turns. With reshuffles a deal can drag on, and by then the first move has had its effect."""


@final
class Policy:
    """`hasty` has a bit for each seat that holds nothing back, as many players do not."""

    def __init__(
        self, rules: CompiledRules, weights: dict[str, Weights], networks: dict[str, Network]
    ) -> None:
        self.taking: Final = Taking(rules, weights["taking"], networks.get("taking"))
        self.holding: Final = Holding(rules, weights["holding"], networks.get("holding"))
        self.discarding: Final = Discarding(weights["discarding"], networks.get("discarding"))
        self.hasty: i64 = 0

    def play_out(self, position: Position) -> None:
        position.turns_left = min(position.turns_left, _LONGEST_PLAYOUT)
        while position.stage != OVER:
            self.step(position)

    def step(self, position: Position) -> None:
        decision = self.next_decision(position)
        if decision is self.holding and self.hasty >> position.turn & 1:
            decision.features.look(position)
            decision.make(position, EVERYTHING)
        else:
            decision.make(position, decision.choose(position))

    def next_decision(self, position: Position) -> Decision:
        """Make the calls and swaps, which need no thought, and say what is to be decided then."""
        if position.discarder != NO_SEAT:
            make_calls(position, NO_SEAT)
        if position.interrupted != NO_SEAT:
            laying = self.holding.laying
            laying.begin(position, 0)
            laying.lay_off_anywhere(position.duty.cards)
            laying.commit(position)
            position.hand_back_turn()
        if position.stage == DRAWING:
            return self.taking
        if position.stage == LAYING:
            self.holding.swap_jokers(position)
            return self.holding
        return self.discarding


def make_calls(position: Position, silent: i64) -> None:
    """Let the first seat that has a right call make it, unless it is the `silent` one."""
    rules, discarder, seat = position.rules, position.discarder, position.turn
    position.discarder = NO_SEAT
    while seat != discarder:
        depth = shallowest_call(position, seat) if seat != silent else i64(0)
        if depth > 0:
            # The seat on turn loses nothing by waiting if it can take the same cards.
            if seat != position.turn or rules.calls_card or not rules.takes_any_depth:
                position.call(seat, depth)
            return
        seat = rules.left_of(seat)
