"""A damaged table, a clock set back, failing storage, a race, a crowd and endless undos."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from kortbord.tables.errors import Conflict, Damaged
from kortbord.tables.model.play import moves
from kortbord.tables.runtime import thinking
from kortbord.tables.runtime.clock import SystemClock
from tests.tables.rig import Player, in_phase, let_tasks_run, play_until

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]
DAMAGE = {
    "cut short": lambda document: json.dumps(document)[:-40],
    "wrong type": lambda document: json.dumps(document | {"seats": 7}),
    "unknown rules": lambda document: json.dumps(document | {"rules": {"preset": "poker"}}),
    "missing deal": lambda document: json.dumps(document | {"finished_deals": 1}),
    "no host": lambda document: json.dumps(document).replace('"is_host": true', '"x": 1'),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_table_is_named_once_and_the_rest_play_on(
    process, start_process, memory, clock, caplog, damage
):
    (broken,), (whole,) = [await process.seat("femhundra", ["casual", "human"]) for _ in range(2)]
    await process.stop()
    good, document = memory.rows[broken.table], memory.document(broken.table)
    memory.rows[broken.table] = damaged = (good[0], DAMAGE[damage](document), good[2])
    restarted = await start_process()
    await clock.advance(30)
    with pytest.raises(Damaged):
        await broken.through(restarted).state()
    (record,) = caplog.records
    assert broken.table in record.message and document["deal"]["secret"] not in record.message
    assert (await whole.through(restarted).state())["waiting_for"] == [1]
    assert memory.rows[broken.table] == damaged

    memory.rows[broken.table] = good
    assert (await broken.through(restarted).state())["phase"] == "playing"


@pytest.mark.parametrize("restarts", [False, True])
async def test_play_goes_on_when_the_clock_is_set_back(process, start_process, clock, restarts):
    (host,) = await process.seat("danish-500", ["human", "casual"], turn_seconds=30)
    await host.play("draw")
    await host.discard()
    if restarts:
        await process.stop()
    clock.set_back(3600)
    host = host.through(await start_process()) if restarts else host
    assert (await host.state())["hold_ms"] == 2000
    await clock.advance(8)
    state = await host.state()
    assert (state["waiting_for"], state["view"]["log"][-1]["seat"]) == ([0], 1)
    assert state["clock_ms"] <= 32_000


async def test_a_wait_does_not_grow_when_the_clock_is_set_back():
    clock = SystemClock()
    times = iter([time.time(), time.time() - 3600])
    clock.now = lambda: next(times)
    await asyncio.wait_for(clock.wait(time.time() + 0.01, asyncio.Event()), 60)
    assert next(times, None) is None


@pytest.mark.parametrize("can_read", [True, False])
async def test_players_are_told_when_a_bot_s_move_cannot_be_stored(
    process, memory, clock, caplog, monkeypatch, can_read
):
    async def fail(*_, **__):
        raise OSError("the disk is gone")

    (host,) = await process.seat("femhundra", ["casual", "human"])
    async with host.connected():
        before = process.frames[-1]
        with monkeypatch.context() as outage:
            for call in ["save"] if can_read else ["save", "load", "due"]:
                outage.setattr(memory, call, fail)
            await clock.advance(20)
            assert process.frames[-1] == before | {"trouble": "storage"}
        await clock.advance(15)
        assert (process.frames[-1]["trouble"], process.frames[-1]["waiting_for"]) == (None, [1])
    assert caplog.text.count(f"A turn at table {host.table} is put off") == 1


async def test_a_deal_whose_end_could_not_be_stored_is_not_shown_as_over(process, memory, clock):
    (host,) = await process.seat("golf-4", ["human", "casual"])
    for move in ("ready", "knock"):
        await host.play(move)
    saving = memory.save

    async def fail_at_the_end(*arguments, parts, **details):
        if parts:
            raise OSError("the disk is full")
        return await saving(*arguments, parts=parts, **details)

    memory.save = fail_at_the_end
    await clock.advance(10)
    assert {(frame["phase"], len(frame["sheet"])) for frame in process.frames} == {("playing", 0)}
    assert process.frames[-1]["trouble"] == "storage"
    memory.save = saving
    assert len((await play_until([host], clock, in_phase("between_deals")))["sheet"]) == 1


async def test_the_loser_of_a_race_for_a_bot_s_flip_drops_its_choice(
    start_process, memory, clock, caplog, monkeypatch
):
    first_legal = SimpleNamespace(choose=lambda view: view.legal_moves[0])
    monkeypatch.setattr(thinking, "bot", lambda level, think: first_legal)
    memory.is_shared = True
    winner, loser = await start_process(), await start_process()
    for process in (winner, loser):
        process.thinkers.may_answer.clear()
    (host,) = await winner.seat("golf-6", ["casual", "human"])
    await clock.advance(5)
    assert len(winner.thinkers.views) == len(loser.thinkers.views) == 1

    winner.thinkers.may_answer.set()
    winner.thinkers.may_answer.clear()  # so that it makes only the first of the two flips
    await clock.advance(1)
    loser.thinkers.may_answer.set()
    await clock.advance(10)
    assert not caplog.records
    assert [entry["move"] for entry in (await host.state())["view"]["log"]] == ["flip 0", "flip 1"]


async def test_a_crowd_s_arrival_is_told_in_batches(process, clock):
    host, _ = await process.seat("femhundra", TWO)
    told = len(process.frames)
    async with AsyncExitStack() as crowd:
        for _ in range(500):
            await crowd.enter_async_context(Player(process, host.table, None).connected())
        await clock.advance(1)
        assert process.frames[-1]["watchers"] == 500
        assert len(process.frames) - told == 17
    await let_tasks_run()
    assert process.frames[-1]["watchers"] == 0
    assert len(process.frames) - told <= 2 * 17


async def test_undos_do_not_grow_the_document_without_limit(process, memory):
    host, guest = await process.seat("golf-4", TWO)
    for player in (guest, host):
        state = await player.play("ready", request_id="ready")
    sizes, first = [], state["version"]
    for round in range(120):
        state = await host.play("take", state["version"], f"take {round}")
        state = await host.do(moves.undo, state["version"], f"undo {round}")
        sizes.append(len(memory.rows[host.table][1]))
    assert sizes[-1] < sizes[60] + 20
    assert await host.play("take", first, "take 119") == state
    assert await host.play("ready", 0, "ready") == state
    with pytest.raises(Conflict):
        await host.play("take", first, "take 0")
