"""A locked, full or restarted database refuses clearly, loses nothing, and then recovers."""

import asyncio
import sqlite3
from contextlib import suppress

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect

from kortbord.storage import StorageUnavailable, open_store

pytestmark = pytest.mark.anyio


async def test_a_locked_database_refuses_all_who_wait_and_can_still_be_read(documents, outsider):
    await documents.save("a", "1", revision=1)
    is_sqlite = outsider.dialect.name == "sqlite"
    outsider.exec_driver_sql("BEGIN EXCLUSIVE" if is_sqlite else "LOCK documents IN EXCLUSIVE MODE")

    saves = asyncio.gather(
        *(documents.save("a", "2", revision=2) for _ in range(50)), return_exceptions=True
    )
    assert await documents.load("a") == (1, "1")
    assert {str(error) for error in await saves} == {
        "The server's database is busy. Try again in a moment."
    }

    outsider.rollback()
    assert await documents.save("a", "2", revision=2)


async def test_a_write_whose_commit_fails_is_gone(store, monkeypatch):
    def fail(_dialect, _connection):
        raise sqlite3.OperationalError("disk I/O error")

    documents = store.documents("table")
    await documents.save("a", "1", revision=1)
    with monkeypatch.context() as broken:
        broken.setattr(DefaultDialect, "do_commit", fail)
        with pytest.raises(StorageUnavailable):
            await documents.save("a", "refused", revision=2)
    assert await documents.load("a") == (1, "1")
    assert await documents.save("a", "2", revision=2)


async def test_a_full_sqlite_database_keeps_no_half_of_a_write(store, caplog):
    documents, pages = store.documents("table"), 20

    def limit_size(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    event.listen(Engine, "begin", limit_size)
    try:
        await documents.save("a", "1", revision=1)
        with pytest.raises(StorageUnavailable, match="database is full"):
            await documents.save("a", "2", revision=2, parts={0: "hidden cards " * 20_000})
        assert await documents.load("a") == (1, "1")

        pages = 1000
        assert await documents.save("a", "2", revision=2, parts={0: "hidden cards " * 20_000})
    finally:
        event.remove(Engine, "begin", limit_size)
    assert "database or disk is full" in caplog.text
    assert "hidden cards" not in caplog.text


@pytest.mark.parametrize("address", ["postgresql"], indirect=True)
async def test_a_full_postgres_database_keeps_no_half_of_a_write(documents, outsider):
    outsider.exec_driver_sql(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
        "CREATE TRIGGER no_room BEFORE INSERT ON parts EXECUTE FUNCTION fail(); COMMIT"
    )
    with pytest.raises(StorageUnavailable, match="database is full"):
        await documents.save("a", "1", revision=1, parts={0: "[]"})
    assert await documents.load("a") is None

    outsider.exec_driver_sql("DROP TRIGGER no_room ON parts; COMMIT")
    assert await documents.save("a", "1", revision=1, parts={0: "[]"})


async def test_a_restarted_postgres_is_used_again(postgres, postgres_url):
    async with open_store(postgres_url) as store:
        documents = store.documents("table")
        await documents.save("a", "1", revision=1)
        with postgres.stopped():
            for call in (documents.load("a"), documents.save("a", "2", revision=2)):
                with pytest.raises(StorageUnavailable, match="cannot use its database"):
                    await call
        assert await documents.load("a") == (1, "1")
        assert await documents.save("a", "2", revision=2)


async def test_a_paused_postgres_is_given_up_on_and_then_used_again(postgres, postgres_url):
    async with open_store(postgres_url) as store:
        documents = store.documents("table")
        await documents.save("a", "1", revision=1)
        with postgres.paused():
            calls = [documents.save("b", "1", revision=1), *map(documents.load, "a" * 20)]
            answers = await asyncio.gather(*calls, return_exceptions=True)
            assert {type(answer) for answer in answers} == {StorageUnavailable}
        for _ in range(600):
            with suppress(StorageUnavailable):
                assert await documents.save("a", "2", revision=2)
                break
            await asyncio.sleep(0.1)
        assert await documents.load("a") == (2, "2")
