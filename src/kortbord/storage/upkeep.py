"""What an operator does to a database, also while servers are using it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, ColumnElement, Connection, delete, select

from kortbord.core.text import Text
from kortbord.storage.engines import (
    START_WAIT_SECONDS,
    failing_as_bad_database,
    open_engine,
    sqlite_file,
)
from kortbord.storage.errors import BadDatabase, cause_of
from kortbord.storage.schema import documents, parts

_BATCH = 200
_SHORTEST_PAUSE = 0.025


def back_up(url: URL, target: Path) -> None:
    """Copy an SQLite database as it is at one instant. `target` appears whole or not at all."""
    source = _existing_file(url)
    if source is None:
        text = Text("Only an SQLite file can be copied this way. For PostgreSQL, use pg_dump.")
        raise BadDatabase("not_sqlite", text)
    if target.exists():
        text = Text("{file} already exists. Choose another name.", file=str(target))
        raise BadDatabase("backup_exists", text)
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".kortbord-") as scratch:
            _copy(source, Path(scratch, "copy")).replace(target)
    except (sqlite3.Error, OSError) as error:
        text = Text(
            "Cannot copy {database} to {file}: {cause}",
            database=str(source),
            file=str(target),
            cause=getattr(error, "strerror", None) or cause_of(error),
        )
        raise BadDatabase("backup_failed", text) from None


def remove_old(
    url: URL,
    kind: str,
    before: float,
    *,
    dry_run: bool = False,
    track: Callable[[range], Iterable[int]] = iter,
) -> int:
    """Remove the documents of this kind last saved before a Unix time, and count them.

    The batches pass through `track`, which may show their progress.
    """
    _existing_file(url)
    is_old = (documents.c.kind == kind) & (documents.c.saved_at < before)
    engine = open_engine(url)
    try:
        with failing_as_bad_database(url), engine.connect() as connection:
            old = connection.scalars(select(documents.c.key).where(is_old).order_by("key")).all()
            if dry_run:
                return len(old)
            starts = track(range(0, len(old), _BATCH))
            return sum(_remove(connection, kind, old[at : at + _BATCH], is_old) for at in starts)
    finally:
        engine.dispose()


def _remove(
    connection: Connection, kind: str, keys: Sequence[str], is_old: ColumnElement[bool]
) -> int:
    """One short transaction, which spares any document that has been saved since it was listed."""
    started = time.monotonic()
    still_old = delete(documents).where(is_old, documents.c.key.in_(keys))
    removed = connection.scalars(still_old.returning(documents.c.key)).all()
    connection.execute(delete(parts).where(parts.c.kind == kind, parts.c.key.in_(removed)))
    connection.commit()
    # SQLite has no queue: a server that waits for the lock polls, and needs to find it free.
    time.sleep(max(_SHORTEST_PAUSE, time.monotonic() - started))
    return len(removed)


def _existing_file(url: URL) -> Path | None:
    """Like `sqlite_file`, but a mistyped path is an error instead of a new, empty database."""
    file = sqlite_file(url)
    if file and not file.is_file():
        raise BadDatabase("no_database", Text("There is no database at {file}.", file=str(file)))
    return file


def _copy(source: Path, target: Path) -> Path:
    target.touch(mode=0o600)
    with (
        closing(sqlite3.connect(source, timeout=START_WAIT_SECONDS)) as live,
        target.open("rb+") as copy,
    ):
        live.execute("VACUUM INTO ?", (str(target),))
        os.fsync(copy.fileno())
    return target
