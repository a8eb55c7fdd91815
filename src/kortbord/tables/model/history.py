"""What a table keeps in memory of its finished deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

from typing_extensions import TypedDict

from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.match.series import Series
from kortbord.tables.model.documents import FinishedDeal, Sitter, TableDocument


class SheetRow(TypedDict):
    """One deal on the score sheet, seat by seat."""

    scores: list[int]
    totals: list[int]


class DealContract(TypedDict):
    """The contract of the sheet's deal with the same number. All is null if it had none."""

    contract: str | None
    contractor: int | None
    partner: int | None


def request_mark(seat: int, request_id: str) -> str:
    """A short stand-in for a request id, by which a table knows a repeat."""
    return blake2b(f"{seat} {request_id}".encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class DealResult:
    """A finished deal without its cards."""

    outcome: Outcome
    sitters: list[Sitter]
    ended_at: float | None
    requests: str
    """One string takes a quarter of a set's memory, and is searched in microseconds."""

    @classmethod
    def of(cls, deal: FinishedDeal) -> "DealResult":
        outcome = Outcome(tuple(deal.scores), deal.maker, deal.bidder, deal.bid, deal.partner)
        return cls(outcome, deal.sitters, deal.ended_at, " ".join(deal.requests))


class PlayedMatch:
    """One of a table's matches, as far as it has come."""

    def __init__(self, rules: Rules, players: int, number: int) -> None:
        self.number = number
        self.series = Series(rules, players)
        self.sheet: list[SheetRow] = []
        self.contracts: list[DealContract] = []
        self.last: DealResult | None = None

    def add(self, result: DealResult) -> None:
        outcome = result.outcome
        self.series.add(outcome)
        self.sheet.append({"scores": list(outcome.scores), "totals": self.series.totals})
        self.contracts.append(
            {"contract": outcome.bid, "contractor": outcome.bidder, "partner": outcome.partner}
        )
        self.last = result


class TableHistory:
    """All a table's matches, the current one last. `results` is only ever added to."""

    def __init__(
        self, rules: Rules, document: TableDocument, results: Iterable[DealResult] = ()
    ) -> None:
        self.rules = rules
        self._players = len(document.seats)
        self.results: list[DealResult] = []
        self.matches: list[PlayedMatch] = []
        self.start_match()
        for result in results:
            self.add(result)
            if len(self.results) in document.match_starts:
                self.start_match()

    def add(self, result: DealResult) -> None:
        self.matches[-1].add(result)
        self.results.append(result)

    def start_match(self) -> None:
        self.matches.append(PlayedMatch(self.rules, self._players, len(self.matches)))

    def has_answered(self, mark: str) -> bool:
        return any(mark in result.requests for result in self.results)
