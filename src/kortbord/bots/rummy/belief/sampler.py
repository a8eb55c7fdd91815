"""From a view to positions: what the seat sees, with the hidden cards filled in."""

from math import exp
from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.belief.likelihood import HandLikelihood
from kortbord.bots.rummy.belief.memory import Memory
from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import mask_of
from kortbord.bots.rummy.model.melds import laid_melds
from kortbord.bots.rummy.model.position import DRAWING, LAYING, Position
from kortbord.core.state import NO_SEAT
from kortbord.games.rummy.duty import Duty
from kortbord.games.rummy.scoring import laid_points
from kortbord.games.rummy.view import RummyView

_STOCK: Final = -1
_EXCHANGES: Final = 12
"""Tried between samples. Each sample then differs from the last in most of the likely ways."""


@final
class Sampler:
    """Holds one `position` that fits the view, and changes its hidden cards on request.

    Hidden cards are exchanged two at a time, by Metropolis's rule on `HandLikelihood`. Cards
    that a reshuffle put in the stock are never exchanged for cards that it did not.
    """

    def __init__(self, view: RummyView, dice: Dice, weights: list[float]) -> None:
        memory = Memory(view)
        self.position: Final = _visible_part(view, memory)
        self._dice: Final = dice
        rules, table = self.position.rules, self.position.table
        self.likelihoods: Final = [
            HandLikelihood(rules, table, record, weights) for record in memory.records
        ]
        dice.shuffle(memory.older)
        dice.shuffle(memory.recycled)
        self._cards: Final = [1 << card for card in memory.older + memory.recycled]
        self._holders: Final = _holders(view, memory)
        self._in_hands: Final = len(self._cards) - view.stock_size
        self._older: Final = len(memory.older)
        for place in range(self._in_hands):
            self._hand_at(place).add(self._cards[place])
        self._restock()

    def settle(self) -> None:
        """Move from the first, even deal of the hidden cards to a likely one."""
        for _ in range(min(4 * self._in_hands, 100)):
            self._try_exchange()

    def resample(self) -> None:
        if self._in_hands > 0:
            for _ in range(_EXCHANGES):
                self._try_exchange()
        self._restock()

    def _try_exchange(self) -> None:
        dice, cards = self._dice, self._cards
        one = dice.below(self._in_hands)
        first, end = (0, self._older) if one < self._older else (self._older, len(cards))
        other = first + dice.below(end - first)
        if self._holders[one] == self._holders[other]:
            return
        before = self._log_odds(one) + self._log_odds(other)
        self._exchange(one, other)
        gain = self._log_odds(one) + self._log_odds(other) - before
        if gain < 0 and dice.fraction() >= exp(gain):
            self._exchange(one, other)

    def _exchange(self, one: int, other: int) -> None:
        card = self._cards[one]
        self._replace(one, self._cards[other])
        self._replace(other, card)

    def _replace(self, place: int, card: int) -> None:
        if place < self._in_hands:
            self._hand_at(place).remove(self._cards[place])
            self._hand_at(place).add(card)
        self._cards[place] = card

    def _log_odds(self, place: int) -> float:
        if place >= self._in_hands:
            return 0.0
        return self.likelihoods[self._holders[place]].log_odds(self._hand_at(place))

    def _hand_at(self, place: int) -> CardBag:
        return self.position.seats[self._holders[place]].hand

    def _restock(self) -> None:
        stock = self.position.stock
        cards = self._cards[self._in_hands :]
        self._dice.shuffle(cards)
        stock.bag.become(CardBag())
        for card in cards:
            stock.push(card)
        self.position.luck = self._dice.word()


def _holders(view: RummyView, memory: Memory) -> list[int]:
    """Who holds each hidden place: first the older ones, then the recycled, and last the stock."""
    older: list[int] = []
    recycled: list[int] = []
    for record in memory.records:
        hidden = view.hand_sizes[record.seat] - len(record.shown)
        recycled += [record.seat] * min(record.recycled, hidden)
        older += [record.seat] * max(hidden - record.recycled, 0)
    return older + recycled + [_STOCK] * view.stock_size


def _visible_part(view: RummyView, memory: Memory) -> Position:
    rules = CompiledRules(view.rules, view.players, view.open_hands is not None)
    position = Position(rules)
    for record in memory.records:
        seat = position.seats[record.seat]
        for card in record.shown:
            seat.hand.add(1 << card)
        seat.shown = seat.hand.cards & (-1 if rules.has_open_hands else mask_of(record.picked_up))
        seat.may_lay = view.may_lay[record.seat]
        seat.score = laid_points(view.rules, record.seat, list(view.melds))
        seat.score -= view.fines[record.seat] * rules.fine
    for card in view.pile:
        position.pile.push(1 << card)
    position.table = laid_melds(rules, view.melds)
    position.turns_left = view.turns_left
    position.turn = view.turn or 0
    position.stage = DRAWING if view.phase == "draw" else LAYING
    position.locked = 0 if view.locked_card is None else 1 << view.locked_card
    position.older_melds = view.older_melds
    position.discarder = view.log[-1].seat if view.calls_open else NO_SEAT
    if view.duty is not None:
        _owe(position, view, view.duty)
    return position


def _owe(position: Position, view: RummyView, owed: Duty) -> None:
    duty = position.duty
    if view.log[-1].move.is_call:
        duty.incur_by_call(owed.mask)
        if position.rules.calls_card:
            position.interrupted = position.rules.left_of(view.log[-2].seat)
    else:
        duty.incur(position.rules, owed.mask, owed.mask)
        duty.count = max(duty.count - owed.laid, 0)
        if owed.is_card_laid and not duty.needs_new_meld:
            duty.cards = 0
