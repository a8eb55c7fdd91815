"""Restarts, failing writes, several processes and memory."""

import asyncio

import pytest

from kortbord.tables.errors import NotFound
from kortbord.tables.runtime.live import IDLE_AFTER
from kortbord.tables.runtime.service import OVERDUE_AFTER
from tests.tables.rig import Player, let_tasks_run, play_until

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


@pytest.mark.parametrize("preset", ["danish-500", "five-hundred", "cambio"])
async def test_every_revision_reloads_as_it_was(process, start_process, memory, clock, preset):
    players = await process.seat(preset, ["human"] * 3)
    for version in range(1, 60, 4):
        state = await play_until(
            players, clock, lambda state, n=version: state["version"] >= n or state["is_over"]
        )
        other = await start_process()
        assert await players[0].through(other).state() == state
        await other.stop()


async def test_nothing_is_shown_before_it_is_stored(process, memory):
    host, _ = await process.seat("femhundra", TWO)
    before, told = await host.state(), len(process.published)
    memory.failures = ["before"]
    moved, seen = await asyncio.gather(
        host.play("draw", before["version"], "1"), read_soon(host), return_exceptions=True
    )
    assert isinstance(moved, OSError)
    assert (seen, len(process.published)) == (before, told)
    assert (await host.play("draw", before["version"], "1"))["version"] == before["version"] + 1


async def read_soon(player):
    await asyncio.sleep(0)
    return await player.state()


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_crash_between_commit_and_send_loses_and_doubles_nothing(
    process, start_process, memory, restarts
):
    host, _ = await process.seat("femhundra", TWO)
    version = (await host.state())["version"]
    memory.failures = ["after"]
    with pytest.raises(OSError):
        await host.play("draw", version, "1")
    if restarts:
        await process.stop()
        host = host.through(await start_process())
    resent = await host.play("draw", version, "1")
    assert (resent["version"], len(resent["view"]["hand"])) == (version + 1, 8)
    assert host.process.published[-1]["version"] == version + 1


async def test_a_caller_who_leaves_does_not_stop_the_others_hearing(process):
    host, _ = await process.seat("femhundra", TWO)
    version = (await host.state())["version"]
    request = asyncio.create_task(host.play("draw", version))
    await asyncio.sleep(0)
    request.cancel()
    await let_tasks_run()
    assert process.published[-1]["version"] == version + 1


async def test_a_bot_whose_move_could_not_be_stored_tries_again(process, memory, clock):
    (host,) = await process.seat("femhundra", ["casual", "human"])
    memory.failures = ["before", "before"]
    await clock.advance(15)
    assert (memory.failures, (await host.state())["waiting_for"]) == ([], [1])


async def test_bots_go_on_after_a_restart_with_nobody_asking(process, start_process, clock):
    await process.seat("femhundra", ["casual", "human"])
    await process.stop()
    restarted = await start_process()
    await clock.advance(15)
    assert restarted.published[-1]["waiting_for"] == [1]


async def test_two_processes_share_a_match_without_sticky_sessions(start_process, memory, clock):
    memory.is_shared = True
    one, other = await start_process(), await start_process()
    host = await one.lay("golf-6", [*TWO, "casual"], options={"holes": 2})
    guest = await host.through(other).invite("Guest")
    players = [host, guest, host.through(other), guest.through(one)]
    over = await play_until(players, clock, lambda state: state["is_over"])
    assert await host.through(other).state() == over


async def test_a_socket_hears_of_a_move_made_elsewhere(start_process, memory):
    memory.is_shared = True
    one, other = await start_process(), await start_process()
    host, guest = await one.seat("femhundra", TWO)
    async with guest.through(other).connected():
        moved = await host.play("draw")
        await let_tasks_run()
        assert other.published[-1]["version"] == moved["version"]
        assert moved["seats"][1]["present"]


async def test_another_process_takes_over_bots_and_timers(start_process, memory, clock):
    memory.is_shared = True
    one, other = await start_process(), await start_process()
    (host,) = await one.seat("femhundra", ["casual", "human"], turn_seconds=10)
    await one.stop()
    await clock.advance(OVERDUE_AFTER - 0.5)
    assert (await host.through(other).state())["view"]["log"] == []
    await clock.advance(20)
    state = await host.through(other).state()
    assert {entry["seat"] for entry in state["view"]["log"]} == {0, 1}


async def test_only_one_process_thinks_for_a_bot(start_process, memory, clock):
    memory.is_shared = True
    one, other = await start_process(), await start_process()
    (host,) = await one.seat("femhundra", ["human", "casual"])
    async with host.through(other).connected():
        await host.play("draw")
        await host.discard()
        await clock.advance(15)
        assert one.thinkers.views
        assert not other.thinkers.views


@pytest.mark.parametrize("is_shared", [False, True])
async def test_a_dead_process_s_players_stop_counting_as_present(
    start_process, memory, clock, is_shared
):
    memory.is_shared = is_shared
    one = await start_process()
    host, guest = await one.seat("femhundra", TWO)
    guest.live.sockets[guest.key] = 1
    await guest.live.keep_up()
    await one.stop()
    host = host.through(await start_process())
    assert (await host.state())["seats"][1]["present"] == is_shared
    await clock.advance(100)
    assert not (await host.state())["seats"][1]["present"]


async def test_idle_tables_leave_memory_and_come_back(process, clock):
    idle, _ = await process.seat("femhundra", TWO)
    watched, _ = await process.seat("femhundra", TWO)
    before = await idle.play("draw")
    with pytest.raises(NotFound):
        await Player(process, "mistyped", None).state()
    async with watched.connected():
        await clock.advance(10)
        assert len(process.tables) == 2
        await clock.advance(IDLE_AFTER)
        assert len(process.tables) == 1
    assert await idle.state() == before | {"host_away": True}
