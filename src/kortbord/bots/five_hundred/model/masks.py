"""Sets of cards as bits of one machine word.

Each suit has a lane of 14 bits, from the four up to the ace and then the two bowers and the joker.
A *plain* set has no bowers and keeps the joker above the lanes, as without trumps; `CompiledRules`
moves those three cards into the lanes that they follow. A *holding* is one lane, shifted down.
"""

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.core.cards import ACE, FOUR, JOKER, Card, card_of, rank_of, suit_of

LANE: Final = 14
HOLDING: Final = (1 << LANE) - 1
LONE_JOKER: Final = 4 * LANE

JACK_BIT: Final = 1 << 7
QUEEN_BIT: Final = 1 << 8
KING_BIT: Final = 1 << 9
ACE_BIT: Final = 1 << 10
LEFT_BIT: Final = 1 << 11
RIGHT_BIT: Final = 1 << 12
JOKER_BIT: Final = 1 << 13
LONE_JOKER_BIT: Final = 1 << LONE_JOKER

_SIZES: Final = vec[i64]([holding.bit_count() for holding in range(HOLDING + 1)])
_TOPS: Final = vec[i64]([1 << holding.bit_length() >> 1 for holding in range(HOLDING + 1)])


def holding(cards: i64, suit: i64) -> i64:
    return cards >> suit * LANE & HOLDING


def size(held: i64) -> i64:
    """How many cards a holding has."""
    return _SIZES[held]


def top(held: i64) -> i64:
    """The highest card of a holding, as a bit, or 0."""
    return _TOPS[held]


def bottom(cards: i64) -> i64:
    """The lowest bit of any set, or 0."""
    return cards & -cards


def above(held: i64, card: i64) -> i64:
    """The part of a holding that outranks a card. With no card, that is all of it."""
    return held & -(card << 1) if card else held


def below(held: i64, card: i64) -> i64:
    return held & (card - 1)


def lane_of(card: i64) -> i64:
    """The suit of a single bit; 4 for the lone joker."""
    suit: i64 = 0
    while card >> LANE:
        card >>= LANE
        suit += 1
    return suit


def plain_bit(card: Card) -> int:
    if card == JOKER:
        return LONE_JOKER_BIT
    rank = 13 if rank_of(card) == ACE else rank_of(card)
    return 1 << suit_of(card) * LANE + rank - FOUR


def plain_set(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= plain_bit(card)
    return bits


def cards_in(plain: int) -> list[Card]:
    cards = [
        card_of((place % LANE + FOUR) % 13, place // LANE)
        for place in range(LONE_JOKER)
        if plain >> place & 1
    ]
    return [*cards, JOKER] if plain & LONE_JOKER_BIT else cards
