"""How bots' moves, hints and reviews share the workers."""

import asyncio
from types import SimpleNamespace

import pytest

import kortbord
from kortbord.tables.errors import Busy
from kortbord.tables.runtime import thinking
from kortbord.tables.runtime.fair_queue import MOST_JOBS_PER_TABLE, Asker, FairQueue
from kortbord.tables.runtime.meter import Meter
from kortbord.tables.runtime.thinking import Thinkers
from tests.tables.rig import let_tasks_run

pytestmark = pytest.mark.anyio


class HeldWorkers:
    """Notes each job's seconds, and answers once it is let `go`."""

    def __init__(self):
        self.go, self.granted = asyncio.Event(), []

    async def run(self, job, seconds):
        self.granted.append(seconds)
        await self.go.wait()
        return "searched"


@pytest.fixture
def workers():
    return HeldWorkers()


@pytest.fixture
def thinkers(workers):
    return Thinkers(workers, workers, 1.0)


@pytest.fixture
def deal():
    deal = kortbord.arrange(kortbord.rules("femhundra"), ["2S 9H", "3C JD"], pile="KC", stock="5D")
    deal.play(0, "draw")
    return deal


async def finish(workers, jobs):
    running = asyncio.gather(*jobs)
    await let_tasks_run()
    workers.go.set()
    return await running


async def test_tables_take_turns_and_only_a_greedy_one_is_refused():
    queue, order = FairQueue(1), []

    async def work(table):
        async with queue.turn(Asker(table, 0, "hint")):
            order.append(table)
            await asyncio.sleep(0)

    tables = ["greedy"] * (MOST_JOBS_PER_TABLE + 1) + ["other", "other", "third"]
    results = await asyncio.gather(*map(work, tables), return_exceptions=True)
    assert [table for table, error in zip(tables, results, strict=True) if error] == ["greedy"]
    assert order[:6] == ["greedy", "greedy", "other", "third", "greedy", "other"]
    assert len(queue) == 0


async def test_a_cancelled_job_leaves_the_queue(thinkers, workers, deal):
    moves = [asyncio.create_task(thinkers.choose("expert", deal.view(0), t)) for t in "abc"]
    await let_tasks_run()
    for move in moves[:2]:
        move.cancel()
    assert (await finish(workers, moves[2:]), len(thinkers.playing)) == (["searched"], 0)


async def test_the_same_hint_is_searched_once_and_refuses_nobody_else_s(thinkers, workers, deal):
    hints = [thinkers.hint(deal.view(0), table, 1) for table in ["eager"] * 20 + ["other"]]
    assert await finish(workers, hints) == ["searched"] * 21
    assert len(workers.granted) == 2


async def test_twelve_reviews_wait_in_line_with_time_enough(thinkers, workers, deal):
    reviews = [asyncio.create_task(thinkers.review(deal, seat, "full", 0)) for seat in range(12)]
    await let_tasks_run()
    places = [thinkers.reviewing.ahead_of(Asker("full", seat, "review")) for seat in range(13)]
    assert places == [*range(12), None]
    assert await finish(workers, reviews) == ["searched"] * 12
    assert min(workers.granted) == 2.0


async def test_with_a_full_queue_experts_think_less_and_then_use_their_own_policy(
    thinkers, workers, deal, monkeypatch, caplog
):
    fallbacks = []
    monkeypatch.setattr(Meter, "fell_back", lambda self: fallbacks.append(1))

    def bot(level, think):
        return SimpleNamespace(choose=lambda view: SimpleNamespace(text=f"{level} in {think}"))

    monkeypatch.setattr(thinking, "bot", bot)
    moves = [thinkers.choose("expert", deal.view(0), str(table)) for table in range(10)]
    assert await finish(workers, moves) == ["searched"] * 8 + ["expert in 0.0"] * 2
    assert workers.granted[0] == 1.0 >= sum(workers.granted[1:])
    assert (len(fallbacks), caplog.text.count("without searching")) == (2, 1)


async def test_an_expert_without_a_worker_still_moves_and_needs_none_for_one_move(deal):
    asked = []

    async def refuse(job, seconds):
        asked.append(job)
        raise Busy("bots_busy", None)

    thinkers = Thinkers(SimpleNamespace(run=refuse), None, 1.0)
    assert (await thinkers.choose("expert", deal.undone().view(0), "t"), asked) == ("draw", [])
    deal.play(0, await thinkers.choose("expert", deal.view(0), "t"))
    assert len(asked) == 1
