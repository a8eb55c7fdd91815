"""The measurements. Each starts its own servers, stops by itself, and yields its figures."""

import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.load.players import SEATS, Players
from tests.servers import Server

GAMES = ("femhundra", "five-hundred", "golf-6")
BUSY_TABLES = 30
SECONDS_BETWEEN_MOVES = 5
ROUNDS = 4
BOT_TABLES = 8


@dataclass(frozen=True)
class Plan:
    """How long each scenario measures, how large the crowd is, and where games are kept."""

    seconds: float
    tables: int
    postgres: str | None = None


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""


class Baseline(Server):
    def command(self) -> list[str]:
        return [sys.executable, "-m", "benchmarks.load.baseline"]


async def throughput(plan: Plan) -> AsyncIterator[Figure]:
    """Moves flat out, in rounds that alternate between Kortbord and the baseline."""
    with _kortbord(plan) as kortbord, _running(Baseline) as baseline:
        real = await _seat_tables(kortbord, BUSY_TABLES)
        bare = [
            await Players(baseline.port, str(table), [""] * SEATS).connect()
            for table in range(BUSY_TABLES)
        ]
        for label, at_once in ((f"{BUSY_TABLES} tables", BUSY_TABLES), ("one move at a time", 1)):
            ours, theirs = _Meter(kortbord, real), _Meter(baseline, bare)
            for meter in (ours, theirs) * ROUNDS:
                await meter.run(at_once, plan.seconds / ROUNDS / 4)
            yield _compare(f"Moves per second, {label}", ours.rate, theirs.rate, "0.33 or more")
            yield _compare("  per second of server CPU", ours.cpu_rate, theirs.cpu_rate)
        await _leave(real + bare)


async def crowd(plan: Plan) -> AsyncIterator[Figure]:
    """Many open tables, each with a move every five seconds."""
    with _kortbord(plan) as server:
        process = psutil.Process(server.pid)
        at_rest = process.memory_info().rss
        idle = statistics.median(await _probe(server, plan.seconds / 4))
        tables = await _seat_tables(server, plan.tables)
        cpu, start, delays = _cpu_seconds(server), time.monotonic(), []

        async def play(players: Players, offset: float) -> None:
            due = start + offset
            while due < start + plan.seconds:
                await asyncio.sleep(due - time.monotonic())
                delays.append(await players.move())
                due += SECONDS_BETWEEN_MOVES

        spread = random.Random(0)
        await asyncio.gather(*(play(p, spread.uniform(0, SECONDS_BETWEEN_MOVES)) for p in tables))
        load = (_cpu_seconds(server) - cpu) / (time.monotonic() - start)
        grown = (process.memory_info().rss - at_rest) / 1e6
        yield Figure("Move to broadcast, idle median", _ms(idle))
        yield Figure(f"  {plan.tables} tables, median", _times(statistics.median(delays), idle))
        yield Figure(f"  p99 of {len(delays)} moves", _times(_p99(delays), idle), "under 10×")
        yield Figure("  server CPU", f"{load:.0%} of a core")
        yield Figure(
            f"  memory over {at_rest / 1e6:.0f} MB at rest", f"{grown:.0f} MB", "under 200"
        )
        await _leave(tables)


async def long_match(plan: Plan) -> AsyncIterator[Figure]:
    """Moves in turn at tables in their first and in their thirtieth deal."""
    with _kortbord(plan) as server:

        async def table_in_deal(number: int) -> Players:
            players = await Players.at_new_table(server.port, "golf-6", holes=36)
            while players.state()["deal_number"] < number:
                await players.move()
            return players

        tables = {number: [await table_in_deal(number) for _ in range(3)] for number in (29, 0)}
        delays: dict[int, list[float]] = {number: [] for number in tables}
        for pair in zip(*tables.values(), strict=True):
            while all(players.state()["phase"] == "playing" for players in pair):
                for number, players in zip(tables, pair, strict=True):
                    delays[number].append(await players.move())
        first, thirtieth = statistics.median(delays[0]), statistics.median(delays[29])
        yield Figure("Median move, first deal", _ms(first))
        yield Figure("  thirtieth deal", _times(thirtieth, first), "1×")
        await _leave(tables[0] + tables[29])


async def thinking_bots(plan: Plan) -> AsyncIterator[Figure]:
    """People's moves, alone and then beside more expert bots than there are workers."""
    with _kortbord(plan) as server:
        idle = statistics.median(await _probe(server, plan.seconds / 4))
        tables = [
            await Players.at_new_table(server.port, game, experts=SEATS - 1)
            for game in _games(BOT_TABLES)
        ]

        async def keep_playing(players: Players) -> None:
            while True:
                await players.move()

        def count_bot_moves() -> int:
            return sum(players.state()["version"] - players.moves_made for players in tables)

        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(keep_playing(players)) for players in tables]
            await asyncio.sleep(plan.seconds / 4)  # the workers start on first use
            before = count_bot_moves()
            delays = await _probe(server, plan.seconds / 2)
            bot_moves = count_bot_moves() - before
            for task in playing:
                task.cancel()
        await _leave(tables)
        label = f"Beside {BOT_TABLES} tables of experts"
        yield Figure(f"{label}, median", _times(statistics.median(delays), idle))
        yield Figure(f"  p99 of {len(delays)} moves", _times(_p99(delays), idle), "under 10×")
        yield Figure("  bots' moves per second", f"{bot_moves / (plan.seconds / 2):.1f}")


class _Meter:
    """Adds up one server's moves, time and CPU over several rounds."""

    def __init__(self, server: Server, tables: list[Players]) -> None:
        self._server, self._tables = server, tables
        self._moves, self._seconds, self._cpu = 0, 0.0, 0.0

    @property
    def rate(self) -> float:
        return self._moves / self._seconds

    @property
    def cpu_rate(self) -> float:
        return self._moves / max(self._cpu, 0.01)  # the system counts CPU time in hundredths

    async def run(self, at_once: int, seconds: float) -> None:
        cpu, start = _cpu_seconds(self._server), time.monotonic()

        async def play(tables: list[Players]) -> None:
            for players in itertools.cycle(tables):
                await players.move()
                self._moves += 1
                if time.monotonic() > start + seconds:
                    return

        await asyncio.gather(*(play(self._tables[n::at_once]) for n in range(at_once)))
        self._seconds += time.monotonic() - start
        self._cpu += _cpu_seconds(self._server) - cpu


@contextmanager
def _running(kind: type[Server], **settings: object) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, kind(Path(folder), **settings) as server:
        yield server


def _kortbord(plan: Plan) -> AbstractContextManager[Server]:
    return _running(Server, bot_think=1, **({"database": plan.postgres} if plan.postgres else {}))


def _games(count: int) -> Iterator[str]:
    return itertools.islice(itertools.cycle(GAMES), count)


async def _seat_tables(server: Server, count: int) -> list[Players]:
    return [await Players.at_new_table(server.port, game) for game in _games(count)]


async def _leave(tables: list[Players]) -> None:
    await asyncio.gather(*(players.leave() for players in tables))


async def _probe(server: Server, seconds: float) -> list[float]:
    """The delays of single moves in each game, with the server left alone in between."""
    tables, delays = await _seat_tables(server, len(GAMES)), []
    end = time.monotonic() + seconds
    while time.monotonic() < end or not delays:
        for players in tables:
            delays.append(await players.move())
            await asyncio.sleep(0.01)
    await _leave(tables)
    return delays


def _cpu_seconds(server: Server) -> float:
    times = psutil.Process(server.pid).cpu_times()
    return times.user + times.system


def _p99(delays: list[float]) -> float:
    return sorted(delays)[len(delays) * 99 // 100]


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def _times(seconds: float, reference: float) -> str:
    return f"{_ms(seconds)}, {seconds / reference:.2f}×"


def _compare(name: str, ours: float, baseline: float, target: str = "") -> Figure:
    return Figure(
        name, f"{ours:.0f} of the baseline's {baseline:.0f}: {ours / baseline:.2f}", target
    )
