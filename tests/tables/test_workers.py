import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from kortbord.tables.errors import Busy
from kortbord.tables.runtime.pool import PooledWorkers
from tests.tables import worker_jobs

pytestmark = pytest.mark.anyio


@pytest.fixture
def workers():
    with closing(PooledWorkers(1)) as workers:
        yield workers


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
