"""Everything at once, in random order: whatever happens, the table stays whole and playable."""

import random
from contextlib import AsyncExitStack, suppress
from functools import partial

import pytest

from kortbord import KortbordError
from kortbord.tables.model.people import access, lobby, seats
from kortbord.tables.model.play import dealing, moves
from tests.tables.rig import REQUEST_IDS, Player, let_tasks_run

pytestmark = pytest.mark.anyio

STEPS = 250


async def act(player, chance, clock, memory):
    state, seat = await player.state(), chance.randrange(3)
    if state["legal_moves"] and chance.random() < 0.8:
        await player.play(chance.choice(state["legal_moves"]), state["version"])
        return
    settings = {"turn_seconds": chance.choice([None, 10]), "memory_aid": chance.random() < 0.5}
    mishaps = [
        lambda: clock.advance(chance.choice([1, 3, 12])),
        lambda: player.do(moves.undo, state["version"], next(REQUEST_IDS)),
        lambda: player.do(seats.stand_in, seat, "random"),
        lambda: player.do(seats.hand_back, seat),
        lambda: player.do(lobby.change_settings, settings),
        lambda: player.do(dealing.ask_rematch),
    ]
    if chance.random() < 0.1:
        memory.failures.append(chance.choice(["before", "after"]))
    await chance.choice(mishaps)()


@pytest.mark.parametrize(
    ("preset", "options"),
    [("500-rum", {"target": 50}), ("five-hundred", {}), ("cambio", {"holes": 2})],
)
async def test_two_processes_agree_through_any_mishaps(
    start_process, memory, clock, preset, options
):
    memory.is_shared, chance = True, random.Random(1)
    processes = [await start_process(), await start_process()]
    people = await processes[0].seat(preset, ["human", "human", "random"], options=options)
    for _ in range(STEPS):
        player = chance.choice(people).through(chance.choice(processes))
        with suppress(KortbordError, OSError):
            await act(player, chance, clock, memory)
        await let_tasks_run()
        one, other = [await player.through(process).state() for process in processes]
        assert one | {"trouble": None} == other | {"trouble": None}  # which each knows alone
        assert one["waiting_for"] or one["is_over"]

    memory.failures.clear()
    await clock.advance(60)
    assert await people[0].through(await start_process()).state() == await people[0].state()
    for process in processes:
        versions = [state["version"] for state in process.published]
        assert versions == sorted(set(versions))


async def come_or_go(player, newcomer, chance, clock):
    state = await player.state()
    seat, claims = chance.randrange(len(state["seats"])), await player.live.read(claim_ids)
    seating = [*chance.sample(range(len(state["seats"])), 2), "human", lobby.Companion("Eva")]
    answer = partial(player.do, access.answer_claim, chance.choice(claims or [""]))
    requests = [
        *[lambda: player.play(chance.choice(state["legal_moves"] or ["ready"]))] * 4,
        *[lambda: answer(approve=chance.random() < 0.8)] * 2,
        lambda: clock.advance(chance.choice([2, 61])),
        lambda: player.invite(newcomer),
        lambda: player.claim(seat, f"key-{newcomer}", chance.choice([None, newcomer])),
        lambda: player.claim(seat, f"key-{newcomer}", newcomer),
        lambda: player.do(lobby.add_companion, lobby.Companion("Bo")),
        lambda: player.do(lobby.arrange, seating, state["version"]),
        lambda: player.do(lobby.start, "random"),
        lambda: player.do(seats.stand_in, seat, "random"),
        lambda: player.do(access.sign_out_others, player.key),
        lambda: player.do(seats.leave if chance.random() < 0.4 else dealing.ask_rematch),
    ]
    await chance.choice(requests)()


def claim_ids(table):
    return [claim.id for claim in table.document.claims]


def keys_by_seat(table):
    return [set(seat.keys) for seat in table.seats]


@pytest.mark.parametrize("seed", range(3))
async def test_whoever_comes_or_goes_a_connected_player_keeps_the_hand_and_plays_on(
    process, clock, seed
):
    chance = random.Random(seed)
    preset = ("femhundra", "five-hundred", "cambio")[seed % 3]
    host = await process.lay(preset, ["human", "human", "human", "random"], needs_start=True)
    await host.invite("Guest")
    stayer = await host.invite("Stayer")
    async with stayer.connected(), AsyncExitStack() as sockets:
        for step in range(80):
            keys = sorted(set().union(*await host.live.read(keys_by_seat)) - {stayer.key})
            player = Player(process, host.table, chance.choice(keys or [None]))
            if chance.random() < 0.1:
                await sockets.enter_async_context(player.connected())
            with suppress(KortbordError):
                await come_or_go(player, f"Newcomer {step}", chance, clock)
            held = await host.live.read(keys_by_seat)
            assert all(keys == {stayer.key} for keys in held if stayer.key in keys)
            if (await stayer.state())["seat"] is None:  # left out of a new seating
                with suppress(KortbordError):
                    await host.invite("Stayer")

        await sockets.aclose()
        await clock.advance(61)
        if (await stayer.state())["phase"] == "lobby":
            await stayer.do(lobby.start, "random")
        state = await stayer.do(seats.hand_back, (await stayer.state())["seat"])
        for seat, other in enumerate(state["seats"]):
            if other["can_stand_in"] and seat != state["seat"]:
                await stayer.do(seats.stand_in, seat, "random")
        await clock.advance(60)
        state = await stayer.state()
        assert state["legal_moves"] or state["is_over"]
