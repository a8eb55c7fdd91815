"""One seat's cards, and who knows each of them."""

from collections.abc import Iterable
from typing import Final, final

from kortbord.core.cards import CARD_TEXTS, NO_CARD, Card
from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text

ALL_SEATS: Final = -1
"""Every bit set: what `knowers` holds for a card that spectators have seen too."""
NEAR_SLOTS: Final = (2, 3)
"""The cards that a seat looks at before a four-card deal."""


@final
class Layout:
    """`knowers` has, for each slot, a bit for every seat that has seen its card.

    A snap leaves a slot empty: it holds NO_CARD, and nobody knows it.
    """

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards.copy()
        self.knowers = [0] * len(cards)
        self.face_up = 0  # a bit for each slot

    def copy(self) -> "Layout":
        twin = Layout(self.cards)
        twin.knowers = self.knowers.copy()
        twin.face_up = self.face_up
        return twin

    def check_slot(self, slot: int) -> None:
        if not 0 <= slot < len(self.cards) or self.cards[slot] == NO_CARD:
            raise IllegalMove("no_such_slot", Text("The layout has no card in that place."))

    def filled_slots(self) -> list[int]:
        return [slot for slot, card in enumerate(self.cards) if card != NO_CARD]

    def empty_slots(self) -> list[int]:
        return [slot for slot, card in enumerate(self.cards) if card == NO_CARD]

    def size(self) -> int:
        return len(self.cards) - self.cards.count(NO_CARD)

    def is_face_up(self, slot: int) -> bool:
        return self.face_up >> slot & 1 != 0

    def face_down_count(self) -> int:
        count = 0
        for slot in range(len(self.cards)):
            if not self.is_face_up(slot):
                count += 1
        return count

    def turn_up(self, slot: int) -> None:
        self.face_up |= 1 << slot
        self.knowers[slot] = ALL_SEATS

    def show(self, slot: int, seat: int) -> None:
        self.knowers[slot] |= 1 << seat

    def put(self, slot: int, card: Card, knowers: int) -> None:
        self.cards[slot] = card
        self.knowers[slot] = knowers

    def add(self, card: Card) -> int:
        """Put an unseen card in the lowest empty slot, or else in a new one. Returns the slot."""
        if NO_CARD not in self.cards:
            self.cards.append(NO_CARD)
            self.knowers.append(0)
        slot = self.cards.index(NO_CARD)
        self.cards[slot] = card
        return slot

    def trade(self, slot: int, other: "Layout", other_slot: int) -> None:
        """Exchange two cards. Whoever knew one follows it to its new place."""
        card, knowers = self.cards[slot], self.knowers[slot]
        self.put(slot, other.cards[other_slot], other.knowers[other_slot])
        other.put(other_slot, card, knowers)

    def slots(self) -> list[Card | None]:
        return [None if card == NO_CARD else card for card in self.cards]

    def visible(self) -> tuple[Card | None, ...]:
        return tuple([card if self.is_face_up(at) else None for at, card in enumerate(self.cards)])

    def known_to(self, seat: int | None) -> tuple[Card | None, ...]:
        return tuple(
            [card if knows(seat, self.knowers[at]) else None for at, card in enumerate(self.cards)]
        )


def knows(seat: int | None, knowers: int) -> bool:
    return knowers == ALL_SEATS if seat is None else knowers >> seat & 1 != 0


def texts_in(slots: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else CARD_TEXTS[card] for card in slots]
