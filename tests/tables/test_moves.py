import asyncio

import pytest

from kortbord import BadNotation, IllegalMove
from kortbord.tables.errors import Conflict
from kortbord.tables.model.play import moves
from tests.tables.rig import in_phase, play_until

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


async def test_a_double_tap_draws_once(process):
    host, _ = await process.seat("femhundra", TWO)
    version = (await host.state())["version"]
    first, second = await asyncio.gather(*(host.play("draw", version, "tap") for _ in range(2)))
    assert first == second
    assert (second["version"], len(second["view"]["hand"])) == (version + 1, 8)


async def test_a_request_is_remembered_across_deals_and_restarts(process, start_process, clock):
    players = await process.seat("femhundra", TWO, options={"target": 10000})
    await players[0].play("draw", request_id="first")
    before = await play_until(players, clock, lambda state: state["deal_number"] == 2)
    await process.stop()
    assert await players[0].through(await start_process()).play("draw", 0, "first") == before


async def test_two_seats_may_use_the_same_request_id(process):
    host, guest = await process.seat("golf-6", TWO)
    await host.play("flip 0", request_id="1")
    assert len((await guest.play("flip 0", request_id="1"))["view"]["log"]) == 2


async def test_a_refused_request_id_can_be_used_again(process):
    host, _ = await process.seat("femhundra", TWO)
    with pytest.raises(IllegalMove):
        await host.play("stop", request_id="1")
    assert len((await host.play("draw", request_id="1"))["view"]["hand"]) == 8


@pytest.mark.parametrize("offset", [-1, 1])
async def test_a_move_for_another_version_is_stale(process, offset):
    host, _ = await process.seat("femhundra", TWO)
    before = await host.state()
    with pytest.raises(Conflict) as refusal:
        await host.play("draw", before["version"] + offset)
    assert refusal.value.code == "stale"
    assert await host.state() == before


@pytest.mark.parametrize(
    ("move", "error"), [("ready", IllegalMove), ("take 9", IllegalMove), ("jump", BadNotation)]
)
async def test_a_refusal_changes_nothing(process, memory, move, error):
    host, _ = await process.seat("femhundra", TWO)
    before, stored = await host.state(), dict(memory.rows)
    with pytest.raises(error):
        await host.play(move)
    assert (await host.state(), memory.rows) == (before, stored)


async def test_opening_flips_do_not_make_each_other_stale(process):
    players = await process.seat("golf-6", ["human"] * 3)
    version = (await players[0].state())["version"]
    flips = [player.play(f"flip {slot}", version) for slot in (0, 1) for player in players]
    await asyncio.gather(*flips)
    assert (await players[0].state())["version"] == version + 6
    with pytest.raises(Conflict):
        await players[0].play("draw", version)


async def test_the_next_deal_waits_for_every_ready(process, clock):
    host, guest = await process.seat("golf-6", [*TWO, "random"])
    ended = await play_until([host, guest], clock, in_phase("between_deals"))
    assert (ended["legal_moves"], ended["waiting_for"]) == (["ready"], [0, 1])
    assert ended["totals"] == ended["result"]["scores"] == ended["sheet"][0]["scores"]
    counted = [sum(line["points"] for line in lines) for lines in ended["result"]["lines"]]
    assert counted == ended["totals"]

    assert (await host.play("ready", ended["version"]))["legal_moves"] == []
    await clock.advance(600)
    dealt = await guest.play("ready", ended["version"])
    assert (dealt["phase"], dealt["deal_number"], dealt["result"]) == ("playing", 1, None)
    assert dealt["view"]["totals"] == ended["totals"]


def known_cards(state):
    return [card for layout in state["view"]["known"] for card in layout if card]


async def test_a_look_lasts_until_the_cards_are_put_down(process, start_process):
    host, guest = await process.seat("golf-4", TWO)
    looking = await host.state()
    assert (looking["legal_moves"], len(known_cards(looking))) == (["ready"], 2)
    with pytest.raises(Conflict):
        await host.play("draw")

    waiting = await host.play("ready", looking["version"])
    assert (waiting["legal_moves"], waiting["looking"], known_cards(waiting)) == ([], [1], [])
    await guest.play("ready", looking["version"])
    await process.stop()
    reloaded = await host.through(await start_process()).state()
    assert "draw" in reloaded["legal_moves"]
    assert known_cards(reloaded) == []


@pytest.mark.parametrize("memory_aid", [False, True])
async def test_a_peek_is_remembered_only_by_the_memory_aid(process, arranged, memory_aid):
    arranged(["AS 2S 3S 4S", "AH 2H 3H 4H"], stock="9C")
    host, guest = await process.seat("cambio", TWO, memory_aid=memory_aid)
    await guest.play("ready")
    for move in ("ready", "draw", "discard"):
        await host.play(move)
    peeking = await host.play("peek 1.0")
    assert (peeking["legal_moves"], peeking["view"]["known"][1][0]) == (["ready"], "AH")
    assert ("AH" in str(await host.play("ready"))) == memory_aid


async def test_undo_goes_back_as_far_as_the_last_hidden_card(process, start_process, arranged):
    arranged(["4D 5D 6D 7D KC", "2S 9H"], stock="QS")
    host, guest = await process.seat("femhundra", TWO)
    drawn = await host.play("draw")
    assert not drawn["can_undo"]
    await host.play("meld 4D 5D 6D")
    state = await host.play("add 7D 0")
    with pytest.raises(IllegalMove):
        await guest.do(moves.undo, state["version"], "theirs")
    for request_id in ("a", "a", "b"):
        state = await host.do(moves.undo, state["version"], request_id)
    assert (state["view"], state["can_undo"]) == (drawn["view"], False)
    assert state["version"] == drawn["version"] + 4

    await process.stop()
    assert await host.through(await start_process()).state() == state


async def test_a_dry_run_changes_nothing(process):
    host, guest = await process.seat("femhundra", TWO)
    before = await host.state()
    assert await host.do(moves.check, "draw") == before
    with pytest.raises(IllegalMove):
        await guest.do(moves.check, "draw")
