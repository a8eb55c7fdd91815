import asyncio

import pytest

from kortbord.tables.errors import Conflict

pytestmark = pytest.mark.anyio

LAYOUTS = ["AS 2S 3S 4S", "AH 2H 5H 4H", "AD 2D 3D 5D"]


@pytest.fixture
def after_turn(process, arranged):
    """Seat 0 throws the card given. A five can be snapped from 1.2 and 2.3, which were seen."""

    async def play(seats, card="5C"):
        arranged(LAYOUTS, pile="KC", stock=f"{card} 6C 6D 6H")
        players = await process.seat("cambio-snap", seats)
        for player in players:
            await player.play("ready")
        await players[0].play("draw")
        return players, await players[0].play("discard")

    return play


def snaps_in(state):
    return [(snap["seat"], snap["is_right"]) for snap in state["view"]["snaps"]]


@pytest.mark.parametrize("card", ["5C", "6S"])
async def test_the_table_waits_after_every_turn(after_turn, clock, card):
    (_, next_up, _), state = await after_turn(["human"] * 3, card)
    assert (state["hold_ms"], state["waiting_for"]) == (3000, [1])
    with pytest.raises(Conflict):
        await next_up.play("draw")
    await clock.advance(3)
    await next_up.play("draw", state["version"])


async def test_the_first_right_snap_stored_wins(after_turn):
    (host, one, other), state = await after_turn(["human"] * 3)
    racing = (one.play("snap 1.2", state["version"]), other.play("snap 2.3", state["version"]))
    won, lost = await asyncio.gather(*racing, return_exceptions=True)
    assert (snaps_in(won), won["hold_ms"], lost.code) == ([(1, True)], 0, "stale")
    assert snaps_in(await host.state()) == [(1, True)]


async def test_a_wrong_snap_spoils_nobody_else_s(after_turn, clock):
    (_, one, other), state = await after_turn(["human"] * 3)
    await clock.advance(1)
    assert (await one.play("snap 1.0", state["version"]))["hold_ms"] == 2000
    assert snaps_in(await other.play("snap 2.3", state["version"])) == [(1, False), (2, True)]


async def test_the_wait_starts_when_a_peek_is_put_down(after_turn, clock):
    (host, *_), _ = await after_turn(["human"] * 3, "7C")
    await host.play("peek 0.0")
    await clock.advance(20)
    assert (await host.play("ready"))["hold_ms"] == 3000


async def test_a_bot_snaps_at_human_speed_and_a_wrong_snap_does_not_slow_it(after_turn, clock):
    (host, guest), _ = await after_turn(["human", "human", "expert"])
    await clock.advance(1)
    await guest.play("snap 1.0")
    await clock.advance(0.7)
    assert snaps_in(await host.state()) == [(1, False)]
    await clock.advance(0.2)
    assert snaps_in(await host.state()) == [(1, False), (2, True)]
