"""The evening goes on when the host is away, someone leaves, or a match follows another."""

import pytest

from kortbord.tables.errors import Conflict, Forbidden, Unauthorized
from kortbord.tables.model.people import lobby, seats
from kortbord.tables.model.play import dealing, moves
from kortbord.tables.views.matches import show_finished_matches
from tests.tables.rig import REQUEST_IDS, in_phase, let_tasks_run, play_until

pytestmark = pytest.mark.anyio

TWO, THREE = ["human"] * 2, ["human"] * 3


async def test_those_present_act_for_a_host_who_has_been_gone_a_minute(process, clock):
    host, guest, _ = await process.seat("femhundra", THREE)
    async with guest.connected():
        async with host.connected():
            await clock.advance(300)
        await clock.advance(59)
        with pytest.raises(Forbidden):
            await guest.do(seats.stand_in, 2, "casual")
        assert not process.frames[-1]["host_away"]
        await clock.advance(2)
        assert process.frames[-1]["host_away"]
        assert (await guest.do(seats.stand_in, 2, "casual"))["can_host"]
        async with host.connected():
            assert not (await guest.state())["can_host"]


async def test_play_does_not_wait_for_the_host_s_break_to_end_when_another_drops_out(process):
    host, guest, other = await process.seat("femhundra", THREE)
    async with host.connected(), guest.connected():
        await host.do(seats.stand_in, 0, "casual")
        async with other.connected():
            with pytest.raises(Forbidden):
                await guest.do(seats.stand_in, 2, "casual")
        await let_tasks_run()
        assert (await guest.state())["seats"][2]["can_stand_in"]
        assert (await guest.do(seats.stand_in, 2, "casual"))["seats"][2]["stand_in"] == "casual"


async def test_a_lobby_starts_without_its_host(process, clock):
    host = await process.lay("femhundra", THREE, needs_start=True)
    guest = await host.invite("Guest")
    await clock.advance(61)
    state = await guest.do(lobby.arrange, ["casual", 1], (await guest.state())["version"])
    assert (state["host"], state["seat"]) == (1, 1)
    assert (await guest.do(lobby.start, "casual"))["phase"] == "playing"


async def test_a_restart_does_not_make_the_host_gone(process, start_process, clock):
    host, guest = await process.seat("femhundra", TWO)
    host.live.sockets[host.key] = 1
    await clock.advance(65)
    await process.stop()
    assert not (await guest.through(await start_process()).state())["can_host"]


async def test_a_seat_left_in_the_lobby_goes_to_the_next_guest(process):
    host = await process.lay("femhundra", THREE)
    guest = await host.invite("Guest")
    assert (await host.do(seats.leave))["seat"] is None
    state = await (await guest.invite("Next")).state()
    assert (state["seat"], state["host"], state["phase"]) == (0, 1, "lobby")


async def test_a_bot_plays_on_for_someone_who_left(process, clock):
    host, guest = await process.seat("femhundra", TWO)
    left = await host.do(seats.leave)
    assert (left["view"]["hand"], left["host"], left["seats"][0]["given_up"]) == ([], 1, True)
    assert [notice["text"] for notice in left["notices"]] == [
        "Host has left the table.",
        "Guest 1 is now the host.",
    ]
    with pytest.raises(Unauthorized):
        await host.play("draw")
    await clock.advance(10)
    assert (await guest.state())["waiting_for"] == [1]


async def test_bots_do_not_play_on_alone_when_the_others_have_left(process, clock):
    host, guest = await process.seat("femhundra", TWO)
    await guest.do(seats.stand_in, 1, "casual")
    await host.do(seats.leave)
    await clock.advance(60)
    assert (await guest.state())["waiting_for"] == [1]
    assert (await guest.do(seats.leave))["ended"]


async def test_a_new_name_is_told_and_is_nobody_else_s(process):
    _, guest = await process.seat("femhundra", TWO)
    assert (await guest.do(seats.rename, "GUEST 1"))["seats"][1]["name"] == "GUEST 1"
    state = await guest.do(seats.rename, "host")
    assert state["notices"][-1]["text"] == "GUEST 1 is now called host 2."


@pytest.mark.parametrize("places", [THREE, [*TWO, "casual"]], ids=["lobby", "playing"])
async def test_an_ended_table_stays_ended(process, start_process, memory, places):
    host = await process.lay("golf-6", places)
    guest = await host.invite("Guest")
    with pytest.raises(Forbidden):
        await guest.do(seats.end)
    await host.do(seats.end)
    told = process.published[-1]
    assert (told["ended"], told["is_over"], told["view"]) == (True, True, None)
    assert told["notices"][-1]["text"] == "Host ended the table."
    assert memory.rows[host.table][2] is None

    await process.stop()
    guest = guest.through(await start_process())
    for attempt in (guest.play("flip 0"), guest.do(dealing.ask_rematch), guest.invite("Late")):
        with pytest.raises(Conflict) as refusal:
            await attempt
        assert refusal.value.code == "table_ended"


async def test_a_chosen_break_outlasts_a_reconnect(process):
    _, guest = await process.seat("femhundra", TWO)
    await guest.do(seats.stand_in, 1, "casual")
    async with guest.connected():
        assert (await guest.state())["seats"][1]["on_break"]
        back = (await guest.do(seats.hand_back, 1))["seats"][1]
    assert (back["on_break"], back["stand_in"]) == (False, None)


async def test_someone_away_at_a_rematch_sees_how_the_match_ended(process, start_process, clock):
    host, guest = players = await process.seat("golf-6", TWO, options={"holes": 1})
    over = await play_until(players, clock, in_phase("over"))
    await host.do(seats.rename, "Eva")
    assert not (await host.do(dealing.ask_rematch))["missed_ending"]
    await let_tasks_run()
    await process.stop()

    guest = guest.through(await start_process())
    state = await guest.state()
    last = state["last_match"]
    assert (state["missed_ending"], last["names"]) == (True, ["Host", "Guest 1"])
    assert [last[key] for key in ("totals", "winners", "sheet")] == [
        over[key] for key in ("totals", "winners", "sheet")
    ]
    assert state["wins"] == over["wins"] == [int(seat in over["winners"]) for seat in (0, 1)]
    assert await guest.live.read(show_finished_matches) == [last]
    assert not (await guest.play("flip 0"))["missed_ending"]


async def test_taking_a_card_and_putting_it_back_gains_no_time(process, clock):
    host, guest = await process.seat("golf-4", TWO, turn_seconds=30)
    await guest.play("ready")
    await host.play("ready")
    for left in (24_000, 18_000, 12_000):
        await clock.advance(3)
        taken = await host.play("take")
        await clock.advance(3)
        undone = await host.do(moves.undo, taken["version"], next(REQUEST_IDS))
        assert (taken["clock_ms"], undone["clock_ms"]) == (30_000, left)


async def test_a_host_who_polls_is_not_gone(process, memory, clock):
    host, guest = await process.seat("femhundra", ["human", "human"])
    stored = memory.rows[host.table][0]
    for _ in range(100):
        await clock.advance(1)
        await host.live.read(lambda table: process.tables.note_reader(table, host.key))
    assert not (await guest.state())["can_host"]
    assert memory.rows[host.table][0] - stored == 3
