"""Sets of cards as bits of one machine word.

Each suit has a lane of bits, from its lowest card up. A *plain* set has the lanes of the largest
pack without trumps, and the joker alone above them. `CompiledRules.ranked` moves the bowers and the
joker into the lanes that they follow. A *holding* is one lane, shifted down.
"""

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.core.cards import CARD_TEXTS, JOKER, Card, suit_of
from kortbord.games.five_hundred.tricks import NO_SUIT, height

PLAIN_STARTS: Final = vec[i64]([0, 15, 31, 47, 62])
"""Where each suit's lane begins, and the joker's. Only the red suits have a thirteen."""
LONE_JOKER: Final[i64] = 1 << 62
WIDEST: Final = 18
"""The most cards that can follow one suit."""

# The honours in a `plain_holding`.
JACK_BIT: Final = 1 << 12
QUEEN_BIT: Final = 1 << 13
KING_BIT: Final = 1 << 14
ACE_BIT: Final = 1 << 15

_HALF: Final = 9
_SIZES: Final = vec[i64]([held.bit_count() for held in range(1 << _HALF)])
_TOPS: Final = vec[i64]([1 << held.bit_length() >> 1 for held in range(1 << _HALF)])
_CARDS: Final = sorted(
    range(len(CARD_TEXTS)),
    key=lambda card: (NO_SUIT if card == JOKER else suit_of(card), height(card, NO_SUIT)),
)
_BITS: Final = vec[i64]([1 << _CARDS.index(card) for card in range(len(_CARDS))])


def plain_holding(plain: i64, suit: i64) -> i64:
    """A lane of a plain set, shifted so that all suits have their honours in the same bits."""
    start = PLAIN_STARTS[suit]
    width = PLAIN_STARTS[suit + 1] - start
    return (plain >> start & (1 << width) - 1) << 16 - width


def trump_count(plain: i64, trumps: i64) -> i64:
    """How many trumps a plain set would have, the joker apart."""
    if trumps == NO_SUIT:
        return 0
    return size(plain_holding(plain, trumps)) + size(plain_holding(plain, 3 - trumps) & JACK_BIT)


def aces_in(plain: i64) -> i64:
    aces: i64 = 0
    for suit in range(i64(4)):
        aces += size(plain_holding(plain, suit) & ACE_BIT)
    return aces


def size(held: i64) -> i64:
    """How many cards a holding has."""
    return _SIZES[held & (1 << _HALF) - 1] + _SIZES[held >> _HALF]


def top(held: i64) -> i64:
    """The highest card of a holding, as a bit, or 0."""
    return _TOPS[held >> _HALF] << _HALF if held >> _HALF else _TOPS[held]


def bottom(cards: i64) -> i64:
    """The lowest bit of any set, or 0."""
    return cards & -cards


def above(held: i64, card: i64) -> i64:
    """The part of a holding that outranks a card. With no card, that is all of it."""
    return held & -(card << 1) if card else held


def below(held: i64, card: i64) -> i64:
    return held & (card - 1)


def plain_bit(card: Card) -> i64:
    return _BITS[card]


def plain_set(cards: Iterable[Card]) -> i64:
    bits: i64 = 0
    for card in cards:
        bits |= _BITS[card]
    return bits


def cards_in(plain: i64) -> list[Card]:
    return [card for card in _CARDS if plain & _BITS[card]]
