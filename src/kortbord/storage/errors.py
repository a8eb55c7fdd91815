"""What goes wrong with a database, in words for players and for operators."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.store import StorageUnavailable

logger = logging.getLogger(__name__)

# SQLite's error names and PostgreSQL's SQLSTATE codes.
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "57014")
_FULL = ("SQLITE_FULL", "53100")
_OUT_OF_REACH = Text("The server cannot use its database just now. Try again in a moment.")


class BadDatabase(KortbordError):
    """The database cannot be used until the operator does something about it."""


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later lines may quote a row, and with it hidden cards."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0]


def is_locked(error: DBAPIError) -> bool:
    """Whether the call gave up waiting for someone else's lock."""
    return _driver_code(error).startswith(_LOCKED)


@contextmanager
def failing_as_unavailable() -> Iterator[None]:
    """Log a database's failure for the operator, and raise it as `StorageUnavailable`."""
    try:
        yield
    except DBAPIError as error:
        logger.warning("The database failed: %s", cause_of(error))
        raise StorageUnavailable("storage_unavailable", _explain(error)) from None


def not_answering() -> StorageUnavailable:
    return StorageUnavailable("storage_unavailable", _OUT_OF_REACH)


def _explain(error: DBAPIError) -> Text:
    if is_locked(error):
        return Text("The server's database is busy. Try again in a moment.")
    if _driver_code(error).startswith(_FULL):
        return Text("The server's database is full. Play can go on when it has room again.")
    return _OUT_OF_REACH


def _driver_code(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlite_errorname", "") or getattr(error.orig, "sqlstate", "") or ""
