"""What an operator may want counted."""

from typing import Literal, TypeAlias

Work: TypeAlias = Literal["move", "hint", "review"]


class Meter:
    """Hears of the tables' work, and by itself keeps none of it."""

    def moved(self, by: Literal["person", "bot"], delay: float) -> None:
        """A move was stored and sent, this many seconds after it came or was due."""

    def searched(self, work: Work, *, waited: float, thought: float) -> None:
        """A worker finished a job."""

    def fell_back(self) -> None:
        """An expert moved without searching, because no worker was to be had."""
