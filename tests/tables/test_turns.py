from types import SimpleNamespace

import pytest

import kortbord
from kortbord.tables.model.people import lobby
from kortbord.tables.runtime import thinking
from tests.tables.rig import in_phase, play_until

pytestmark = pytest.mark.anyio


async def moves_made(player):
    return len((await player.state())["view"]["log"])


@pytest.mark.parametrize("preset", ["danish-500", "500-rum", "five-hundred", "golf-8", "cambio"])
async def test_bots_play_deals_and_each_move_is_told_once(process, clock, preset):
    (host,) = await process.seat(preset, ["human", "casual", "beginner"])
    await play_until([host], clock, lambda state: state["sheet"])
    versions = [state["version"] for state in process.published]
    assert versions == list(range(versions[0], versions[0] + len(versions)))


@pytest.mark.parametrize(("pace", "pause"), [("slow", 1.53), ("normal", 0.9), ("fast", 0.45)])
async def test_a_bot_pauses_so_that_its_turn_can_be_followed(process, clock, pace, pause):
    (host,) = await process.seat("femhundra", ["human", "casual"], pace=pace)
    async with host.connected():
        await host.play("draw")
        await host.discard()
        await clock.advance(pause - 0.01)
        assert await moves_made(host) == 2
        await clock.advance(0.02)
        assert await moves_made(host) == 3


async def test_bots_wait_while_a_person_looks(process, clock):
    (host,) = await process.seat("golf-4", ["casual", "human"])
    await clock.advance(60)
    assert await moves_made(host) == 0
    await host.play("ready")
    await clock.advance(60)
    assert await moves_made(host) > 0


async def test_a_bot_gets_its_own_view_and_no_more(process, clock):
    (host,) = await process.seat("five-hundred", ["human", "casual", "casual"])
    await play_until([host], clock, lambda state: state["sheet"])
    assert {view.seat for view in process.thinkers.views} == {1, 2}


@pytest.mark.parametrize(
    "choose",
    [lambda view: 1 / 0, lambda view: None, lambda view: kortbord.Move("golf", "knock")],
    ids=["raises", "passes", "cheats"],
)
async def test_a_failing_bot_is_replaced_for_the_move(process, clock, monkeypatch, caplog, choose):
    def broken(level, think):
        return kortbord.bot(level) if level == "random" else SimpleNamespace(choose=choose)

    monkeypatch.setattr(thinking, "bot", broken)
    (host,) = await process.seat("golf-6", ["casual", "human"])
    await clock.advance(5)
    assert await moves_made(host) == 2
    assert "The casual bot" in caplog.text


async def test_without_a_clock_the_table_waits_for_weeks(process, clock):
    (host,) = await process.seat("femhundra", ["human", "casual"])
    before = await host.state()
    clock.time += 21 * 24 * 3600
    await clock.advance(10)
    assert await host.state() == before | {"host_away": True}
    assert before["clock_ms"] is None


async def test_when_time_runs_out_a_bot_plays_that_turn(process, clock):
    host, _ = await process.seat("femhundra", ["human", "human"], turn_seconds=30)
    await clock.advance(29)
    assert ((await host.state())["clock_ms"], await moves_made(host)) == (1000, 0)
    await clock.advance(5)
    state = await host.state()
    assert state["waiting_for"] == [1]
    assert state["clock_ms"] > 25_000
    assert [notice["kind"] for notice in state["notices"]] == ["timeout"]


async def test_a_clock_set_in_mid_turn_starts_from_then(process, clock):
    host, _ = await process.seat("femhundra", ["human", "human"])
    await clock.advance(1000)
    assert (await host.do(lobby.change_settings, {"turn_seconds": 20}))["clock_ms"] == 20_000


async def test_the_clock_stops_when_everyone_has_left(process, clock):
    host, _ = await process.seat("golf-9", ["human", "human"], turn_seconds=200)
    await clock.advance(1000)
    left = await host.state()
    await clock.advance(1000)
    assert await host.state() == left
    assert (left["phase"], left["clock_ms"]) == ("playing", None)


async def test_between_deals_the_clock_runs_once_someone_is_ready(process, clock):
    players = await process.seat("golf-6", ["human", "human"], turn_seconds=10)
    await play_until(players, clock, in_phase("between_deals"))
    await clock.advance(60)
    assert (await players[0].play("ready"))["clock_ms"] == 10_000
    await clock.advance(11)
    assert (await players[0].state())["deal_number"] == 1
