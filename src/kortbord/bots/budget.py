"""How long a bot may think."""

from time import perf_counter
from typing import Final, final


@final
class Budget:
    """Seconds from now or, so that play repeats exactly, a number of samples instead."""

    def __init__(self, seconds: float, samples: int | None = None) -> None:
        self.seconds: Final = seconds
        self.samples: Final = samples
        self._deadline: Final = perf_counter() + seconds

    def is_late(self) -> bool:
        return self.samples is None and perf_counter() >= self._deadline

    def allows(self, samples_taken: int) -> bool:
        return not self.is_late() if self.samples is None else samples_taken < self.samples
