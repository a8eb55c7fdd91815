"""Where bots search."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Workers(Protocol):
    async def run(self, job: Callable[[float], T], seconds: float) -> T:
        """Call `job` with its seconds to think. Raises `Busy` if it cannot be done."""

    def close(self) -> None:
        """Stop without waiting for any job."""
