"""Deal after deal, until the match is won."""

from collections.abc import Mapping
from typing import Any, Self

from kortbord.core.errors import BadRecord, IllegalMove
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.match import records
from kortbord.match.proof import Proof
from kortbord.match.series import Series


class Match:
    """A whole match. When a deal ends, the next one starts by itself.

    `deals` holds every deal so far, the current one last.
    """

    def __init__(self, rules: Rules, players: int, seed: int | str | None = None) -> None:
        self.rules = rules
        self.players = players
        self.deals: list[Deal] = []
        self._seed = seed
        self._series = Series(rules, players)
        self._names: list[str] = []
        self._proofs: dict[int, Proof | None] = {}
        self._deal_next()

    @property
    def totals(self) -> list[int]:
        return list(self._series.totals)

    @property
    def winners(self) -> list[int]:
        """The winning seats, and none until the end."""
        return list(self._series.winners)

    @property
    def is_over(self) -> bool:
        return self._series.is_over

    @property
    def to_act(self) -> list[int]:
        return self.deals[-1].to_act

    def legal_moves(self, seat: int | None) -> list[Move]:
        return self.deals[-1].legal_moves(seat)

    def view(self, seat: int | None = None) -> View:
        return self.deals[-1].view(seat)

    def play(self, seat: int, move: object) -> None:
        """Make a move, given as a `Move` or as its text. A refused move changes nothing."""
        if self.is_over:
            raise IllegalMove("match_over", Text("The match is over."))
        deal = self.deals[-1]
        deal.play(seat, move)
        if deal.outcome is not None:
            self._series.add(deal.outcome)
            self._deal_next()

    def _next_seed(self) -> str | None:
        return None if self._seed is None else f"{self._seed}.{len(self.deals)}"

    def _deal_next(self) -> None:
        if not self.is_over:
            self.deals.append(self._series.deal(self._next_seed(), self._series.deals))

    def record(self) -> dict[str, Any]:
        """The match as plain JSON. It names every card, those of an unfinished deal too."""
        deals = [records.deal_record(deal, self._proofs.get(deal.number)) for deal in self.deals]
        return records.match_record(self.rules, self.players, deals, self._names)

    @classmethod
    def from_record(
        cls, record: Mapping[str, Any] | str | bytes, seed: int | str | None = None
    ) -> Self:
        """Replay a record or its JSON text, checking every move. `seed` is for deals to come."""
        content = records.load(record) if isinstance(record, str | bytes) else record
        rules, players, deals = records.read_header(content)
        match = cls(rules, players, seed)
        match._names = records.read_names(content)
        match.deals.clear()
        for written in deals:
            match._restore(written)
        if not match.deals or match.deals[-1].is_over:
            match._deal_next()
        return match

    def _restore(self, written: Any) -> None:
        number = len(self.deals)
        if self.is_over:
            text = Text("Deal {deal} comes after the match was won.", deal=number + 1)
            raise BadRecord("deal_after_end", text)
        if self._series.deals < number:
            text = Text("Deal {deal} is unfinished, but another follows it.", deal=number)
            raise BadRecord("unfinished_deal", text)
        seed = self._next_seed()
        deal = records.read_deal(self.rules, self.players, written, number, self.totals, seed)
        self.deals.append(deal)
        self._proofs[number] = records.read_proof(written)
        if deal.outcome is not None:
            self._series.add(deal.outcome)
