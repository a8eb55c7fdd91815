"""The server processes under test, and what they use."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.load.connections import Connections
from tests.servers import Server


class Baseline(Server):
    def command(self) -> list[str]:
        return [sys.executable, "-m", "benchmarks.load.baseline"]


@dataclass(frozen=True)
class Fleet:
    """Servers that share a database. Their figures leave out PostgreSQL and the bots' workers."""

    processes: list[psutil.Process]
    connections: list[Connections]

    def serving(self, seat: int) -> Connections:
        """A table's seats are spread over the servers, as without sticky sessions."""
        return self.connections[seat % len(self.connections)]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.processes) / 1e6


@contextmanager
def running(kind: type[Server], count: int = 1, **settings: object) -> Iterator[Fleet]:
    with ExitStack() as stack:
        fleet = Fleet([], [])
        for _ in range(count):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = stack.enter_context(kind(folder, **settings))
            fleet.processes.append(psutil.Process(server.pid))
            fleet.connections.append(stack.enter_context(closing(Connections(server.port))))
        yield fleet
