"""What a family supplies so that its moves are actions and its views are numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeAlias, TypeVar

from kortbord.core.cards import JOKER, Card
from kortbord.core.moves import Move
from kortbord.core.parts import Part
from kortbord.core.view import View

V = TypeVar("V", bound=View)

Path: TypeAlias = tuple[str, ...]
"""The actions that make one move, in order."""
Parts: TypeAlias = dict[str, list[int]]

CARDS = range(JOKER + 1)
LARGEST_NUMBER = 255


class Encoding(ABC, Generic[V]):
    """Its actions, and the sizes of its parts, depend only on the rules and the players."""

    @abstractmethod
    def actions(self, view: V) -> list[str]:
        """The name of every action that these rules could ever need."""

    @abstractmethod
    def parts(self, view: V, begun: Path) -> Parts:
        """The observation. `begun` holds the actions so far of an unfinished move."""

    def paths(self, move: Move) -> Iterable[Path]:
        """The ways to make a listed move. No path may be the beginning of another."""
        return [(move.text,)]


def encoding_for(family: str) -> Encoding[Any]:
    encoding: Encoding[Any] = Part.ENCODING.of(family)
    return encoding


def counts(cards: Iterable[Card | None]) -> list[int]:
    """How many there are of each of the 53 cards. None counts as no card."""
    found = [0] * len(CARDS)
    for card in cards:
        if card is not None:
            found[card] += 1
    return found


def one_hot(value: object, among: Iterable[object]) -> list[int]:
    return [int(value == other) for other in among]


def joined(lists: Iterable[list[int]]) -> list[int]:
    numbers: list[int] = []
    for part in lists:
        numbers += part
    return numbers
