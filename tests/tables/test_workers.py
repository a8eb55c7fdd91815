import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

import kortbord
from kortbord.tables.errors import Busy
from kortbord.tables.runtime.pool import PooledWorkers
from kortbord.tables.runtime.thinking import Thinkers
from tests.tables import worker_jobs

pytestmark = pytest.mark.anyio


@pytest.fixture
def workers():
    with closing(PooledWorkers(1)) as workers:
        yield workers


async def test_jobs_think_less_when_the_workers_are_full(workers, tmp_path):
    assert await workers.run(float, 1.0) == 1.0
    job = partial(worker_jobs.wait_for, tmp_path / "go")
    queue = asyncio.gather(*(workers.run(job, 1.0) for _ in range(9)), return_exceptions=True)
    await asyncio.sleep(0)  # every job joins the queue before the first can end
    (tmp_path / "go").touch()
    granted = await queue
    assert isinstance(granted.pop(), Busy)
    assert granted[0] == 1.0
    assert sum(granted[1:]) <= 1.0


async def test_a_crashed_worker_is_replaced_and_its_job_done(workers, tmp_path):
    mark = tmp_path / "crashed"
    survivor = await workers.run(partial(worker_jobs.crash_once, mark), 1.0)
    assert survivor not in (os.getpid(), int(mark.read_text()))


async def test_a_job_that_always_crashes_is_given_up(workers):
    with pytest.raises(Busy):
        await workers.run(worker_jobs.crash, 1.0)


async def test_a_hung_worker_is_replaced(workers, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Busy):
        patch.setattr("kortbord.tables.runtime.pool._HUNG_AFTER", -599.9)
        await workers.run(time.sleep, 600)
    assert await workers.run(float, 1.0) == 1.0


async def test_an_expert_without_a_worker_still_moves_and_needs_none_for_one_move(monkeypatch):
    calls = []

    async def refuse(self, job, seconds):
        calls.append(job)
        raise Busy("bots_busy", None)

    monkeypatch.setattr(PooledWorkers, "run", refuse)
    deal = kortbord.arrange(kortbord.rules("femhundra"), ["2S 9H", "3C JD"], pile="KC", stock="5D")
    thinkers = Thinkers(PooledWorkers(1), PooledWorkers(1), 1.0)
    assert (await thinkers.choose("expert", deal.view(0)), calls) == ("draw", [])
    deal.play(0, "draw")
    deal.play(0, await thinkers.choose("expert", deal.view(0)))
    assert len(calls) == 1


def test_workers_die_with_a_killed_server():
    command = [sys.executable, "-m", worker_jobs.__name__]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout.readline().strip() == b"working"
        finally:
            server.kill()
        # The worker shares this pipe, so its end is the worker's end.
        assert server.communicate(timeout=60)[0] == b""
