"""Sets of cards as bits of one word, four bits to a rank. A single card is a mask of one bit.

No result needs more than 63 bits, so the arithmetic is the same compiled and interpreted.
"""

from typing import Final

from mypy_extensions import i64

from kortbord.core.cards import Card

NONE: Final[i64] = 0  # mypyc boxes a conditional expression that mixes an i64 with a plain 0
PACK: Final[i64] = 0xFFFFFFFFFFFFF
ACES: Final[i64] = 0xF
JOKER_BIT: Final[i64] = 0x10000000000000
_SPADES: Final = 0x1111111111111


def mask_of(cards: list[Card]) -> i64:
    """The real cards among these."""
    mask: i64 = 0
    for card in cards:
        mask |= 1 << card
    return mask & PACK


def above(cards: i64) -> i64:
    """The next card up in the same suit, for each card. The ace follows the king."""
    return (cards << 4 & PACK) | cards >> 48


def below(cards: i64) -> i64:
    return cards >> 4 | (cards & ACES) << 48


def beside(cards: i64) -> i64:
    return above(cards) | below(cards)


def per_rank(cards: i64) -> i64:
    """How many cards there are of each rank, as a number in that rank's four bits."""
    pairs = cards - (cards >> 1 & 0x5555555555555)
    return (pairs & 0x3333333333333) + (pairs >> 2 & 0x3333333333333)


def ranks_with(counts: i64, least: i64) -> i64:
    """All four cards of each rank whose number in `counts` is at least `least`."""
    return ((counts + (8 - least) * _SPADES) >> 3 & _SPADES) * 15


def ranks_of(cards: i64) -> i64:
    """All four cards of each rank that is among these cards."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _SPADES) * 15


def count(cards: i64) -> i64:
    counts = per_rank(cards)
    return ((counts + (counts >> 4)) & 0xF0F0F0F0F0F0F) % 255


def lowest(cards: i64) -> i64:
    return cards & -cards


def dearest(cards: i64) -> i64:
    """An ace if there is one, or else the highest card."""
    if cards & ACES:
        return lowest(cards)
    while cards & (cards - 1):
        cards &= cards - 1
    return cards
