"""The result of a deal, in sum and line by line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kortbord.core.text import Text


@dataclass(frozen=True)
class ScoreLine:
    """One line of a count. `kind` is a stable name for programs, and `cards` holds card texts."""

    kind: str
    label: Text
    cards: tuple[str, ...]
    points: int


@dataclass(frozen=True)
class Outcome:
    """All that a match needs of a finished deal: the scores, and any contract.

    `bidder` played for `bid`, with the `partner` that it called, and is the `maker` if it made it.
    """

    scores: tuple[int, ...]
    maker: int | None = None
    bidder: int | None = None
    bid: str | None = None
    partner: int | None = None


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.points for line in lines)


def leaders(totals: Sequence[int], lowest_wins: bool = False) -> list[int]:
    """Everyone who has the best total."""
    best = min(totals) if lowest_wins else max(totals)
    return [index for index, points in enumerate(totals) if points == best]


def sole_leader_at(target: int, totals: Sequence[int]) -> list[int]:
    """The highest total as a list of one, if it has reached the target and is not shared."""
    best = leaders(totals)
    return best if len(best) == 1 and totals[best[0]] >= target else []
