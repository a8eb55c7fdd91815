"""Time, as something that tests can replace."""

import asyncio
import time
from contextlib import suppress
from typing import Protocol


class Clock(Protocol):
    """Unix time, since deadlines are stored and other processes read them."""

    def now(self) -> float: ...

    async def wait(self, until: float, unless: asyncio.Event) -> None:
        """Return when the time has come, or as soon as the event is set."""


class SystemClock:
    """The real time."""

    def now(self) -> float:
        return time.time()

    async def wait(self, until: float, unless: asyncio.Event) -> None:
        while not unless.is_set() and (left := until - self.now()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await unless.wait()
