"""Settling a dispute about real cards. Each family's module has a `REFEREE`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text


@dataclass(frozen=True)
class Verdict:
    """A referee's `ruling`, and the `rule` behind it. `winner` is a card's place in a trick."""

    ruling: Text
    rule: Text
    is_allowed: bool = True
    lines: tuple[ScoreLine, ...] = ()
    winner: int | None = None


Referee: TypeAlias = Callable[[Any, str, str], Verdict | None]
"""From the rules, the cards and the trumps to a verdict, or None while the cards are too few."""
