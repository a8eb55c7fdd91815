"""Cards as they lie in melds, where a joker is declared to be something else.

A real card is its own piece. A joker is `X=8H` in a run and `X=K` in a set.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from kortbord.core.cards import (
    CARD_TEXTS,
    JOKER,
    RANK_LETTERS,
    TWO,
    Card,
    Rank,
    find_rank,
    parse_card,
    rank_of,
)

Piece: TypeAlias = int

_AS_CARD: Final = 64
_AS_RANK: Final = 128


def joker_as_card(card: Card) -> Piece:
    return _AS_CARD + card


def joker_as_rank(rank: Rank) -> Piece:
    return _AS_RANK + rank * 4


def is_joker(piece: Piece) -> bool:
    return piece >= JOKER


def is_run_joker(piece: Piece) -> bool:
    return _AS_CARD <= piece < _AS_RANK


def is_set_joker(piece: Piece) -> bool:
    return piece >= _AS_RANK


def held_as(piece: Piece) -> Card:
    """The card that the piece is in a hand."""
    return JOKER if piece >= JOKER else piece


def face_of(piece: Piece) -> Card:
    """The card that the piece counts as. For a joker in a set, only its rank has meaning."""
    return piece & 63


def rank_of_piece(piece: Piece) -> Rank:
    return rank_of(face_of(piece))


def piece_text(piece: Piece) -> str:
    if is_set_joker(piece):
        return "X=" + RANK_LETTERS[rank_of_piece(piece)]
    return ("X=" if is_run_joker(piece) else "") + CARD_TEXTS[face_of(piece)]


def piece_texts(pieces: Iterable[Piece]) -> list[str]:
    return [piece_text(piece) for piece in pieces]


def parse_piece(word: str) -> Piece:
    """A piece, or JOKER for a joker that has not been declared."""
    if word[:2].upper() != "X=" or word[2:].upper() in ("", "X"):
        return parse_card(word)
    rank = find_rank(word[2:])
    return joker_as_card(parse_card(word[2:])) if rank is None else joker_as_rank(rank)


def rank_mask(pieces: Iterable[Piece]) -> int:
    mask = 0
    for piece in pieces:
        mask |= 1 << rank_of_piece(piece)
    return mask


def first_rank(ranks: int) -> Rank:
    """Where a sequence of ranks starts, going round the corner. All thirteen start at the two."""
    for rank in range(13):
        if ranks >> rank & 1 and not ranks >> (rank + 12) % 13 & 1:
            return rank
    return TWO


def in_order(pieces: list[Piece]) -> list[Piece]:
    """Pieces as they are read: a run from low to high, and a set by suit with its jokers last."""
    first = first_rank(rank_mask(pieces))
    keys = [(rank_of_piece(piece) + 13 - first) % 13 * 256 + piece for piece in pieces]
    keys.sort()
    return [key & 255 for key in keys]
