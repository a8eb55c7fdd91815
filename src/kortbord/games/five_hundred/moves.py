"""The moves of Five Hundred, and their texts."""

import re
from functools import lru_cache
from itertools import combinations
from typing import Any, Final, final

from kortbord.core.cards import (
    CARD_TEXTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    SUIT_LETTERS,
    Card,
    Suit,
    parse_card,
    parse_suit,
    texts_of,
)
from kortbord.core.errors import BadNotation
from kortbord.core.moves import Move, split_move, unreadable
from kortbord.core.text import Text, excerpt
from kortbord.games.five_hundred.tricks import HAND_SIZE, KITTY_SIZE, NO_SUIT

FAMILY: Final = "five_hundred"
STRAINS: Final = [SPADES, CLUBS, DIAMONDS, HEARTS, NO_SUIT]
"""What can be bid as trumps, from the lowest."""


class FiveHundredMove(Move):
    def __init__(self, text: str) -> None:
        super().__init__(FAMILY, text)

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_move, (self.text,)


@final
class Pass(FiveHundredMove):
    def __init__(self) -> None:
        super().__init__("pass")


@final
class Bid(FiveHundredMove):
    """A promise of `tricks` tricks; a misère promises none. `name` is "7H" or "misere".

    `value` is the usual one. House rules can change a misère's, so score by `rules.value_of`.
    """

    def __init__(self, name: str, tricks: int, trumps: Suit, value: int) -> None:
        super().__init__("bid " + name)
        self.name: Final = name
        self.tricks: Final = tricks
        self.trumps: Final = trumps
        self.value: Final = value
        self.is_misere: Final = name.endswith("misere")


@final
class Bury(FiveHundredMove):
    """With no cards, it is the move as the other seats see it."""

    def __init__(self, cards: list[Card]) -> None:
        self.buried: Final = tuple(sorted(cards))
        super().__init__(" ".join(["bury", *texts_of(self.buried)]))

    def public(self) -> Move:
        return UNSEEN_BURY

    def __reduce__(self) -> tuple[Any, ...]:
        return Bury, (list(self.buried),)


@final
class Partner(FiveHundredMove):
    """Among five, the contractor calls the card whose holder is to be its partner."""

    def __init__(self, card: Card) -> None:
        super().__init__("partner " + CARD_TEXTS[card])
        self.card: Final = card


@final
class Alone(FiveHundredMove):
    def __init__(self) -> None:
        super().__init__("alone")


@final
class Name(FiveHundredMove):
    def __init__(self, suit: Suit) -> None:
        super().__init__("name " + SUIT_LETTERS[suit])
        self.suit: Final = suit


@final
class Play(FiveHundredMove):
    """`suit` is what a led joker asks the others to follow, and otherwise NO_SUIT."""

    def __init__(self, card: Card, suit: Suit = NO_SUIT) -> None:
        named = "" if suit == NO_SUIT else "=" + SUIT_LETTERS[suit]
        super().__init__("play " + CARD_TEXTS[card] + named)
        self.card: Final = card
        self.suit: Final = suit


def trick_bid(tricks: int, trumps: Suit) -> Bid:
    name = str(tricks) + ("NT" if trumps == NO_SUIT else SUIT_LETTERS[trumps])
    return Bid(name, tricks, trumps, 40 + 20 * STRAINS.index(trumps) + 100 * (tricks - 6))


# Listing moves is the engine's hottest work, so each listed move is made only once.
PASS: Final = Pass()
TRICK_BIDS: Final = [trick_bid(tricks, trumps) for tricks in range(6, 11) for trumps in STRAINS]
MISERE: Final = Bid("misere", 0, NO_SUIT, 250)
OPEN_MISERE: Final = Bid("open-misere", 0, NO_SUIT, 500)
DOUBLE_MISERE: Final = Bid("double-misere", 0, NO_SUIT, 500)
ALONE: Final = Alone()
PARTNERS: Final = [Partner(card) for card in range(len(CARD_TEXTS))]
UNSEEN_BURY: Final = Bury([])
FORGOTTEN_PLAY: Final = FiveHundredMove("play")
NAMES: Final = [Name(suit) for suit in range(4)]
PLAYS: Final = [Play(card) for card in range(len(CARD_TEXTS))]
JOKER_LEADS: Final = [Play(JOKER, suit) for suit in range(4)]
_MISERES: Final = {bid.name: bid for bid in (MISERE, OPEN_MISERE, DOUBLE_MISERE)}
_burials: Final[list[Bury | None]] = [None] * 64**3


def burials(hand: list[Card]) -> list[Move]:
    """Every way to bring a hand down to ten cards."""
    if len(hand) != HAND_SIZE + KITTY_SIZE:
        return list(_big_burials(tuple(hand)))
    moves: list[Move] = []
    for first in range(len(hand)):
        for second in range(first + 1, len(hand)):
            for third in range(second + 1, len(hand)):
                moves.append(_bury_of(hand[first], hand[second], hand[third]))
    return moves


def _bury_of(first: Card, second: Card, third: Card) -> Bury:
    key = (first * 64 + second) * 64 + third
    move = _burials[key]
    if move is None:
        move = _burials[key] = Bury([first, second, third])
    return move


@lru_cache(maxsize=8)
def _big_burials(hand: tuple[Card, ...]) -> list[Move]:
    """There are 3,003 for a hand and a million in all, so only the latest hands' are kept."""
    return [Bury(list(cards)) for cards in combinations(hand, len(hand) - HAND_SIZE)]


def parse_bid(text: str) -> Bid:
    """A bid such as "8H", "6NT" or "open-misere". Its number of tricks may be out of range."""
    word = "-".join(text.lower().replace("è", "e").replace("nullo", "misere").split())
    if word in _MISERES:
        return _MISERES[word]
    found = re.fullmatch(r"([0-9]{1,2})-?(nt|[shdc♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?)", word)
    if found is None:
        raise BadNotation(
            "bad_bid",
            Text("“{text}” is not a bid. Write bids like 7H, 6NT or misere.", text=excerpt(text)),
        )
    return trick_bid(int(found[1]), NO_SUIT if found[2] == "nt" else parse_suit(found[2]))


def _parse_play(word: str) -> Play:
    if word[:2].upper() == "X=":
        return JOKER_LEADS[parse_suit(word[2:])]
    return PLAYS[parse_card(word, six_handed=True)]


def parse_move(text: str) -> Move:
    verb, words = split_move(text)
    if verb in ("pass", "alone") and not words:
        return PASS if verb == "pass" else ALONE
    if verb == "bid" and words:
        return parse_bid(" ".join(words))
    if verb == "bury" and words:
        return Bury([parse_card(word, six_handed=True) for word in words])
    if verb == "partner" and len(words) == 1:
        return PARTNERS[parse_card(words[0], six_handed=True)]
    if verb == "name" and len(words) == 1:
        return NAMES[parse_suit(words[0])]
    if verb == "play" and len(words) == 1:
        return _parse_play(words[0])
    raise unreadable(text, "pass, bid 7H, bid misere, bury 4D 5C 6S, play JH, play X=S")
