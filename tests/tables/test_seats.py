import pytest

from kortbord import BadNotation, InvalidRules
from kortbord.tables.errors import Conflict, Forbidden, Invalid, NotFound, Unauthorized
from kortbord.tables.model.people import lobby, seats
from tests.tables.rig import Player, let_tasks_run

pytestmark = pytest.mark.anyio


def names_in(state):
    return [seat["name"] for seat in state["seats"]]


async def test_the_host_arranges_partners_and_fills_up(process):
    host = await process.lay("five-hundred", ["human"] * 3, needs_start=True)
    partner, left_out = await host.invite("Partner"), await host.invite("Third")
    state = await host.state()
    assert state["phase"] == "lobby"
    await host.do(lobby.arrange, ["human", 0, "expert", 1], state["version"])
    await host.do(lobby.start, "beginner")

    state = await partner.state()
    assert (state["phase"], state["seat"], state["host"]) == ("playing", 3, 1)
    assert [seat["level"] for seat in state["seats"]] == ["beginner", None, "expert", None]
    assert [1, 3] in state["sides"]
    with pytest.raises(Unauthorized):
        await left_out.play("pass")


@pytest.mark.parametrize(
    ("seating", "error"),
    [
        ([0, 0], Invalid),
        ([0, 7], Invalid),
        ([0, -1], Invalid),
        ([1, 2], Invalid),
        ([0], InvalidRules),
    ],
)
async def test_an_impossible_seating_changes_nothing(process, seating, error):
    host = await process.lay("femhundra", ["human"] * 3)
    before = await host.state()
    with pytest.raises(error):
        await host.do(lobby.arrange, seating, before["version"])
    assert await host.state() == before


async def test_a_seating_cannot_drop_a_guest_the_host_has_not_seen(process):
    host = await process.lay("femhundra", ["human"] * 3)
    version = (await host.state())["version"]
    await host.invite("Latecomer")
    with pytest.raises(Conflict):
        await host.do(lobby.arrange, [0, "casual"], version)


async def test_nobody_shares_a_name(process):
    host = await process.lay("femhundra", ["human", "casual", "human", "human"])
    await host.invite(" vega ")
    await host.invite("HOST")
    assert names_in(await host.state()) == ["Host", "Vega", "vega 2", "HOST 2"]


@pytest.mark.parametrize("name", [" ", "\u200b", "\ud800", "x" * 41])
async def test_a_name_must_be_short_and_readable(process, name):
    host = await process.lay("femhundra", ["human", "human"])
    with pytest.raises(BadNotation):
        await host.invite(name)


async def test_a_name_loses_what_could_disturb_the_text_around_it(process):
    host = await process.lay("femhundra", ["human", "human"])
    await host.invite("\u202eA\u030asa\0")
    assert names_in(await host.state())[1] == "Åsa"


async def test_a_stand_in_plays_until_its_owner_connects(process, clock):
    host, guest = await process.seat("femhundra", ["human", "human"])
    await host.play("draw")
    await host.discard()
    await host.do(seats.stand_in, 1, "casual")
    await clock.advance(10)
    assert (await host.state())["waiting_for"] == [0]

    async with guest.connected():
        await host.play("draw")
        await host.discard()
        await clock.advance(10)
        state = await guest.state()
    assert (state["waiting_for"], state["seats"][1]["stand_in"]) == ([1], None)
    assert [notice["kind"] for notice in state["notices"]] == ["stand_in", "back"]


async def test_a_stand_in_still_thinking_does_not_move_for_someone_who_is_back(process, clock):
    host, _ = await process.seat("femhundra", ["human", "human"])
    process.thinkers.may_answer.clear()
    await host.do(seats.stand_in, 0, "casual")
    await clock.advance(5)
    await host.do(seats.hand_back, 0)
    process.thinkers.may_answer.set()
    await clock.advance(5)
    assert (await host.state())["view"]["log"] == []


async def test_a_guest_may_call_a_stand_in_only_for_a_host_who_is_away(process):
    host, guest, _ = await process.seat("femhundra", ["human"] * 3)
    async with host.connected():
        assert [s["can_stand_in"] for s in (await guest.state())["seats"]] == [False, True, False]
        for seat in (0, 2):
            with pytest.raises(Forbidden):
                await guest.do(seats.stand_in, seat, "casual")
    await let_tasks_run()
    assert (await guest.do(seats.stand_in, 0, "casual"))["seats"][0]["stand_in"] == "casual"


async def test_bots_cannot_be_left_to_themselves(process):
    (host,) = await process.seat("femhundra", ["human", "casual"])
    with pytest.raises(Conflict):
        await host.do(seats.stand_in, 0, "casual")
    with pytest.raises(NotFound):
        await host.do(seats.stand_in, 1, "casual")


async def test_presence_lasts_while_any_socket_does_and_leaves_the_version(process, clock):
    host, guest = await process.seat("femhundra", ["human", "human"])
    before = await host.state()
    async with guest.connected(), Player(process, host.table, None).connected():
        async with guest.connected():
            pass
        await clock.advance(500)
        state = await host.state()
        assert ([seat["present"] for seat in state["seats"]], state["watchers"]) == (
            [False, True],
            1,
        )
    await let_tasks_run()
    assert await host.state() == before | {"host_away": True}
