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
    if earlier and _progress(earlier.document) == _progress(document):
        history = earlier.history
    else:
        history = _history(document, await store.load_parts(table_id))
    table = Table(table_id, document, history, context)
    dealing.resume(table, earlier)
    return revision, table


def _history(document: TableDocument, parts: list[str]) -> TableHistory:
    history = TableHistory(rules_from_dict(document.rules), len(document.seats))
    # Another process may have finished a deal since the document was read.
    for count, part in enumerate(parts[: document.finished_deals], start=1):
        history.add(parse(FinishedDeal, part))
        if count in document.match_starts:
            history.start_match(len(document.seats))
    return history


def _progress(document: TableDocument) -> tuple[int, int, list[int]]:
    return len(document.seats), document.finished_deals, document.match_starts
