"""Hands, the pile and the stock, for up to three packs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import JOKER_BIT


@final
class CardBag:
    """Cards in no order. `cards` masks the real ones; `seconds` and `thirds` their other copies."""

    def __init__(self) -> None:
        self.cards: i64 = 0
        self.seconds: i64 = 0
        self.thirds: i64 = 0
        self.jokers: i64 = 0
        self.size: i64 = 0

    def become(self, other: "CardBag") -> None:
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

    def points(self, rules: CompiledRules) -> i64:
        copies = rules.points(self.seconds) + rules.points(self.thirds)
        return rules.points(self.cards) + copies + self.jokers * rules.joker_value


@final
class CardStack:
    """Cards in order. Only the first `bag.size` of `_order` count, from the bottom up."""

    def __init__(self) -> None:
        self.bag: Final = CardBag()
        self._order = vec[i64]()

    def become(self, other: "CardStack") -> None:
        self.bag.become(other.bag)
        self._order = other._order[:]

    def at_depth(self, depth: i64) -> i64:
        """The top card is at depth 1."""
        return self._order[self.bag.size - depth]

    def push(self, card: i64) -> None:
        if self.bag.size == len(self._order):
            self._order = append(self._order, card)
        else:
            self._order[self.bag.size] = card
        self.bag.add(card)

    def skip(self) -> None:
        """Put the top card at the bottom.

        Done to the stock at each take, it leaves every later turn the card that it would have
        drawn anyway, so that play-outs of different moves share more of their luck.
        """
        order = self._order
        for at in range(self.bag.size - 1, 0, -1):
            card = order[at]
            order[at] = order[at - 1]
            order[at - 1] = card

    def pop(self) -> i64:
        card = self.at_depth(1)
        self.bag.remove(card)
        return card
