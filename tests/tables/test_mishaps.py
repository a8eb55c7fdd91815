"""Everything at once, in random order: whatever happens, the table stays whole and playable."""

import random
from contextlib import suppress

import pytest

from kortbord import KortbordError
from kortbord.tables.model.people import lobby, seats
from kortbord.tables.model.play import dealing, moves
from tests.tables.rig import REQUEST_IDS, let_tasks_run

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
