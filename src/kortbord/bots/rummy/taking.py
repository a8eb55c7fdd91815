"""Whether to draw or to take from the pile. An option is a depth, and 0 is the stock."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.rummy.decision import Decision, Weights
from kortbord.bots.rummy.heaps import Heap
from kortbord.bots.rummy.laying import EVERYTHING, Laying
from kortbord.bots.rummy.masks import JOKER_BIT, beside, lowest, ranks_of
from kortbord.bots.rummy.outlook import outlook
from kortbord.bots.rummy.position import Position
from kortbord.bots.rummy.shapes import meldable
from kortbord.bots.rummy.terms import Terms

STOCK: Final = 0


@final
class Taking(Decision):
    def __init__(self, terms: Terms, weights: Weights) -> None:
        super().__init__(weights)
        self._laying: Final = Laying(terms)
        self._pile_left: Final = Heap()

    def options(self, position: Position) -> vec[i64]:
        terms, pile = position.terms, position.pile
        options = vec[i64]([STOCK], capacity=4)
        size = pile.heap.size
        if size == 0:
            return options
        if terms.takes_top and position.mover().hand.size > 0:
            options = append(options, 1)
        playable = _playable(position)
        if terms.takes_any_depth:
            for depth in range(2, size + 1):
                if pile.at_depth(depth) & playable:
                    options = append(options, depth)
            return options
        may_pay = pile.heap.cards & playable != 0 or pile.heap.jokers > 0
        if not terms.is_free_take(size) and (may_pay or not terms.is_duty_forced):
            options = append(options, size)
        return options

    def facts(self, position: Position, option: i64) -> vec[float]:
        return self.facts_of(position, option, False)

    def facts_of(self, position: Position, depth: i64, is_call: bool) -> vec[float]:
        laying = self.try_out(position, depth, is_call)
        if laying.debt.is_open() and laying.debt.is_forced:
            return vec[float]()
        return outlook(laying, self._pile_left, self.sight, depth)

    def make(self, position: Position, option: i64) -> None:
        if option == STOCK:
            position.draw()
        else:
            position.take(option)

    def try_out(self, position: Position, depth: i64, is_call: bool) -> Laying:
        """Take that many cards and lay all that can be laid, leaving the position as it is."""
        terms, laying = position.terms, self._laying
        laying.begin(position, self.sight.unseen)
        self._pile_left.become(position.pile.heap)
        taken: i64 = 0
        for down in range(1, depth + 1):
            card = position.pile.at_depth(down)
            laying.hand.add(card)
            self._pile_left.remove(card)
            taken |= card
        if is_call:
            laying.debt.incur_by_call(position.pile.at_depth(depth))
        elif depth > 0 and not terms.is_free_take(depth):
            laying.debt.incur(terms, taken, position.pile.at_depth(depth))
        laying.meet_duty()
        if laying.debt.is_open() and laying.debt.is_forced:
            return laying
        _count_as_jokers(laying.hand, position.table.wins)
        laying.follow(EVERYTHING)
        return laying


def _playable(position: Position) -> i64:
    """Cards that the mover might be able to lay, given the whole pile."""
    terms, hand, pile = position.terms, position.mover().hand, position.pile.heap
    cards = hand.cards | pile.cards
    seconds = hand.seconds | pile.seconds | hand.cards & pile.cards
    playable = meldable(terms, cards, seconds, hand.jokers + pile.jokers) | JOKER_BIT
    if not terms.owes_new_meld:
        ends = position.table.wants & cards
        playable |= ends | beside(ends)
    return playable


def _count_as_jokers(hand: Heap, wins: i64) -> None:
    """Replace the cards that would win a joker, without the work of changing the table."""
    while hand.cards & wins:
        card = lowest(hand.cards & wins)
        hand.remove(card)
        hand.add(JOKER_BIT)
        wins &= ~ranks_of(card)
