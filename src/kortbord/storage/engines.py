"""From the address an operator types to a configured SQLAlchemy engine."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from kortbord.core.text import Text
from kortbord.storage import migrations
from kortbord.storage.errors import BadDatabase, cause_of, is_locked

LOCK_WAIT_SECONDS = 2
START_WAIT_SECONDS = 10

# A server that has vanished must turn into an error within seconds, not hang a table.
_POSTGRES_DEFAULTS = {
    "application_name": "kortbord",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s -c idle_in_transaction_session_timeout=10s",
}


def parse_address(address: str) -> URL:
    """Read `sqlite:///…`, `postgresql://…` or the plain path of an SQLite file."""
    if "://" not in address:
        return URL.create("sqlite", database=str(Path(address).expanduser()))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() == "sqlite" and not (url.host or url.username or url.port):
        return url.set(drivername="sqlite")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql")
    raise BadDatabase(
        "bad_database_address",
        Text("The database must be a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME."),
    )


def sqlite_file(url: URL) -> Path | None:
    """The database's file, or None for PostgreSQL and for SQLite in memory."""
    if url.drivername != "sqlite" or not url.database or url.database == ":memory:":
        return None
    return Path(url.database)


def describe(url: URL) -> str:
    """The address as it may be printed: without a password."""
    return str(sqlite_file(url) or url.set(query={}))


def open_engine(url: URL) -> Engine:
    """Connect, create or migrate. Raises `BadDatabase` with the cause if that is impossible."""
    with failing_as_bad_database(url):
        engine = _sqlite_engine(url) if url.drivername == "sqlite" else _postgres_engine(url)
        try:
            _prepare(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def failing_as_bad_database(url: URL) -> Iterator[None]:
    """Raise a failure of the database or its file as one line for the operator."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        text = Text(
            "Cannot use the database {database}: {cause}",
            database=describe(url),
            cause=cause_of(error),
        )
        raise BadDatabase("bad_database", text) from None


def _prepare(engine: Engine) -> None:
    """Migrate, waiting out the locks of other processes that are starting too."""
    deadline = time.monotonic() + START_WAIT_SECONDS
    while True:
        try:
            migrations.upgrade(engine)
            # Only now: the switch writes to the file, and a refused one must stay untouched.
            if engine.dialect.name == "sqlite":
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError as error:
            if not is_locked(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _sqlite_engine(url: URL) -> Engine:
    file = sqlite_file(url)
    if file and not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # it will hold every hidden card
    engine = create_engine(
        url,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False},
        poolclass=None if file else StaticPool,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def survive_power_cuts(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync leaves it in the drive

    return engine


def _postgres_engine(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise BadDatabase(
            "no_postgres_driver",
            Text("PostgreSQL needs Kortbord's extra “postgres”: pip install '.[postgres]'"),
        )
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    return create_engine(url, pool_pre_ping=True, hide_parameters=True)
