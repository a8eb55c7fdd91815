"""All that matters about a card in Golf: its rank, and a king's colour."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.core.cards import HEARTS, JOKER, KING, SPADES, Card, card_of, is_red, rank_of
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import card_points

BLACK_KING: Final = 12
RED_KING: Final = 14
KINDS: Final = 15
"""Every kind but the red king has the number of its rank."""
UNKNOWN: Final = 15


def kind_of(card: Card | None) -> i64:
    if card is None:
        return UNKNOWN
    return RED_KING if rank_of(card) == KING and is_red(card) else rank_of(card)


def rank_of_kind(kind: i64) -> i64:
    return BLACK_KING if kind == RED_KING else kind


def example_of(kind: i64) -> Card:
    return card_of(KING, HEARTS) if kind == RED_KING else card_of(kind, SPADES)


def points_by_kind(rules: GolfRules) -> vec[float]:
    return vec[float]([float(card_points(rules, example_of(kind))) for kind in range(KINDS)])


def pack_counts(rules: GolfRules, players: int) -> list[int]:
    """How many cards of each kind are in play."""
    counts = [4] * KINDS
    counts[BLACK_KING] = counts[RED_KING] = 2
    counts[rank_of(JOKER)] = rules.jokers
    return [count * rules.packs_for(players) for count in counts]
