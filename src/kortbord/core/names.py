"""What players call the cards, and the points."""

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
    """Cards as a person lists them: "the nine, ten and jack of hearts and the joker"."""
    suits: dict[int, list[Card]] = {}
    for card in cards:
        suits.setdefault(-1 if card == JOKER else suit_of(card), []).append(card)
    if len(suits) > 1 and len({rank_of(card) for card in cards}) == 1:
        names = listed([suit_text(suit_of(card)) for card in cards])
        return Text("the {rank} of {suit}", rank=rank_text(rank_of(cards[0])), suit=names)
    return listed([_suit_text(same) for same in suits.values()])


def _suit_text(cards: list[Card]) -> Text:
    if cards[0] == JOKER and len(cards) > 1:
        return Text("{count} jokers", count=len(cards))
    if cards[0] == JOKER:
        return card_text(JOKER)
    ranks = listed([rank_text(rank_of(card)) for card in cards])
    return Text("the {rank} of {suit}", rank=ranks, suit=suit_text(suit_of(cards[0])))


def points_text(points: int) -> Text:
    return Text.plural("{n} point", "{n} points", points)


def listed(parts: Sequence[Text]) -> Text:
    """Several things in a sentence: "a, b and c"."""
    if len(parts) < 2:
        return Text.join(parts)
    return Text("{most} and {last}", most=Text.join(parts[:-1]), last=parts[-1])
