"""A rummy hand: a multiset of cards."""

from typing import final

from kortbord.core.cards import JOKER, Card


@final
class Hand:
    """`cards` is sorted, so jokers come last. `mask` has a bit for each different card held."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.mask = 0
        self.jokers = 0

    def holds(self, card: Card) -> bool:
        return self.mask >> card & 1 != 0

    def add(self, card: Card) -> None:
        at = len(self.cards)
        while at > 0 and self.cards[at - 1] > card:
            at -= 1
        self.cards.insert(at, card)
        self.mask |= 1 << card
        if card == JOKER:
            self.jokers += 1

    def remove(self, card: Card) -> None:
        at = 0
        while self.cards[at] != card:
            at += 1
        self.cards.pop(at)
        if at == len(self.cards) or self.cards[at] != card:
            self.mask ^= 1 << card
        if card == JOKER:
            self.jokers -= 1

    def copy(self) -> "Hand":
        twin = Hand()
        twin.cards = self.cards.copy()
        twin.mask = self.mask
        twin.jokers = self.jokers
        return twin


def hand_of(cards: list[Card]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand
