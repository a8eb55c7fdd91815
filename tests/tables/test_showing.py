"""What a table shows of a deal, which can be less than a seat has seen."""

import json

import pytest

import kortbord
from kortbord.tables.model.play import moves
from tests.tables.rig import play_until

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


@pytest.mark.parametrize("memory_aid", [False, True])
async def test_a_squared_pile_shows_only_its_top(process, arranged, memory_aid):
    arranged(["2S 9H", "3C JD"], pile="KC", stock="5D QS")
    squared = {"pile_visible": "top"}
    host, guest = await process.seat("femhundra", TWO, options=squared, memory_aid=memory_aid)
    for player, card in ((host, "9H"), (guest, "JD")):
        await player.play("draw")
        await player.play(f"discard {card}")
    told = json.dumps(await host.state())
    assert ("JD" in told, "9H" in told, "KC" in told) == (True, False, False)


async def test_a_hint_goes_by_all_that_the_seat_has_seen(process, arranged):
    arranged(["AS 2S 9S JS", "AH 2H 3H 4H"])
    host, guest = await process.seat("golf-4", TWO)
    for player in (host, guest):
        await player.play("ready")
    view = await host.live.read(lambda table: moves.view_for_hint(table, 0))
    assert view.to_dict()["known"][0] == [None, None, "9S", "JS"]


@pytest.mark.parametrize("players", [2, 5, 6])
async def test_five_hundred_is_scored_as_the_library_scores_it(
    process, start_process, memory, clock, players
):
    people = await process.seat("five-hundred", ["human"] * players, options={"target": 2000})
    state = await play_until(people, clock, lambda state: state["sheet"])
    deal = await people[0].live.read(lambda table: table.deal)
    (row,), outcome = state["contracts"], deal.outcome
    assert state["sheet"] == [{"scores": deal.scores, "totals": deal.scores}]
    assert (row["contract"], row["contractor"]) == (outcome.bid, outcome.bidder) != (None, None)
    assert row["partner"] == outcome.partner
    await process.stop()
    assert await people[0].through(await start_process()).state() == state


async def test_a_deal_stored_without_its_contract_gets_it_back(
    process, start_process, memory, clock
):
    people = await process.seat("five-hundred", ["human"] * 3, options={"target": 2000})
    state = await play_until(people, clock, lambda state: state["sheet"])
    await process.stop()
    parts = memory.parts[people[0].table]
    old = {key: json.loads(parts[0])[key] for key in ("scores", "maker", "record", "requests")}
    parts[0] = json.dumps(old | {"format": 1})
    reloaded = await people[0].through(await start_process()).state()
    assert reloaded["sheet"] == state["sheet"]
    assert reloaded["contracts"][0]["contract"]


async def test_nothing_tells_the_others_who_holds_the_called_card(process, arranged):
    rules, transcripts = kortbord.rules("five-hundred"), []
    hands = kortbord.Deal(rules, 5, seed=1).dealt.to_dict()["hands"]
    called = next(card for card in hands[2].split() if card[0] not in "JX")
    for holder, other in ((2, 3), (3, 2)):
        arranged([*hands[:2], hands[holder], hands[other], hands[4]])
        people = await process.seat("five-hundred", ["human"] * 5)
        for person, move in zip(people, ["bid 6NT", *["pass"] * 4], strict=True):
            await person.play(move)
        await people[0].play((await people[0].state())["legal_moves"][0])
        await people[0].play(f"partner {called}")
        assert (await people[holder].state())["view"]["partner"] == holder
        states = [await people[seat].state() for seat in (0, 1, 4)] + [process.frames[-1]]
        transcripts.append([state | {"table": "", "shuffle": ""} for state in states])
    assert transcripts[0] == transcripts[1]


async def test_the_list_of_moves_can_be_limited_to_the_last_trick(process, clock):
    people = await process.seat("five-hundred", ["human"] * 2, last_trick_only=True)
    state = await play_until(people, clock, lambda state: sum(state["view"]["tricks"]) == 3)
    plays = [entry["move"] for entry in state["view"]["log"] if entry["move"].startswith("play")]
    assert [move == "play" for move in plays] == [True] * 4 + [False] * 2
