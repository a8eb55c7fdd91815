"""Where the cards lie when a deal begins."""

from typing import Any, Final, final

from kortbord.core.cards import Card, spell

FEWEST_LEFT_OVER: Final = 8


@final
class Dealt:
    """The cards as dealt. The pile runs bottom to top and the stock top first. Never changed."""

    def __init__(
        self, hands: list[list[Card]], pile: list[Card], stock: list[Card], kitty: list[Card]
    ) -> None:
        self.hands: Final = hands
        self.pile: Final = pile
        self.stock: Final = stock
        self.kitty: Final = kitty

    def cards(self) -> list[Card]:
        """All the cards, in the order in which they came off the pack."""
        return [card for hand in self.hands for card in hand] + self.pile + self.stock + self.kitty

    def to_dict(self) -> dict[str, Any]:
        return {
            "hands": [spell(hand) for hand in self.hands],
            "pile": spell(self.pile),
            "stock": spell(self.stock),
            "kitty": spell(self.kitty),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealt, (self.hands, self.pile, self.stock, self.kitty)


@final
class Pack:
    """The unshuffled cards for one game and number of players, and how they are dealt.

    Beside a kitty, `unused` cards stay out of play as the stock.
    """

    def __init__(
        self, cards: list[Card], players: int, hand_size: int, has_kitty: bool, unused: int = 0
    ) -> None:
        self.cards: Final = cards
        self.players: Final = players
        self.hand_size: Final = hand_size
        self.has_kitty: Final = has_kitty
        self.unused: Final = unused

    def is_large_enough(self) -> bool:
        return self.has_kitty or len(self.cards) - self.players * self.hand_size >= FEWEST_LEFT_OVER

    def deal(self, order: list[Card]) -> Dealt:
        """A whole hand to each seat from 0, then stock and kitty, or the pile's card and stock."""
        size = self.hand_size
        hands = [order[seat * size : (seat + 1) * size] for seat in range(self.players)]
        rest = self.players * size
        if self.has_kitty:
            return Dealt(hands, [], order[rest : rest + self.unused], order[rest + self.unused :])
        return Dealt(hands, [order[rest]], order[rest + 1 :], [])
