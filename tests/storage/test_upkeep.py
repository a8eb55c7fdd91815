import asyncio
import time

import pytest

from kortbord.storage import BadDatabase, open_store
from kortbord.storage.engines import parse_address
from kortbord.storage.upkeep import back_up, remove_old

pytestmark = pytest.mark.anyio


async def test_a_backup_taken_during_writes_shows_one_instant(settings, store, tmp_path):
    documents, copy, revision = store.documents("table"), tmp_path / "copy.db", 1
    await documents.save("a", "{}", revision=1, parts={1: "[]"})
    copying = asyncio.create_task(
        asyncio.to_thread(back_up, parse_address(settings.database), copy)
    )
    while not copying.done():
        revision += 1
        await documents.save("a", "{}", revision=revision, parts={revision: "[]"})
    await copying

    assert copy.stat().st_mode & 0o077 == 0
    async with open_store(str(copy)) as restored:
        tables = restored.documents("table")
        assert await tables.revision("a") == len(await tables.load_parts("a"))


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("kortbord.db", "kortbord.db", "already exists"),
        ("kortbord.db", "nowhere/copy.db", "No such file or directory"),
        ("typo.db", "copy.db", "There is no database at typo.db"),
        ("letter.txt", "copy.db", "file is not a database"),
        ("postgresql://db/club", "copy.db", "use pg_dump"),
    ],
)
async def test_a_failed_backup_leaves_nothing(store, tmp_path, monkeypatch, source, target, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "letter.txt").write_text("Dear Eva, " * 100)
    before = set(tmp_path.iterdir())
    with pytest.raises(BadDatabase, match=cause):
        back_up(parse_address(source), tmp_path / target)
    assert set(tmp_path.iterdir()) == before


async def test_only_old_documents_of_the_kind_are_removed(address, outsider):
    async with open_store(address) as store:
        tables, pads = store.documents("table"), store.documents("pad")
        for documents, key in [(tables, "old"), (tables, "revived"), (pads, "old")]:
            await documents.save(key, "{}", revision=1, parts={0: "[]"})
        outsider.exec_driver_sql("UPDATE documents SET saved_at = saved_at - 7200")
        outsider.commit()
        await tables.save("revived", "{}", revision=2)

        url, an_hour_ago = parse_address(address), time.time() - 3600
        assert remove_old(url, "table", an_hour_ago, dry_run=True) == 1
        assert await tables.load("old")
        assert remove_old(url, "table", an_hour_ago) == 1

        assert (await tables.load("old"), await tables.load_parts("old")) == (None, [])
        assert await tables.load_parts("revived") == await pads.load_parts("old") == ["[]"]
        assert await tables.load("revived") and await pads.load("old")


async def test_a_table_that_is_played_at_between_two_batches_stays(settings, store):
    tables = store.documents("table")
    keys = [f"{number:03}" for number in range(450)]
    await asyncio.gather(*(tables.save(key, "{}", revision=1, parts={0: "[]"}) for key in keys))
    loop, url, now = asyncio.get_running_loop(), parse_address(settings.database), time.time()

    def playing_meanwhile(batches):
        for revision, batch in enumerate(batches, 2):
            move = tables.save("449", "{}", revision=revision)
            assert asyncio.run_coroutine_threadsafe(move, loop).result()
            yield batch

    assert await asyncio.to_thread(remove_old, url, "table", now, track=playing_meanwhile) == 449
    assert (await tables.revision("449"), await tables.load_parts("449")) == (4, ["[]"])
