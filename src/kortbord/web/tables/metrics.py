"""The tables' figures for Prometheus."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from kortbord.tables.runtime.meter import Meter, Work
from kortbord.tables.runtime.service import Tables

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_GAUGES: dict[str, tuple[str, Callable[[Tables], int]]] = {
    "tables": ("Tables in memory.", len),
    "table_sockets": ("Sockets open to tables.", Tables.count_sockets),
    "tables_set_aside": ("Damaged tables that were met.", lambda tables: len(tables.set_aside)),
    "bot_queue": ("Moves and hints under way.", lambda tables: len(tables.thinkers.playing)),
    "review_queue": ("Reviews under way.", lambda tables: len(tables.thinkers.reviewing)),
}


class PrometheusMeter(Meter):
    """One process's figures. No label names a table or a person."""

    def __init__(self, app: FastAPI) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._moves = self._counter("moves", "Moves stored.", "by")
        self._fallbacks = self._counter("bot_fallbacks", "Experts' moves made without a search.")
        self._delays = self._seconds("move_delay", "Until a move is stored and sent.", "by")
        self._waits = self._seconds("bot_wait", "A job's wait for a worker.", "work")
        self._thoughts = self._seconds("bot_thinking", "A job's time in a worker.", "work")
        for name, (meaning, read) in _GAUGES.items():
            gauge = Gauge(f"kortbord_{name}", meaning, registry=self._registry)
            gauge.set_function(partial(_read_from, app, read))

    async def answer(self) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)

    def moved(self, by: Literal["person", "bot"], delay: float) -> None:
        self._moves.labels(by).inc()
        self._delays.labels(by).observe(delay)

    def searched(self, work: Work, *, waited: float, thought: float) -> None:
        self._waits.labels(work).observe(waited)
        self._thoughts.labels(work).observe(thought)

    def fell_back(self) -> None:
        self._fallbacks.inc()

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"kortbord_{name}", meaning, labels, registry=self._registry)

    def _seconds(self, name: str, meaning: str, label: str) -> Histogram:
        name = f"kortbord_{name}_seconds"
        return Histogram(name, meaning, [label], registry=self._registry, buckets=_SECONDS)


def _read_from(app: FastAPI, read: Callable[[Tables], int]) -> float:
    return read(app.state.tables)
