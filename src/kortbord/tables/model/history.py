"""What a table keeps in memory of its finished deals."""

from hashlib import blake2b

from typing_extensions import TypedDict

from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.match.series import Series
from kortbord.tables.model.documents import FinishedDeal


class SheetRow(TypedDict):
    """One deal on the score sheet, seat by seat."""

    scores: list[int]
    totals: list[int]


def request_mark(seat: int, request_id: str) -> str:
    """A short stand-in for a request id, by which a table knows a repeat."""
    return blake2b(f"{seat} {request_id}".encode(), digest_size=8).hexdigest()


class TableHistory:
    """The current match so far, and the requests that all finished deals answered."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.series = Series(rules, players)
        self.sheet: list[SheetRow] = []
        # One string takes a quarter of a set's memory, and is searched in microseconds.
        self._requests = ""

    def add(self, deal: FinishedDeal) -> None:
        """Enter a finished deal in the current match."""
        self.series.add(Outcome(tuple(deal.scores), deal.maker))
        self.sheet.append({"scores": deal.scores, "totals": self.series.totals})
        self._requests += " ".join(["", *deal.requests])

    def start_match(self, players: int) -> None:
        self.series, self.sheet = Series(self.series.rules, players), []

    def has_answered(self, mark: str) -> bool:
        return mark in self._requests
