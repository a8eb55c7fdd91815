"""Quick play for every seat of a position, each deciding only by what it can see."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.laying import EVERYTHING
from kortbord.bots.rummy.model.masks import PACK
from kortbord.bots.rummy.model.position import DRAWING, LAYING, OVER, Position, fits
from kortbord.bots.rummy.model.shapes import meldable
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

    def __init__(self, rules: CompiledRules, weights: dict[str, Weights]) -> None:
        self.taking: Final = Taking(rules, weights["taking"])
        self.holding: Final = Holding(rules, weights["holding"])
        self.discarding: Final = Discarding(weights["discarding"])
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
            self.make_calls(position, NO_SEAT)
        if position.stage == DRAWING:
            return self.taking
        if position.stage == LAYING:
            self.holding.swap_jokers(position)
            return self.holding
        return self.discarding

    def make_calls(self, position: Position, silent: i64) -> None:
        """Let the first seat that has a right call make it, unless it is the `silent` one."""
        rules, discarder, seat = position.rules, position.discarder, position.turn
        position.discarder = NO_SEAT
        while seat != discarder:
            depth = _shallowest_call(position, seat) if seat != silent else i64(0)
            if depth > 0:
                # The seat on turn loses nothing by waiting if it can take the same cards.
                if seat != position.turn or rules.calls_card or not rules.takes_any_depth:
                    self.call(position, seat, depth)
                return
            seat = rules.left_of(seat)

    def call(self, position: Position, seat: i64, depth: i64) -> None:
        position.call(seat, depth)
        if position.rules.calls_card:
            laying = self.holding.laying
            laying.begin(position, 0)
            laying.lay_off_anywhere(position.duty.cards)
            laying.commit(position)
            position.hand_back_turn()


def _shallowest_call(position: Position, seat: i64) -> i64:
    """How many cards the seat's smallest right call takes, or 0."""
    rules, pile = position.rules, position.pile
    wants = position.table.wants_from(rules, seat)
    if rules.calls_card:
        return 1 if fits(pile.at_depth(1), wants) else 0
    bag = pile.bag
    if bag.jokers == 0 and not bag.cards & wants and not meldable(rules, bag.cards, 0, 0):
        return 0
    cards: i64 = 0
    for depth in range(1, bag.size + 1):
        card = pile.at_depth(depth)
        cards |= card & PACK
        if fits(card, wants) or meldable(rules, cards, 0, 0) & card:
            return depth
    return 0
