import asyncio

import pytest

from kortbord.storage import open_store
from tests.servers import PATIENCE_SECONDS

pytestmark = pytest.mark.anyio


@pytest.fixture
async def notices():
    return asyncio.Queue()


@pytest.fixture
async def here(postgres_url, notices):
    async with open_store(postgres_url) as store:
        store.documents("table").on_change(notices.put_nowait)
        yield store


@pytest.fixture
def hear(here, notices):
    """Waits for the next notice about tables. The first is None, once `here` is listening."""
    return lambda: asyncio.wait_for(notices.get(), PATIENCE_SECONDS)


async def test_a_server_hears_what_others_save_and_nothing_else(postgres_url, here, hear):
    assert await hear() is None
    async with open_store(postgres_url) as there:
        await here.documents("table").save("own", "{}", revision=1)
        await there.documents("pad").save("other-kind", "{}", revision=1)
        await there.documents("table").save("lost-race", "{}", revision=2)
        await there.documents("table").save("theirs", "{}", revision=1)
    assert await hear() == "theirs"


async def test_after_a_restart_it_reports_the_gap_and_hears_again(postgres, postgres_url, hear):
    assert await hear() is None
    with postgres.stopped():
        pass
    assert await hear() is None
    async with open_store(postgres_url) as there:
        await there.documents("table").save("theirs", "{}", revision=1)
    assert await hear() == "theirs"


async def test_only_postgres_is_shared(store, here):
    assert here.documents("table").is_shared
    assert not store.documents("table").is_shared
