"""Hands, the pile and the stock, for up to three packs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.rummy.masks import JOKER_BIT
from kortbord.bots.rummy.terms import Terms


@final
class Heap:
    """Cards in no order. `cards` masks the real ones; `seconds` and `thirds` their other copies."""

    def __init__(self) -> None:
        self.cards: i64 = 0
        self.seconds: i64 = 0
        self.thirds: i64 = 0
        self.jokers: i64 = 0
        self.size: i64 = 0

    def become(self, other: "Heap") -> None:
        self.cards = other.cards
        self.seconds = other.seconds
        self.thirds = other.thirds
        self.jokers = other.jokers
        self.size = other.size

    def add(self, card: i64) -> None:
        self.size += 1
        if card == JOKER_BIT:
            self.jokers += 1
        else:
            self.thirds |= self.seconds & card
            self.seconds |= self.cards & card
            self.cards |= card

    def remove(self, card: i64) -> None:
        self.size -= 1
        if card == JOKER_BIT:
            self.jokers -= 1
        elif self.thirds & card:
            self.thirds ^= card
        elif self.seconds & card:
            self.seconds ^= card
        else:
            self.cards ^= card

    def points(self, terms: Terms) -> i64:
        copies = terms.points(self.seconds) + terms.points(self.thirds)
        return terms.points(self.cards) + copies + self.jokers * terms.joker_value


@final
class Stack:
    """Cards in order. Only the first `heap.size` of `_order` count, from the bottom up."""

    def __init__(self) -> None:
        self.heap: Final = Heap()
        self._order = vec[i64]()

    def become(self, other: "Stack") -> None:
        self.heap.become(other.heap)
        self._order = other._order[:]

    def at_depth(self, depth: i64) -> i64:
        """The top card is at depth 1."""
        return self._order[self.heap.size - depth]

    def push(self, card: i64) -> None:
        if self.heap.size == len(self._order):
            self._order = append(self._order, card)
        else:
            self._order[self.heap.size] = card
        self.heap.add(card)

    def pop(self) -> i64:
        card = self.at_depth(1)
        self.heap.remove(card)
        return card
