"""Quick play for every seat of a position, each deciding only by what it can see."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.rummy.decision import Decision, Weights
from kortbord.bots.rummy.discarding import Discarding
from kortbord.bots.rummy.holding import Holding
from kortbord.bots.rummy.laying import EVERYTHING
from kortbord.bots.rummy.masks import PACK
from kortbord.bots.rummy.position import DRAWING, LAYING, OVER, Position, fits
from kortbord.bots.rummy.shapes import meldable
from kortbord.bots.rummy.taking import Taking
from kortbord.bots.rummy.terms import Terms
from kortbord.core.state import NO_SEAT

_LONGEST_PLAYOUT: Final = 80
"""Turns. With reshuffles a deal can drag on, and by then the first move has had its effect."""


@final
class Policy:
    """`hasty` has a bit for each seat that holds nothing back, as many players do not."""

    def __init__(self, terms: Terms, weights: dict[str, Weights]) -> None:
        self.taking: Final = Taking(terms, weights["taking"])
        self.holding: Final = Holding(terms, weights["holding"])
        self.discarding: Final = Discarding(weights["discarding"])
        self.hasty: i64 = 0

    def play_out(self, position: Position) -> None:
        position.turns_left = min(position.turns_left, _LONGEST_PLAYOUT)
        while position.stage != OVER:
            self.step(position)

    def step(self, position: Position) -> None:
        decision = self.next_decision(position)
        if decision is self.holding and self.hasty >> position.turn & 1:
            decision.sight.look(position)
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
        terms, discarder, seat = position.terms, position.discarder, position.turn
        position.discarder = NO_SEAT
        while seat != discarder:
            depth = _shallowest_call(position, seat) if seat != silent else i64(0)
            if depth > 0:
                # The seat on turn loses nothing by waiting if it can take the same cards.
                if seat != position.turn or terms.calls_card or not terms.takes_any_depth:
                    self.call(position, seat, depth)
                return
            seat = terms.left_of(seat)

    def call(self, position: Position, seat: i64, depth: i64) -> None:
        position.call(seat, depth)
        if position.terms.calls_card:
            laying = self.holding.laying
            laying.begin(position, 0)
            laying.lay_off_anywhere(position.debt.cards)
            laying.commit(position)
            position.hand_back_turn()


def _shallowest_call(position: Position, seat: i64) -> i64:
    """How many cards the seat's smallest right call takes, or 0."""
    terms, pile = position.terms, position.pile
    wants = position.table.wants_from(terms, seat)
    if terms.calls_card:
        return 1 if fits(pile.at_depth(1), wants) else 0
    heap = pile.heap
    if heap.jokers == 0 and not heap.cards & wants and not meldable(terms, heap.cards, 0, 0):
        return 0
    cards: i64 = 0
    for depth in range(1, heap.size + 1):
        card = pile.at_depth(depth)
        cards |= card & PACK
        if fits(card, wants) or meldable(terms, cards, 0, 0) & card:
            return depth
    return 0
