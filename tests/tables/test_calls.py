import asyncio

import pytest

from kortbord import IllegalMove
from kortbord.tables.errors import Conflict

pytestmark = pytest.mark.anyio


@pytest.fixture
def after_discard(process, arranged):
    """Seat 0 melds 4D 5D 6D and discards the card given, of which 7D can be called."""

    async def play(seats, card):
        arranged(["4D 5D 6D 7D KC 9S", "2S 9H JC", "3S TH QC"], stock="QS")
        players = await process.seat("danish-500", seats)
        await players[0].play("draw")
        await players[0].play("meld 4D 5D 6D")
        return players, await players[0].play(f"discard {card}")

    return play


def moves_in(state):
    return [(entry["seat"], entry["move"]) for entry in state["view"]["log"]]


@pytest.mark.parametrize("card", ["7D", "KC"])
async def test_the_table_holds_whether_or_not_a_call_is_right(after_discard, clock, card):
    (_, next_up, _), state = await after_discard(["human"] * 3, card)
    assert (state["hold_ms"], state["waiting_for"], state["can_undo"]) == (2000, [1], False)
    await clock.advance(1.9)
    with pytest.raises(Conflict) as refusal:
        await next_up.play("draw")
    assert refusal.value.code == "too_early"
    await clock.advance(0.2)
    assert moves_in(await next_up.play("draw", state["version"]))[-1] == (1, "draw")


@pytest.mark.parametrize("move", ["call 1", "draw"])
async def test_an_illegal_move_in_the_hold_is_called_illegal(after_discard, move):
    (_, _, last), _ = await after_discard(["human"] * 3, "KC")
    with pytest.raises(IllegalMove):
        await last.play(move)


async def test_without_calls_there_is_no_hold(process):
    host, _ = await process.seat("femhundra", ["human", "human"])
    await host.play("draw")
    assert (await host.discard())["hold_ms"] == 0


@pytest.mark.parametrize("is_shared", [False, True])
async def test_racing_calls_have_one_winner(after_discard, start_process, memory, is_shared):
    memory.is_shared = is_shared
    (host, one, other), state = await after_discard(["human"] * 3, "7D")
    if is_shared:
        other = other.through(await start_process())
        await other.state()
    calls = [player.play("call 1", state["version"]) for player in (one, other)]
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert [result.code for result in results if isinstance(result, Conflict)] == ["stale"]
    assert [move for _, move in moves_in(await host.state())].count("call 1") == 1


async def test_the_quicker_bot_calls_at_human_speed(after_discard, clock):
    (host,), _ = await after_discard(["human", "beginner", "casual"], "7D")
    await clock.advance(1.4)
    assert moves_in(await host.state())[-1] == (0, "discard 7D")
    await clock.advance(0.2)
    assert moves_in(await host.state())[-1] == (2, "call 1")


async def test_a_late_bot_loses_the_race(after_discard, process, clock):
    process.thinkers.may_answer.clear()
    (_, guest), _ = await after_discard(["human", "human", "casual"], "7D")
    await clock.advance(10)
    called = await guest.play("call 1")
    process.thinkers.may_answer.set()
    await clock.advance(10)
    assert await guest.state() == called


async def test_a_bot_that_lets_a_call_go_is_asked_once(after_discard, process, clock):
    asked = []

    async def decline(level, view, table, **details):
        asked.append(view.seat)

    process.thinkers.choose = decline
    (_, guest), state = await after_discard(["human", "human", "casual"], "7D")
    await clock.advance(30)
    assert asked == [2]
    await guest.play("draw", state["version"])
