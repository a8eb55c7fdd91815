"""A deal with every card in place, made for playing out many times over.

It trusts the moves that it is given. It follows the rules closely but not to the letter: see
`coverage`.
"""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.model.bags import CardBag, CardStack
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import JOKER_BIT, PACK, count
from kortbord.bots.rummy.model.melds import LaidMelds
from kortbord.bots.rummy.model.shapes import meldable
from kortbord.core.state import NO_SEAT

DRAWING: Final = 0
LAYING: Final = 1
DISCARDING: Final = 2
OVER: Final = 3

ANY_CARD: Final[i64] = 0x1FFFFFFFFFFFFF


@final
class Seat:
    """`shown` masks the cards of the hand that everyone knows of. `score` leaves the hand out."""

    def __init__(self, may_lay: bool) -> None:
        self.hand: Final = CardBag()
        self.may_lay = may_lay
        self.shown: i64 = 0
        self.score: i64 = 0

    def become(self, other: "Seat") -> None:
        self.hand.become(other.hand)
        self.may_lay = other.may_lay
        self.shown = other.shown
        self.score = other.score

    def unshown(self) -> i64:
        return self.hand.size - count(self.shown)


@final
class Duty:
    """The open duty: one of `cards` to be laid, and `count` cards in all."""

    def __init__(self) -> None:
        self.cards: i64 = 0
        self.count: i64 = 0
        self.needs_new_meld = False
        self.is_forced = False

    def become(self, other: "Duty") -> None:
        self.cards = other.cards
        self.count = other.count
        self.needs_new_meld = other.needs_new_meld
        self.is_forced = other.is_forced

    def incur(self, rules: CompiledRules, taken: i64, deepest: i64) -> None:
        """Owe what a take that is not free costs."""
        if rules.owes_three_cards:
            self.count = 3
        if rules.owes_taken_card:
            self.cards = deepest if rules.takes_any_depth else taken
        elif rules.owes_new_meld:
            self.cards = ANY_CARD
        self.needs_new_meld = rules.owes_new_meld
        self.is_forced = rules.is_duty_forced

    def incur_by_call(self, card: i64) -> None:
        self.cards = card
        self.needs_new_meld = False
        self.is_forced = True

    def pay(self, card: i64, is_in_new_meld: bool) -> None:
        if self.count > 0:
            self.count -= 1
        if self.cards & card and (is_in_new_meld or not self.needs_new_meld):
            self.cards = 0

    def clear(self) -> None:
        self.cards = self.count = 0

    def is_open(self) -> bool:
        return self.cards != 0 or self.count > 0

    def fine(self, rules: CompiledRules) -> i64:
        return rules.fine * i64(self.is_open() and not self.is_forced)


@final
class Position:
    def __init__(self, rules: CompiledRules) -> None:
        self.rules: Final = rules
        self.seats: Final = [Seat(rules.lays_at_once) for _ in range(rules.players)]
        self.stock: Final = CardStack()
        self.pile: Final = CardStack()
        self.table = LaidMelds([], [])
        self.turns_left: i64 = 0
        self.luck: i64 = 0  # seeds the next reshuffle
        # The turn in progress.
        self.turn: i64 = 0
        self.stage: i64 = DRAWING
        self.duty: Final = Duty()
        self.locked: i64 = 0  # taken free of duty, and so not to be discarded
        self.older_melds: i64 = 0
        self.discarder: i64 = NO_SEAT  # set while the others may call
        self.interrupted: i64 = NO_SEAT  # the seat that waits while a `card` call is laid off

    def become(self, other: "Position") -> None:
        for seat in range(self.rules.players):
            self.seats[seat].become(other.seats[seat])
        self.stock.become(other.stock)
        self.pile.become(other.pile)
        self.table = other.table
        self.turns_left = other.turns_left
        self.luck = other.luck
        self.turn = other.turn
        self.stage = other.stage
        self.duty.become(other.duty)
        self.locked = other.locked
        self.older_melds = other.older_melds
        self.discarder = other.discarder
        self.interrupted = other.interrupted

    def mover(self) -> Seat:
        return self.seats[self.turn]

    def draw(self) -> None:
        """Draw from the stock, or stop the deal if there is nothing to draw."""
        if self.stock.bag.size == 0 and self.rules.reshuffles and self.pile.bag.size > 1:
            self._reshuffle()
        if self.stock.bag.size == 0:
            self.stage = OVER
            return
        card = self.stock.pop()
        self.mover().hand.add(card)
        if self.rules.has_open_hands:
            self.mover().shown |= card & PACK
        self._begin_laying()

    def take(self, depth: i64) -> None:
        deepest = self.pile.at_depth(depth)
        taken = self._pick_up(depth)
        if self.rules.is_free_take(depth):
            self.locked = taken
        else:
            self.duty.incur(self.rules, taken, deepest)

    def call(self, seat: i64, depth: i64) -> None:
        if self.rules.calls_card:
            self.interrupted = self.turn
        self.turn = seat
        self.duty.incur_by_call(self.pile.at_depth(depth))
        self._pick_up(depth)

    def hand_back_turn(self) -> None:
        """If a called card has just been laid off, let the seat that was on turn begin."""
        if self.interrupted != NO_SEAT:
            self.turn = self.interrupted
            self.interrupted = NO_SEAT
            self.stage = DRAWING

    def swap(self, card: i64, place: i64 = -1) -> None:
        rules, joker = self.rules, self.table.joker_won_by(card, place)
        self.table = self.table.swapped(rules, joker, card)
        value = rules.value_in(card, self.table.melds[joker.place].faces)
        self.seats[joker.seat].score += value - rules.joker_value
        self._part_with(card)
        self.mover().hand.add(JOKER_BIT)

    def finish_laying(self) -> None:
        if self.mover().hand.size == 0:
            self._end_turn(not self.rules.must_discard_last)
        else:
            self.stage = DISCARDING

    def discard(self, card: i64) -> None:
        seat = self.turn
        self._part_with(card)
        self.pile.push(card)
        self._end_turn(self.mover().hand.size == 0 and ends_deal(self.rules, self.table, card))
        if self.rules.calls_card or self.rules.calls_turn:
            self.discarder = seat

    def score(self, seat: i64) -> i64:
        """The seat's score, were the deal to end now."""
        return self.seats[seat].score - self.seats[seat].hand.points(self.rules)

    def lead(self, seat: i64) -> float:
        """The seat's score less the mean of the others'."""
        others: i64 = 0
        for other in range(self.rules.players):
            if other != seat:
                others += self.score(other)
        return float(self.score(seat)) - float(others) / float(self.rules.players - 1)

    def _pick_up(self, depth: i64) -> i64:
        mover = self.mover()
        taken: i64 = 0
        for _ in range(depth):
            card = self.pile.pop()
            mover.hand.add(card)
            taken |= card
        mover.shown |= taken & PACK
        self._begin_laying()
        return taken

    def _begin_laying(self) -> None:
        self.stage = LAYING
        self.discarder = NO_SEAT
        self.older_melds = len(self.table.melds)

    def _part_with(self, card: i64) -> None:
        mover = self.mover()
        mover.hand.remove(card)
        mover.shown &= mover.hand.cards

    def _end_turn(self, goes_out: bool) -> None:
        self.mover().score += self.rules.bonus * i64(goes_out) - self.duty.fine(self.rules)
        self.mover().may_lay = True
        self.turns_left -= 1
        self.stage = OVER if goes_out or self.turns_left == 0 else DRAWING
        self.turn = self.rules.left_of(self.turn)
        self.duty.clear()
        self.locked = 0

    def _reshuffle(self) -> None:
        top = self.pile.pop()
        cards = [int(self.pile.pop()) for _ in range(self.pile.bag.size)]
        self.pile.push(top)
        dice = Dice(self.luck)
        dice.shuffle(cards)
        self.luck = dice.word()
        for card in cards:
            self.stock.push(card)


def fits(card: i64, wants: i64) -> bool:
    return wants != 0 if card == JOKER_BIT else wants & card != 0


def may_take_pile(rules: CompiledRules, table: LaidMelds, seat: i64) -> bool:
    """Whether the rules let the seat make a take that carries a duty."""
    return not rules.takes_top_only and (not rules.takes_after_meld or table.has_meld_of(seat))


def ends_deal(rules: CompiledRules, table: LaidMelds, last_card: i64) -> bool:
    """Whether discarding this as one's last card goes out."""
    return not (rules.last_must_not_fit and fits(last_card, table.wants))


def shallowest_call(position: Position, seat: i64) -> i64:
    """How many cards the seat's smallest right call takes, or 0."""
    rules, pile = position.rules, position.pile
    if not position.seats[seat].may_lay:
        return 0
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
