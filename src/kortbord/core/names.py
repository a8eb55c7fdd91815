"""What players call the cards."""

from collections.abc import Sequence

from kortbord.core.cards import JOKER, Card, Rank, Suit, rank_of, suit_of
from kortbord.core.text import Text

_RANKS = (
    Text.within("rank", "ace"),
    Text.within("rank", "two"),
    Text.within("rank", "three"),
    Text.within("rank", "four"),
    Text.within("rank", "five"),
    Text.within("rank", "six"),
    Text.within("rank", "seven"),
    Text.within("rank", "eight"),
    Text.within("rank", "nine"),
    Text.within("rank", "ten"),
    Text.within("rank", "jack"),
    Text.within("rank", "queen"),
    Text.within("rank", "king"),
    Text.within("rank", "joker"),
    Text.within("rank", "eleven"),
    Text.within("rank", "twelve"),
    Text.within("rank", "thirteen"),
)
_SUITS = (Text("spades"), Text("hearts"), Text("diamonds"), Text("clubs"))


def rank_text(rank: Rank) -> Text:
    return _RANKS[rank]


def suit_text(suit: Suit) -> Text:
    return _SUITS[suit]


def card_text(card: Card) -> Text:
    """A card as a sentence names it: "the eight of hearts"."""
    if card == JOKER:
        return Text("the joker")
    return Text(
        "the {rank} of {suit}", rank=rank_text(rank_of(card)), suit=suit_text(suit_of(card))
    )


def ranks_text(cards: Sequence[Card]) -> Text:
    """The cards' ranks alone: "king, ace, two"."""
    return Text.join([rank_text(rank_of(card)) for card in cards])


def cards_text(cards: Sequence[Card]) -> Text:
    """Cards as a sentence names them; in one suit, "nine, ten, jack of hearts"."""
    if len(cards) > 1 and JOKER not in cards and len({suit_of(card) for card in cards}) == 1:
        return Text("{ranks} of {suit}", ranks=ranks_text(cards), suit=suit_text(suit_of(cards[0])))
    return Text.join([card_text(card) for card in cards])
