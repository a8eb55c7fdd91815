import pytest

from kortbord.core.text import ENGLISH
from kortbord.tables.errors import Busy, Conflict
from kortbord.tables.model.documents import FORMAT
from kortbord.tables.model.play import dealing
from kortbord.tables.views.archive import archive_of
from tests.tables.rig import in_phase, let_tasks_run, play_until

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


async def test_the_first_deal_waits_for_promised_randomness(process, memory, clock):
    host = await process.lay("femhundra", TWO)
    guest = await host.invite("Guest", contributes=True)
    await clock.advance(9)
    waiting = await guest.state()
    assert (waiting["phase"], waiting["shuffle"]["wants_randomness"]) == ("lobby", True)

    commitment = waiting["shuffle"]["next_commitment"]
    dealt = await guest.do(dealing.contribute, commitment, "ab" * 16)
    assert (dealt["phase"], dealt["shuffle"]["commitment"]) == ("playing", commitment)
    assert memory.document(host.table)["deal"]["contributions"] == ["ab" * 16]
    with pytest.raises(Conflict):
        await host.do(dealing.contribute, commitment, "cd" * 16)


async def test_a_broken_promise_holds_the_table_only_briefly(process, clock):
    host = await process.lay("femhundra", TWO)
    await host.invite("Guest", contributes=True)
    await clock.advance(10.1)
    assert (await host.state())["phase"] == "playing"


async def test_randomness_makes_no_move_stale(process):
    host, guest = await process.seat("femhundra", TWO)
    state = await host.state()
    after = await guest.do(dealing.contribute, state["shuffle"]["next_commitment"], "ab" * 16)
    assert (after["version"], after["shuffle"]["wants_randomness"]) == (state["version"], False)


async def test_a_rematch_keeps_seats_and_rules_and_waits_for_those_present(process, clock):
    host, guest, _ = players = await process.seat("golf-6", ["human"] * 3, options={"holes": 1})
    with pytest.raises(Conflict):
        await host.do(dealing.ask_rematch)
    over = await play_until(players, clock, in_phase("over"))
    assert (over["is_over"], over["legal_moves"]) == (True, [])
    assert {over["totals"][seat] for seat in over["winners"]} == {min(over["totals"])}

    async with guest.connected():
        assert (await host.do(dealing.ask_rematch))["phase"] == "over"
        await guest.do(dealing.ask_rematch)
    await let_tasks_run()
    again = await host.state()
    assert (again["match_number"], again["totals"], again["sheet"]) == (1, [0, 0, 0], [])
    assert again["seats"][0]["name"] == "Host"
    assert len((await play_until(players, clock, in_phase("over")))["sheet"]) == 1


async def test_what_a_move_stores_does_not_grow_with_the_match(process, memory, clock):
    players = await process.seat("golf-4", TWO, options={"holes": 36})
    sizes = []
    for number in (1, 30):
        await play_until(players, clock, lambda state, n=number: state["deal_number"] == n)
        sizes.append(len(memory.rows[players[0].table][1]))
    assert sizes[1] < sizes[0] + 20


@pytest.fixture
def upgrade(process, start_process, memory):
    """Restart with the stored moves no longer legal, as a fix to the rules could leave them."""

    async def restart(player):
        await process.stop()
        document = memory.document(player.table)
        document["deal"]["moves"].insert(0, [0, "swap 0"])
        memory.rewrite(player.table, document)
        return await player.through(await start_process()).state()

    return restart


async def test_an_unfinished_deal_that_no_longer_replays_is_redealt(process, clock, upgrade):
    players = await process.seat("golf-6", TWO)
    before = await play_until(players, clock, lambda state: state["deal_number"] == 1)
    state = await upgrade(players[0])
    assert (state["deal_number"], state["sheet"]) == (1, before["sheet"])
    assert state["version"] > before["version"]
    assert state["shuffle"]["commitment"] == before["shuffle"]["next_commitment"]
    assert [notice["kind"] for notice in state["notices"]] == ["redealt"]


@pytest.mark.parametrize(("holes", "phase"), [(1, "over"), (9, "playing")])
async def test_a_finished_deal_that_no_longer_replays_keeps_its_score(
    process, clock, upgrade, holes, phase
):
    players = await process.seat("golf-6", TWO, options={"holes": holes})
    before = await play_until(players, clock, lambda state: state["sheet"])
    state = await upgrade(players[0])
    assert (state["phase"], state["notices"]) == (phase, [])
    assert (state["totals"], state["winners"]) == (before["totals"], before["winners"])


async def test_a_table_from_a_later_release_is_refused_untouched(process, start_process, memory):
    host, _ = await process.seat("femhundra", TWO)
    await process.stop()
    memory.rewrite(host.table, {**memory.document(host.table), "format": FORMAT + 1})
    stored = dict(memory.rows)
    with pytest.raises(Busy):
        await host.through(await start_process()).play("draw", 0)
    assert memory.rows == stored


async def test_an_archived_deal_that_no_longer_replays_still_shows_its_score(
    process, memory, clock
):
    players = await process.seat("golf-6", TWO)
    ended = await play_until(players, clock, in_phase("between_deals"))
    parts = memory.parts[players[0].table]
    parts[0] = parts[0].replace('"flip ', '"swap ')
    archive = await players[0].live.read(lambda table: archive_of(table, None))
    shown = (await archive.deal(memory, 0)).show(ENGLISH)
    assert (shown["scores"], shown["lines"], shown["steps"]) == (ended["totals"], None, [])
    assert not shown["proof"]["verified"]
