"""Searching in a second worker, so that moves are answered while a bot thinks."""

import base64
import pickle
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import TypeVar, cast

from kortbord.core.parts import Part
from kortbord.games import FAMILIES

T = TypeVar("T")

Think = Callable[[str, float, bool], Awaitable[str | None]]
"""Has `carry_out` called in the other worker. Unless patient, gives None if that must wait."""


class BackgroundWorkers:
    """The tables' `Workers`.

    A bot's move cannot wait for the other worker to start or to finish a review, and is then
    made here without searching. Reviews are patient, and get `stretch` times as long.
    """

    def __init__(self, think: Think, *, is_patient: bool, stretch: float = 1) -> None:
        self._think = think
        self._is_patient = is_patient
        self._stretch = stretch

    async def run(self, job: Callable[[float], T], seconds: float) -> T:
        outcome = await self._think(_encode(job), seconds * self._stretch, self._is_patient)
        if outcome is None:
            return job(seconds if self._is_patient else 0.0)
        result = _decode(outcome)
        if isinstance(result, Exception):
            raise result
        return cast(T, result)

    def close(self) -> None:
        pass


def prepare() -> None:
    """Import what jobs need, which would otherwise eat the first one's time."""
    import_module("kortbord.tables.runtime.thinking")
    for family in FAMILIES:
        Part.STRATEGY.of(family.name)


def carry_out(job: str, seconds: float) -> str:
    try:
        return _encode(cast(Callable[[float], object], _decode(job))(seconds))
    except Exception as error:
        return _encode(error)


def _encode(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _decode(text: str) -> object:
    return pickle.loads(base64.b64decode(text))
