"""Whether to draw or to take from the pile. An option is a depth, and 0 is the stock."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.laying import EVERYTHING, Laying
from kortbord.bots.rummy.model.masks import JOKER_BIT, beside, lowest, ranks_of
from kortbord.bots.rummy.model.position import ANY_CARD, Position, may_take_pile
from kortbord.bots.rummy.model.shapes import meldable
from kortbord.bots.rummy.policy.decision import Decision, Weights
from kortbord.bots.rummy.policy.features import outlook

STOCK: Final = 0


@final
class Taking(Decision):
    def __init__(self, rules: CompiledRules, weights: Weights, network: Network | None) -> None:
        super().__init__(weights, network)
        self._laying: Final = Laying(rules)
        self._pile_left: Final = CardBag()

    def options(self, position: Position) -> vec[i64]:
        rules, pile = position.rules, position.pile
        options = vec[i64]([STOCK], capacity=4)
        size = pile.bag.size
        if size == 0:
            return options
        if rules.takes_top and position.mover().hand.size > 0:
            options = append(options, 1)
        if not may_take_pile(rules, position.table, position.turn):
            return options
        playable = _playable(position)
        is_any_meld = rules.owes_new_meld and not rules.owes_taken_card
        if is_any_meld and playable & position.mover().hand.cards:
            playable = ANY_CARD
        if rules.takes_any_depth:
            for depth in range(2, size + 1):
                if pile.at_depth(depth) & playable:
                    options = append(options, depth)
            return options
        may_pay = pile.bag.cards & playable != 0 or pile.bag.jokers > 0
        if not rules.is_free_take(size) and (may_pay or not rules.is_duty_forced):
            options = append(options, size)
        return options

    def facts(self, position: Position, option: i64) -> vec[float]:
        return self.facts_of(position, option, False)

    def facts_of(self, position: Position, depth: i64, is_call: bool) -> vec[float]:
        laying = self.try_out(position, depth, is_call)
        if laying.duty.is_open() and laying.duty.is_forced:
            return vec[float]()
        facts = outlook(laying, self._pile_left, self.features, depth)
        hand, pile = laying.hand.cards, self._pile_left.cards
        return self.with_prospects(facts, position, hand, pile, laying.table.wants)

    def make(self, position: Position, option: i64) -> None:
        if option == STOCK:
            position.draw()
        else:
            position.take(option)
            position.stock.skip()

    def try_out(self, position: Position, depth: i64, is_call: bool) -> Laying:
        """Take that many cards and lay all that can be laid, leaving the position as it is."""
        rules, laying = position.rules, self._laying
        laying.begin(position, self.features.unseen)
        self._pile_left.become(position.pile.bag)
        taken: i64 = 0
        for down in range(1, depth + 1):
            card = position.pile.at_depth(down)
            laying.hand.add(card)
            self._pile_left.remove(card)
            taken |= card
        if is_call:
            laying.duty.incur_by_call(position.pile.at_depth(depth))
        elif depth > 0 and not rules.is_free_take(depth):
            laying.duty.incur(rules, taken, position.pile.at_depth(depth))
        laying.meet_duty()
        if laying.duty.is_open() and laying.duty.is_forced:
            return laying
        if laying.may_lay:
            _count_as_jokers(laying.hand, position.table.wins)
        laying.follow(EVERYTHING)
        return laying


def _playable(position: Position) -> i64:
    """Cards that the mover might be able to lay, given the whole pile."""
    rules, hand, pile = position.rules, position.mover().hand, position.pile.bag
    cards = hand.cards | pile.cards
    seconds = hand.seconds | pile.seconds | hand.cards & pile.cards
    playable = meldable(rules, cards, seconds, hand.jokers + pile.jokers) | JOKER_BIT
    if not rules.owes_new_meld:
        ends = position.table.wants & cards
        playable |= ends | beside(ends)
    return playable


def _count_as_jokers(hand: CardBag, wins: i64) -> None:
    """Replace the cards that would win a joker, without the work of changing the table."""
    while hand.cards & wins:
        card = lowest(hand.cards & wins)
        hand.remove(card)
        hand.add(JOKER_BIT)
        wins &= ~ranks_of(card)
