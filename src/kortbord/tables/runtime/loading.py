"""Bringing a stored table into memory."""

from kortbord.core.text import Text
from kortbord.games import rules_from_dict
from kortbord.store import DocumentStore
from kortbord.tables.errors import NotFound
from kortbord.tables.model import dealing, presence
from kortbord.tables.model.documents import FinishedDeal, TableDocument, parse
from kortbord.tables.model.history import TableHistory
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
    if not store.is_shared:
        presence.forget_other_processes(document, context.process)
    rules = earlier.rules if earlier else rules_from_dict(document.rules)
    if earlier and _finished(earlier.document) == _finished(document):
        history = earlier.history
    else:
        history = TableHistory(rules)
        # Another process may have finished a deal since the document was read.
        parts = (await store.load_parts(table_id))[: document.finished_deals]
        for index, part in enumerate(parts):
            is_in_this_match = index >= document.match_starts[-1]
            add = history.add if is_in_this_match else history.add_from_earlier_match
            add(parse(FinishedDeal, part))
    table = Table(table_id, document, rules, history, context)
    dealing.resume(table, earlier)
    return revision, table


def _finished(document: TableDocument) -> tuple[int, list[int]]:
    return document.finished_deals, document.match_starts
