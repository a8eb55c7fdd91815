"""Time, as something that tests can replace."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Protocol


class Clock(Protocol):
    """Unix time, since deadlines are stored and other processes read them."""

    def now(self) -> float: ...

    async def wait(self, until: float, unless: asyncio.Event) -> None:
        """Return when the time has come, or as soon as the event is set.

        A clock that is set back meanwhile does not make the wait longer.
        """


class SystemClock:
    """The real time."""

    def now(self) -> float:
        return time.time()

    async def wait(self, until: float, unless: asyncio.Event) -> None:
        # A timer can ring a moment early, but much is left only if the clock was set back.
        most = math.inf
        while not unless.is_set() and 0 < (left := until - self.now()) < most:
            most = 0.1
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await unless.wait()
