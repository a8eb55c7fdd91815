"""The moves of Five Hundred, and their texts."""

import re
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
from kortbord.games.five_hundred.tricks import NO_SUIT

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
    """A promise of `tricks` tricks; a misère promises none. `name` is "7H" or "misere"."""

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
        self.cards: Final = tuple(sorted(cards))
        super().__init__(" ".join(["bury", *texts_of(self.cards)]))

    def public(self) -> Move:
        return UNSEEN_BURY

    def __reduce__(self) -> tuple[Any, ...]:
        return Bury, (list(self.cards),)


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
UNSEEN_BURY: Final = Bury([])
NAMES: Final = [Name(suit) for suit in range(4)]
PLAYS: Final = [Play(card) for card in range(JOKER + 1)]
JOKER_LEADS: Final = [Play(JOKER, suit) for suit in range(4)]
_burials: Final[list[Bury | None]] = [None] * (JOKER + 1) ** 3


def bury_of(first: Card, second: Card, third: Card) -> Bury:
    key = (first * (JOKER + 1) + second) * (JOKER + 1) + third
    move = _burials[key]
    if move is None:
        move = _burials[key] = Bury([first, second, third])
    return move


def parse_bid(text: str) -> Bid:
    """A bid such as "8H", "6NT" or "open-misere". Its number of tricks may be out of range."""
    word = "-".join(text.lower().replace("è", "e").split())
    if word in (MISERE.name, OPEN_MISERE.name):
        return MISERE if word == MISERE.name else OPEN_MISERE
    found = re.fullmatch(r"([0-9]{1,2})-?(nt|[shdc♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?)", word)
    if found is None:
        raise BadNotation(
            "bad_bid",
            Text("“{text}” is not a bid. Write bids like 7H, 6NT or misere.", text=excerpt(text)),
        )
    return trick_bid(int(found[1]), NO_SUIT if found[2] == "nt" else parse_suit(found[2]))


def parse_move(text: str) -> Move:
    verb, words = split_move(text)
    if verb == "pass" and not words:
        return PASS
    if verb == "bid" and words:
        return parse_bid(" ".join(words))
    if verb == "bury" and words:
        return Bury([parse_card(word) for word in words])
    if verb == "name" and len(words) == 1:
        return NAMES[parse_suit(words[0])]
    if verb == "play" and len(words) == 1:
        if words[0][:2].upper() == "X=":
            return JOKER_LEADS[parse_suit(words[0][2:])]
        return PLAYS[parse_card(words[0])]
    raise unreadable(text, "pass, bid 7H, bid misere, bury 4D 5C 6S, play JH, play X=S")
