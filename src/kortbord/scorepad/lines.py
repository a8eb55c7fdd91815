"""What is written for one deal, and the line on the pad that comes of it."""

import operator
from collections.abc import Iterable, Mapping, Set
from dataclasses import astuple, dataclass, replace
from typing import Any, Literal

from kortbord.core.cards import standard_spelling
from kortbord.core.errors import BadNotation
from kortbord.core.text import Text, excerpt

ALL_PASS = "pass"
LONGEST_CARDS = 400
MAX_SCORE = 99_999
"""The limit for scores that come from a sheet or a browser."""


@dataclass(frozen=True)
class WrittenContract:
    """A deal of Five Hundred. When all passed, `bid` is `ALL_PASS` and there is no `side`.

    Tricks that score nothing may be unknown. With five players, the bidder may have a `partner`.
    """

    side: int | None
    bid: str
    tricks: tuple[int | None, ...]
    partner: int | None = None


@dataclass(frozen=True)
class PadLine:
    """One deal's score for each side, or None for one that did not play it.

    `maker` is the side that made its contract, if any.
    """

    scores: tuple[int | None, ...]
    maker: int | None = None
    contract: WrittenContract | None = None

    def widened(self, sides: int) -> "PadLine":
        """The line on a pad that has since gained sides, or lost some that it did not have."""
        return replace(self, scores=(*self.scores, *[None] * sides)[:sides])


@dataclass(frozen=True)
class Attendance:
    """Between two deals, a side joins on a starting `total`, or leaves."""

    kind: Literal["join", "leave"]
    side: int
    total: int = 0


@dataclass(frozen=True)
class SideEntry:
    """One side's deal: its score, or its table and hand as points or as cards, or its layout."""

    score: int | None = None
    table: int | str | None = None
    hand: int | str | None = None
    layout: str | None = None
    fines: int = 0
    is_absent: bool = False

    def __post_init__(self) -> None:
        if any(len(str(part)) > LONGEST_CARDS for part in (self.table, self.hand, self.layout)):
            raise BadNotation("too_many_cards", Text("That is more cards than a deal can have."))


ABSENT = SideEntry(is_absent=True)


@dataclass(frozen=True)
class Entry:
    """A deal as someone wrote it: side by side, or as a contract.

    `ender` went out, knocked, or made its bid.
    """

    sides: tuple[SideEntry, ...] = ()
    ender: int | None = None
    contract: WrittenContract | None = None

    @staticmethod
    def of(line: PadLine) -> "Entry":
        """The plainest entry that gives this line."""
        if line.contract:
            return Entry(contract=line.contract)
        sides = (SideEntry(score, is_absent=score is None) for score in line.scores)
        return Entry(tuple(sides), line.maker)

    def in_standard_spelling(self) -> "Entry":
        """The same entry with its cards as the engine writes them."""
        sides = [SideEntry(*map(_respelled, astuple(side))) for side in self.sides]
        return Entry(tuple(sides), self.ender)


def _respelled(value: Any) -> Any:
    return standard_spelling(value) if isinstance(value, str) else value


def as_list(values: object) -> list[Any]:
    """The items of anything that holds some in order; otherwise, and for a string, none."""
    if isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set):
        return list(values)
    return []


def one_each(values: object, sides: int) -> list[Any]:
    """The values, if there is one for each side."""
    numbers = as_list(values)
    if len(numbers) != sides:
        raise BadNotation(
            "wrong_number_of_sides",
            Text("This pad needs {sides} numbers for a deal, one for each side.", sides=sides),
        )
    return numbers


def whole_number(value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise BadNotation(
            "not_a_number", Text("“{text}” cannot be read as a whole number.", text=excerpt(value))
        )
    return operator.index(value)


def side_number(value: object, sides: int) -> int:
    if value is None or not 0 <= (side := whole_number(value)) < sides:
        raise BadNotation("unknown_side", Text("This pad has no side {side}.", side=excerpt(value)))
    return side
