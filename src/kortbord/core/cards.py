"""Cards as small integers, and their two-letter texts.

A card is `rank * 4 + suit`, so a set of cards fits in one machine word. The joker has a rank of
its own and no suit. Two copies of a card are the same value. After the joker come the ten cards
that only six-handed Five Hundred uses, numbered so that `suit_of` holds for them too.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text, excerpt

Card: TypeAlias = int
Rank: TypeAlias = int
Suit: TypeAlias = int

RANK_LETTERS: Final = "A23456789TJQK"
ACE: Final = 0
TWO: Final = 1
FOUR: Final = 3
FIVE: Final = 4
SEVEN: Final = 6
EIGHT: Final = 7
NINE: Final = 8
TEN: Final = 9
JACK: Final = 10
QUEEN: Final = 11
KING: Final = 12
ELEVEN: Final = 14
TWELVE: Final = 15
THIRTEEN: Final = 16

SUIT_LETTERS: Final = "SHDC"
SPADES: Final = 0
HEARTS: Final = 1
DIAMONDS: Final = 2
CLUBS: Final = 3

JOKER: Final = 52
NO_CARD: Final = -1

STANDARD_TEXTS: Final = [rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS] + ["X"]
_SIX_HANDED_TEXTS: Final = ["11H", "11D", "11C", "11S", "12H", "12D", "12C", "12S", "13H", "13D"]
CARD_TEXTS: Final = STANDARD_TEXTS + _SIX_HANDED_TEXTS
_CARDS: Final = {text: card for card, text in enumerate(CARD_TEXTS)}
# Phones add a variation selector to a suit symbol.
_SYMBOLS: Final = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def card_of(rank: Rank, suit: Suit) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> Rank:
    return card >> 2 if card <= JOKER else (card + 3) >> 2


def suit_of(card: Card) -> Suit:
    """The suit printed on a card that is not the joker."""
    return card & 3


def is_red(card: Card) -> bool:
    return suit_of(card) == HEARTS or suit_of(card) == DIAMONDS


def same_colour(suit: Suit) -> Suit:
    """The other suit of this colour."""
    return 3 - suit


def full_packs(packs: int, jokers_per_pack: int) -> list[Card]:
    """Unshuffled packs, each running AS AH AD AC 2S … KC and then its jokers."""
    return (list(range(JOKER)) + [JOKER] * jokers_per_pack) * packs


def texts_of(cards: Iterable[Card]) -> list[str]:
    return [CARD_TEXTS[card] for card in cards]


def spell(cards: Iterable[Card]) -> str:
    """Cards as one string, such as "4D 5D X"."""
    return " ".join(texts_of(cards))


def standard_spelling(word: str) -> str:
    """A typed card, rank or suit in capitals, with T for 10 and letters for suit symbols."""
    return word.upper().translate(_SYMBOLS).replace("10", "T")


def parse_card(word: str, six_handed: bool = False) -> Card:
    """The card that a word names. Only a six-handed pack has elevens, twelves and thirteens."""
    card = _CARDS.get(standard_spelling(word))
    if card is None or (card > JOKER and not six_handed):
        raise BadNotation(
            "bad_card",
            Text("“{word}” is not a card. Write cards like 7H, TS, KD or X.", word=excerpt(word)),
        )
    return card


def parse_cards(text: str, six_handed: bool = False) -> list[Card]:
    return [parse_card(word, six_handed) for word in text.split()]


def parse_suit(word: str) -> Suit:
    letter = standard_spelling(word)
    if len(letter) != 1 or letter not in SUIT_LETTERS:
        raise BadNotation(
            "bad_suit", Text("“{word}” is not a suit. Write S, H, D or C.", word=excerpt(word))
        )
    return SUIT_LETTERS.index(letter)


def find_rank(word: str) -> Rank | None:
    """The rank that a word such as "K" or "10" names, if it names just a rank."""
    letter = standard_spelling(word)
    return RANK_LETTERS.index(letter) if len(letter) == 1 and letter in RANK_LETTERS else None
