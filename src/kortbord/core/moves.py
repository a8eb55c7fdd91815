"""What all moves share: their text, and how its words are read."""

from typing import Final

from kortbord.core.cards import CARD_TEXTS
from kortbord.core.errors import BadNotation
from kortbord.core.text import Text, excerpt

LONGEST_TEXT: Final = 200


class Move:
    """An immutable move. It equals any move with the same text, and that text itself."""

    def __init__(self, family: str, text: str, is_call: bool = False) -> None:
        self.family: Final = family
        self.text: Final = text
        self.is_call: Final = is_call

    @property
    def verb(self) -> str:
        """The move's first word."""
        return self.text.partition(" ")[0]

    @property
    def cards(self) -> list[str]:
        """The texts of the cards that it names. A joker is "X", whatever it is declared to be."""
        words = [word.partition("=")[0] for word in self.text.split()[1:]]
        return [] if self.verb == "bid" else [word for word in words if word in CARD_TEXTS]

    def public(self) -> "Move":
        """The move as it reads to a seat that may not know its cards."""
        return self

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return self.text == (other.text if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self.text)


def split_move(text: str) -> tuple[str, list[str]]:
    """A move text's verb, in lower case, and the words after it."""
    words = text.split() if len(text) <= LONGEST_TEXT else []
    return (words[0].lower(), words[1:]) if words else ("", [])


def parse_number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise BadNotation(
            "bad_number", Text("“{word}” should be a whole number.", word=excerpt(word))
        )
    return int(word)


def unreadable(text: str, examples: str) -> BadNotation:
    return BadNotation(
        "bad_move",
        Text(
            "“{text}” is not a move in this game. Moves look like this: {examples}.",
            text=excerpt(text),
            examples=examples,
        ),
    )
