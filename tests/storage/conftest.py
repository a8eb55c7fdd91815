import pytest
from sqlalchemy import NullPool, create_engine

from kortbord.storage import open_store


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path) -> str:
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'kortbord.db'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
async def documents(address):
    async with open_store(address) as store:
        yield store.documents("table")


@pytest.fixture
def outsider(address):
    """Another program's connection to the same database."""
    url = address.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool).connect() as connection:
        yield connection
