"""What a family supplies so that its moves are actions and its views are numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from kortbord.core.cards import JOKER, Card
from kortbord.core.moves import Move
from kortbord.core.parts import Part
from kortbord.core.view import View

V = TypeVar("V", bound=View)
N = TypeVar("N", bound=float)

Path: TypeAlias = tuple[str, ...]
"""The actions that make one move, in order."""
AnyOrder: TypeAlias = frozenset[str]
"""The actions that make one move, in whichever order they come."""
Parts: TypeAlias = dict[str, Sequence[float]]
Seats: TypeAlias = Sequence[int]
"""Every seat, in the order in which an observation has them."""

CARDS = range(JOKER + 1)
LARGEST_NUMBER = 255


class Encoding(ABC, Generic[V]):
    """Its actions, and the sizes of its parts, depend only on the rules and the players."""

    @abstractmethod
    def actions(self, view: V) -> list[str]:
        """The name of every action that these rules could ever need."""

    @abstractmethod
    def parts(self, view: V, begun: Path, seats: Seats) -> Parts:
        """The observation. `begun` holds the actions so far of an unfinished move."""

    def path(self, move: Move, seats: Seats) -> Path | AnyOrder:
        """The actions that make a listed move. No path may be the beginning of another."""
        return (move.text,)


def encoding_for(family: str) -> Encoding[Any]:
    encoding: Encoding[Any] = Part.ENCODING.of(family)
    return encoding


def counts(cards: Iterable[Card | None], among: range = CARDS) -> list[int]:
    """How many there are of each card. None counts as no card."""
    found = [0] * len(among)
    for card in cards:
        if card is not None:
            found[card] += 1
    return found


def one_hot(value: object, among: Iterable[object]) -> list[int]:
    return [int(value == other) for other in among]


def joined(lists: Iterable[Sequence[N]]) -> list[N]:
    numbers: list[N] = []
    for part in lists:
        numbers += part
    return numbers
