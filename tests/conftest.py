"""The app, real servers and databases, for the tests of every layer."""

import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tests.postgres import Postgres, find_binaries
from tests.servers import Server


def _fail_instead_of_skipping(report):
    if report.skipped and os.environ.get("KORTBORD_NO_SKIPS") == "1":
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr
        report.outcome = "failed"
        report.longrepr = f"KORTBORD_NO_SKIPS=1 allows no skip. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_instead_of_skipping((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_instead_of_skipping((yield))


@pytest.fixture(scope="session")
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def settings(tmp_path):
    """A scratch SQLite database, and bots that neither pause nor ponder."""
    from kortbord.web.settings import Settings

    return Settings(database=str(tmp_path / "kortbord.db"), pace=0, bot_think=0.05)


@pytest.fixture
def client(settings):
    """The running app, in this process."""
    from starlette.testclient import TestClient

    from kortbord.web.app import create_app

    with TestClient(create_app(settings)) as client:
        yield client


@pytest.fixture
async def store(settings) -> AsyncIterator:
    """The open database, for tests marked `anyio`."""
    from kortbord.storage import open_store

    async with open_store(settings.database) as store:
        yield store


@pytest.fixture(scope="session")
def server(tmp_path_factory) -> Iterator[Server]:
    """One real server that all tests share, and that none may kill."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def start_server(tmp_path_factory) -> Iterator[Callable[..., Server]]:
    """Starts servers of the test's own, with any settings."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(
            Server(tmp_path_factory.mktemp("server"), **settings)
        )


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    binaries = find_binaries()
    if binaries is None or find_spec("psycopg") is None:
        pytest.skip("needs PostgreSQL's server (initdb) and psycopg")
    with Postgres(binaries) as postgres:
        yield postgres


@pytest.fixture
def postgres_url(postgres) -> str:
    """The address of an empty PostgreSQL database."""
    return postgres.create_database()
