import asyncio

import pytest
from sqlalchemy import Engine, event

from kortbord.storage import open_store

pytestmark = pytest.mark.anyio


async def test_a_revision_is_stored_only_on_top_of_the_one_before(documents):
    assert not await documents.save("a", '"too soon"', revision=2)
    assert await documents.load("a") is None
    assert await documents.revision("a") is None

    assert await documents.save("a", '"first"', revision=1)
    assert not await documents.save("a", '"first again"', revision=1)
    assert not await documents.save("a", '"third"', revision=3)
    assert await documents.save("a", '"second"', revision=2)
    assert not await documents.save("a", '"second again"', revision=2)
    assert await documents.load("a") == (2, '"second"')
    assert await documents.revision("a") == 2


async def test_documents_outlive_the_server_and_kinds_are_apart(address):
    body = '{"name": "Åsa ♥ 🂡 \'); DROP TABLE documents; --"}'
    async with open_store(address) as store:
        await store.documents("table").save("a", body, revision=1, parts={0: "[]"}, wake_at=1)
    async with open_store(address) as store:
        assert await store.documents("table").load("a") == (1, body)
        pads = store.documents("pad")
        assert (await pads.load("a"), await pads.load_parts("a"), await pads.due(2)) == (
            None,
            [],
            [],
        )


async def test_parts_are_written_with_their_document_or_not_at_all(documents):
    await documents.save("a", "1", revision=1, parts={10: "ten", 2: "two"})
    await documents.save("a", "1", revision=1, parts={2: "lost", 3: "lost"})
    await documents.save("a", "2", revision=2, parts={10: "ten anew"})
    assert await documents.load_parts("a") == ["two", "ten anew"]


@pytest.mark.parametrize("loser", [None, ("a", 2), ("c", 3), ("unknown", 2), ("c", 1)])
async def test_saves_that_share_a_commit_each_get_their_own_outcome(documents, loser):
    for key in "abc":
        await documents.save(key, "old", revision=1)
    saves = [
        documents.save("a", "new a", revision=2, wake_at=5.5),
        documents.save("b", "new b", revision=2, parts={0: "part"}),
    ]
    if loser:
        saves.append(documents.save(loser[0], "lost", revision=loser[1], parts={0: "lost"}))

    assert await asyncio.gather(*saves) == [True, True, False][: len(saves)]
    stored = [await documents.load(key) for key in ("a", "b", "c", "unknown")]
    assert stored == [(2, "new a"), (2, "new b"), (1, "old"), None]
    assert [await documents.load_parts(key) for key in "abc"] == [[], ["part"], []]
    assert await documents.due(5.5) == ["a"]


async def test_sqlite_stores_many_saves_with_few_statements(store):
    documents, verbs = store.documents("table"), []

    def note(_connection, _cursor, statement, *_):
        verbs.append(statement.split()[0])

    await asyncio.gather(*(documents.save(str(key), "1", revision=1) for key in range(100)))
    saves = [documents.save(str(key), "2", revision=2) for key in range(100)]
    event.listen(Engine, "before_cursor_execute", note)
    try:
        assert all(await asyncio.gather(*saves, documents.save("new", "1", revision=1)))
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert verbs == ["UPDATE"] * 4 + ["INSERT"]
    assert {await documents.load(str(key)) for key in range(100)} == {(2, "2")}


async def test_due_lists_what_is_overdue_until_it_is_saved_again(documents):
    for key, wake_at in {"later": 30.5, "never": None, "late": 20.25, "latest": 10.0}.items():
        await documents.save(key, "{}", revision=1, wake_at=wake_at)
    assert await documents.due(20.25) == ["latest", "late"]
    await documents.save("latest", "{}", revision=2)
    assert await documents.due(99) == ["late", "later"]


async def test_a_mangled_key_finds_nothing(documents):
    for key in ("", "a\0b", "\ud800", "å", "x" * 65, "a b"):
        assert await documents.load(key) is None
        assert await documents.load_parts(key) == []


async def test_one_unstorable_write_does_not_fail_the_others(documents):
    bodies = ["{}", "\0", "\ud800", "[]"]
    saves = [documents.save(f"k{n}", body, revision=1) for n, body in enumerate(bodies)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert outcomes[0] is outcomes[3] is True
    assert all(isinstance(outcome, ValueError) for outcome in outcomes[1:3])


async def test_a_save_goes_through_when_its_caller_gives_up(documents):
    abandoned = asyncio.create_task(documents.save("a", "1", revision=1))
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await documents.save("a", "2", revision=2)


async def test_racing_servers_lose_no_update(address, documents):
    async def count_up(documents, key):
        for _ in range(1000):
            revision, body = await documents.load(key)
            if await documents.save(key, str(int(body) + 1), revision=revision + 1):
                return

    for key in "abc":
        await documents.save(key, "0", revision=1)
    async with open_store(address) as other_server:
        await asyncio.gather(
            *(count_up(documents, key) for key in "abc" * 5),
            *(count_up(other_server.documents("table"), key) for key in "cba" * 5),
        )
    assert [await documents.load(key) for key in "abc"] == [(11, "10")] * 3


async def test_a_database_in_memory_works_too():
    async with open_store("sqlite://") as store:
        documents = store.documents("table")
        assert await documents.save("a", "{}", revision=1)
        assert await documents.load("a") == (1, "{}")
