"""A table's finished deals: their records, and stepping through them face up."""

from collections.abc import Iterator
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any

from kortbord.core.cards import texts_of
from kortbord.core.errors import BadRecord
from kortbord.core.events import Event
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games.deal import Deal
from kortbord.match import records
from kortbord.store import DocumentStore
from kortbord.tables.errors import NotFound
from kortbord.tables.model.documents import FinishedDeal, parse
from kortbord.tables.model.table import Table
from kortbord.tables.views.matches import sitters_in
from kortbord.tables.views.state import DealReplay, ProofState, Step
from kortbord.tables.views.summaries import show_count


@dataclass(frozen=True)
class ArchivedDeal:
    """A finished deal, with the totals that stood before it."""

    rules: Rules
    number: int
    totals: list[int]
    finished: FinishedDeal

    def replay(self) -> Deal:
        """The deal, checked move by move and against its shuffle. Raises `BadRecord`."""
        players = len(self.totals)
        return records.read_deal(
            self.rules, players, self.finished.record, self.number, self.totals
        )

    def show(self, words: NullTranslations) -> DealReplay:
        try:
            deal = self.replay()
        except BadRecord:
            deal = None
        return {
            "number": self.number,
            "scores": self.finished.scores,
            "lines": None if deal is None else show_count(deal, words),
            "proof": _proof(self.finished.record, is_verified=deal is not None),
            "steps": [] if deal is None else list(_steps(deal)),
        }


@dataclass(frozen=True)
class MatchArchive:
    """Where one match's finished deals are stored. They are read without holding the table up."""

    table_id: str
    rules: Rules
    names: list[str]
    match: int
    parts: slice

    async def deal(self, store: DocumentStore, number: int) -> ArchivedDeal:
        deals = await self._read(store)
        if not 0 <= number < len(deals):
            raise NotFound("no_deal", Text("That deal has not been played to its end."))
        seats = range(len(self.names))
        totals = [sum(deal.scores[seat] for deal in deals[:number]) for seat in seats]
        return ArchivedDeal(self.rules, number, totals, deals[number])

    async def record(self, store: DocumentStore) -> dict[str, Any]:
        deals = [deal.record for deal in await self._read(store)]
        if not deals:
            raise NotFound("no_deal", Text("No deal has been played to its end yet."))
        return records.match_record(self.rules, len(self.names), deals, self.names)

    async def _read(self, store: DocumentStore) -> list[FinishedDeal]:
        parts = await store.load_parts(self.table_id)
        return [parse(FinishedDeal, part) for part in parts[self.parts]]


def archive_of(table: Table, match: int | None) -> MatchArchive:
    """The archive of an earlier match at this table, or with None of the current one."""
    starts = table.document.match_starts
    match = len(starts) - 1 if match is None else match
    if not 0 <= match < len(starts):
        raise NotFound("no_match", Text("This table has not had that match."))
    ends = [*starts[1:], table.document.finished_deals]
    names = [sitter.name for sitter in sitters_in(table, table.history.matches[match])]
    return MatchArchive(table.id, table.rules, names, match, slice(starts[match], ends[match]))


def _proof(record: dict[str, Any], *, is_verified: bool) -> ProofState:
    shuffle, dealt = record["shuffle"], record["dealt"]
    places = [*dealt["hands"], dealt["pile"], dealt["stock"], dealt["kitty"]]
    return {
        "commitment": shuffle["commitment"],
        "secret": shuffle["secret"],
        "contributions": shuffle["contributions"],
        "cards": " ".join(places).split(),
        "verified": is_verified,
    }


def _steps(deal: Deal) -> Iterator[Step]:
    position = deal.rewound(0)
    yield _step(position, None)
    for event in deal.events:
        position.play(event.seat, event.move)
        yield _step(position, event)


def _step(position: Deal, event: Event | None) -> Step:
    view = position.view(None).to_dict()
    view["log"] = []  # the steps are the log, and a copy in each would grow with its square
    return {
        "seat": event and event.seat,
        "move": event and event.move.text,
        "cards": texts_of(event.cards) if event else [],
        "view": view,
        "face_up": position.face_up(),
    }
