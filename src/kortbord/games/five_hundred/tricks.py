"""How cards rank, and who wins a trick.

`trumps` is a suit or NO_SUIT. `joker_suit` is the trump suit, the suit that an Australian
contractor named, or NO_SUIT.
"""

from typing import Final

from kortbord.core.cards import (
    ACE,
    CARD_TEXTS,
    CLUBS,
    DIAMONDS,
    FIVE,
    FOUR,
    HEARTS,
    JACK,
    JOKER,
    SEVEN,
    SPADES,
    TWO,
    Card,
    Suit,
    card_of,
    is_red,
    rank_of,
    same_colour,
    suit_of,
)

NO_SUIT: Final = 4
HAND_SIZE: Final = 10
KITTY_SIZE: Final = 3
BIG_KITTY_SIZE: Final = 5

_HEIGHTS: Final = [16, 1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 14, 15, 19, 10, 11, 12]
"""By rank: the ace, two to ten, jack to king, the joker, and eleven to thirteen."""
_LEFT_BOWER: Final = 17
_RIGHT_BOWER: Final = 18
_TRUMP: Final = 20


def pack_cards(players: int, big_kitty: bool) -> list[Card]:
    """Ten cards each and the kitty, with low cards left out. Two play with the pack of three."""

    def is_used(card: Card) -> bool:
        if players == 4:
            lowest = FOUR if big_kitty or is_red(card) else FIVE
        else:
            lowest = SEVEN if players < 4 else TWO
        return rank_of(card) == ACE or rank_of(card) >= lowest

    cards = range(len(CARD_TEXTS) if players == 6 else JOKER + 1)
    return [card for card in cards if is_used(card)]


def is_bower(card: Card, trumps: Suit) -> bool:
    return is_left_bower(card, trumps) or (rank_of(card) == JACK and suit_of(card) == trumps)


def is_left_bower(card: Card, trumps: Suit) -> bool:
    return trumps != NO_SUIT and card == card_of(JACK, same_colour(trumps))


def effective_suit(card: Card, trumps: Suit, joker_suit: Suit) -> Suit:
    """The suit a card follows: the joker and the left bower count as trumps."""
    if card == JOKER:
        return joker_suit
    return trumps if is_left_bower(card, trumps) else suit_of(card)


def height(card: Card, trumps: Suit) -> int:
    """A card's place within its effective suit."""
    if is_bower(card, trumps):
        return _RIGHT_BOWER if suit_of(card) == trumps else _LEFT_BOWER
    return _HEIGHTS[rank_of(card)]


def strength(card: Card, led: Suit, trumps: Suit, joker_suit: Suit) -> int:
    """The strongest card takes the trick. A joker with no suit counts as the only trump."""
    suit = effective_suit(card, trumps, joker_suit)
    if suit == trumps:
        return _TRUMP + height(card, trumps)
    return height(card, trumps) if suit == led else 0


def winning_position(cards: list[Card], led: Suit, trumps: Suit, joker_suit: Suit) -> int:
    """Which of a trick's cards, in the order played, takes it."""
    best = 0
    best_strength = -1
    for position, card in enumerate(cards):
        power = strength(card, led, trumps, joker_suit)
        if power > best_strength:
            best, best_strength = position, power
    return best


def sorted_hand(cards: list[Card], trumps: Suit, joker_suit: Suit) -> list[Card]:
    """Trumps first, then the other suits in alternating colours, each from its highest card."""
    suits = [SPADES, HEARTS, CLUBS, DIAMONDS]
    first = 0 if trumps == NO_SUIT else suits.index(trumps)
    order = [NO_SUIT, *suits[first:], *suits[:first]]
    keys = [
        (order.index(effective_suit(card, trumps, joker_suit)) * 32 - height(card, trumps)) * 64
        + card
        for card in cards
    ]
    return [key % 64 for key in sorted(keys)]
