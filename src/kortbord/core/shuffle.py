"""Shuffles that follow from a seed by a method anyone can repeat; see docs/fair-deals.md."""

from hashlib import shake_256
from typing import Final, final

from kortbord.core.cards import Card
from kortbord.core.errors import BadRecord
from kortbord.core.text import Text


def shuffled(cards: list[Card], seed: str, number: int) -> list[Card]:
    """Fisher-Yates from the last card down, on four bytes a step of SHAKE-256("seed/number").

    Shuffle 0 is the deal, and the reshuffles count from 1. Taking 32 bits modulo at most 165
    favours no position by more than four parts in a hundred million.
    """
    order = cards.copy()
    stream = shake_256(f"{seed}/{number}".encode()).digest(4 * len(order))
    at = 0
    for last in range(len(order) - 1, 0, -1):
        word = stream[at] << 24 | stream[at + 1] << 16 | stream[at + 2] << 8 | stream[at + 3]
        other = word % (last + 1)
        card = order[last]
        order[last] = order[other]
        order[other] = card
        at += 4
    return order


@final
class Reshuffler:
    """A deal's reshuffles: first those in `script`, as a record has them, then fresh ones."""

    def __init__(self, seed: str, script: list[list[Card]]) -> None:
        self.seed: Final = seed
        self.script: Final = script
        self.orders: list[list[Card]] = []

    def refill(self, stock: list[Card], pile: list[Card]) -> None:
        """Shuffle all but the pile's top card into the empty stock. Both have their top last."""
        cards = pile[:-1]
        done = len(self.orders)
        if done >= len(self.script):
            order = shuffled(cards, self.seed, done + 1)
        elif sorted(self.script[done]) == sorted(cards):
            order = self.script[done]
        else:
            raise BadRecord(
                "bad_reshuffle", Text("The reshuffled cards are not those of the pile.")
            )
        self.orders.append(order)
        stock.extend(order[::-1])
        del pile[:-1]
