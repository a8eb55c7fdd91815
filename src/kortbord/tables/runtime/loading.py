"""Bringing a stored table into memory."""

from contextlib import suppress

from kortbord.core.errors import BadRecord
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import rules_from_dict
from kortbord.match import records
from kortbord.store import DocumentStore
from kortbord.tables.errors import NotFound
from kortbord.tables.model import dealing, presence
from kortbord.tables.model.documents import FORMAT, FinishedDeal, TableDocument, parse
from kortbord.tables.model.history import DealResult, TableHistory
from kortbord.tables.model.table import Context, Table


async def load_table(
    store: DocumentStore, table_id: str, context: Context, earlier: Table | None = None
) -> tuple[int, Table]:
    """The stored revision and its table. What an `earlier` revision has is taken over from it."""
    stored = await store.load(table_id)
    if stored is None:
        raise NotFound("no_table", Text("There is no table at this link. Check it with the host."))
    revision, body = stored
    document = parse(TableDocument, body)
    document.format = FORMAT
    if earlier and _progress(earlier.document) == _progress(document):
        history = earlier.history
    else:
        history = _history(document, await store.load_parts(table_id))
    table = Table(table_id, document, history, context)
    if not store.is_shared:
        presence.forget_other_processes(table)
    dealing.resume(table, earlier)
    return revision, table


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
