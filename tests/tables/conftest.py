import itertools
import secrets
from contextlib import AsyncExitStack

import pytest

import kortbord
from kortbord.tables.model.play import dealing
from kortbord.tables.runtime import thinking
from tests.tables.rig import FakeClock, MemoryStore, Process


@pytest.fixture(autouse=True)
def same_shuffles(monkeypatch):
    """Make every run deal the same cards, and its bots make the same choices."""
    numbers = itertools.count(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
    seeds = itertools.count()
    monkeypatch.setattr(
        thinking, "bot", lambda level, think: kortbord.bot(level, next(seeds), think)
    )


@pytest.fixture
def arranged(monkeypatch):
    """Call it as `kortbord.arrange` without the rules, and every table deals those cards."""

    def arrange(*places, **named):
        monkeypatch.setattr(
            dealing, "_shuffle", lambda table, _: kortbord.arrange(table.rules, *places, **named)
        )

    return arrange


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def memory():
    return MemoryStore()


@pytest.fixture
async def start_process(memory, clock):
    """Starts a server on the test's store. Its `stop()` ends it with no goodbye to any table."""
    async with AsyncExitStack() as running:

        async def start():
            process, own = (
                Process(memory, clock),
                await running.enter_async_context(AsyncExitStack()),
            )
            own.callback(process.thinkers.close)
            await own.enter_async_context(process.tables)
            own.callback(memory.callbacks.remove, memory.callbacks[-1])
            process.stop = own.aclose
            return process

        yield start


@pytest.fixture
async def process(start_process):
    return await start_process()
