"""Bringing a stored table into memory."""

from kortbord.core.text import Text
from kortbord.games import rules_from_dict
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
    # Another process may have finished a deal since the document was read.
    deals = (parse(FinishedDeal, part) for part in parts[: document.finished_deals])
    return TableHistory(rules_from_dict(document.rules), document, map(DealResult.of, deals))


def _progress(document: TableDocument) -> tuple[int, int, list[int]]:
    return len(document.seats), document.finished_deals, document.match_starts
