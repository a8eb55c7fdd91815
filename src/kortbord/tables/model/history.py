"""What a table keeps in memory of its finished deals."""

from hashlib import blake2b

from typing_extensions import TypedDict

from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.match.tally import Tally
from kortbord.tables.model.documents import FinishedDeal


class SheetRow(TypedDict):
    """One deal on the score sheet, seat by seat."""

    scores: list[int]
    totals: list[int]


def request_mark(seat: int, request_id: str) -> str:
    """A short stand-in for a request id, by which a table knows a repeat."""
    return blake2b(f"{seat} {request_id}".encode(), digest_size=8).hexdigest()


class TableHistory:
    """The score of the current match, and the requests that all finished deals answered."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tally: Tally | None = None
        # One string takes a quarter of a set's memory, and is searched in microseconds.
        self._requests = ""
        self.sheet: list[SheetRow] = []
        self.winners: list[int] = []

    def add(self, deal: FinishedDeal) -> None:
        """Enter a finished deal in the current match."""
        tally = self._tally = self._tally or Tally(self._rules, len(deal.scores))
        tally.add(Outcome(tuple(deal.scores), deal.maker))
        self.sheet.append({"scores": deal.scores, "totals": list(tally.totals)})
        self.winners = list(tally.winners)
        self.add_from_earlier_match(deal)

    def add_from_earlier_match(self, deal: FinishedDeal) -> None:
        self._requests += " ".join(["", *deal.requests])

    def start_match(self) -> None:
        self._tally = None
        self.sheet = []
        self.winners = []

    def has_answered(self, mark: str) -> bool:
        return mark in self._requests

    def totals(self, players: int, deals: int | None = None) -> list[int]:
        """Each seat's total now, or after so many deals."""
        after = len(self.sheet) if deals is None else deals
        return self.sheet[after - 1]["totals"] if after else [0] * players
