"""How a match stands, in the one form that tables and score pads tell a club."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SideReport:
    """Those who score together. `names` are the people's; a side of bots has only `bots`."""

    names: tuple[str, ...]
    total: int
    has_won: bool
    best_deal: int | None
    bots: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MatchReport:
    """The match with this `number` at the table or pad `id`. A higher `version` replaces a lower.

    A match is `abandoned` when nobody can finish it. `ended_at` is a Unix time, if it is known.
    """

    kind: Literal["table", "pad"]
    id: str
    number: int = 0
    version: int
    status: Literal["playing", "over", "abandoned"]
    preset: str
    title: str
    deals: int
    sides: tuple[SideReport, ...]
    ended_at: float | None = None
