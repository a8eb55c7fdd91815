"""Bringing a stored table into memory."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kortbord.core.errors import BadRecord
from kortbord.core.rules import Rules
from kortbord.core.text import ENGLISH, Text
from kortbord.games import rules_from_dict
from kortbord.match import records
from kortbord.store import DocumentStore
from kortbord.tables.errors import Busy, Damaged, NotFound
from kortbord.tables.model.documents import FORMAT, FinishedDeal, TableDocument, parse
from kortbord.tables.model.history import DealResult, TableHistory
from kortbord.tables.model.people import presence
from kortbord.tables.model.play import dealing
from kortbord.tables.model.play.schedule import next_action
from kortbord.tables.model.table import Context, Table
from kortbord.tables.views.snapshot import Snapshot


async def load_table(
    store: DocumentStore, table_id: str, context: Context, earlier: Table | None = None
) -> tuple[int, Table]:
    """The stored revision and its table. What an `earlier` revision has is taken over from it."""
    stored = await store.load(table_id)
    if stored is None:
        raise NotFound("no_table", Text("There is no table at this link. Check it with the host."))
    revision, body = stored
    with _as_damage():
        document = parse(TableDocument, body)
    is_known = earlier is not None and _progress(earlier.document) == _progress(document)
    parts = [] if is_known else await store.load_parts(table_id)
    with _as_damage():
        document.format = FORMAT
        history = earlier.history if earlier and is_known else _history(document, parts)
        table = Table(table_id, document, history, context)
        if not store.is_shared:
            presence.forget_other_processes(table)
        dealing.resume(table, earlier)
        if earlier is None:
            _check_whole(table)
    return revision, table


def restore_table(body: str, unsaved: Table) -> Table:
    """A table as it was stored, from a copy whose later changes could not be. It reads nothing."""
    document = parse(TableDocument, body)
    results = unsaved.history.results[: document.finished_deals]
    history = TableHistory(unsaved.rules, document, results)
    table = Table(unsaved.id, document, history, unsaved.context)
    dealing.resume(table)
    return table


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except Busy:  # it is from a later release, and whole
        raise
    except Exception as error:
        text = Text("This table is damaged and cannot be opened. Ask whoever runs the server.")
        raise Damaged("damaged_table", text) from error


def _check_whole(table: Table) -> None:
    """Fail now, and not at every request, on a document whose fields do not fit together."""
    if len(table.history.results) != table.document.finished_deals:
        raise ValueError("a finished deal is missing")
    next_action(table)
    Snapshot(table).state(None, ENGLISH)


def _history(document: TableDocument, parts: list[str]) -> TableHistory:
    rules = rules_from_dict(document.rules)
    # Another process may have finished a deal since the document was read.
    deals = [parse(FinishedDeal, part) for part in parts[: document.finished_deals]]
    for index, deal in enumerate(deals):
        if deal.format == 1 and deal.record["dealt"]["kitty"]:
            start = max(start for start in document.match_starts if start <= index)
            _recover_contract(rules, deal, index - start)
    return TableHistory(rules, document, map(DealResult.of, deals))


def _recover_contract(rules: Rules, deal: FinishedDeal, number: int) -> None:
    """Format 1 has the contract only in the moves."""
    with suppress(BadRecord):
        if outcome := records.read_deal(rules, len(deal.scores), deal.record, number).outcome:
            deal.bidder, deal.bid = outcome.bidder, outcome.bid


def _progress(document: TableDocument) -> tuple[int, int, list[int]]:
    return len(document.seats), document.finished_deals, document.match_starts
