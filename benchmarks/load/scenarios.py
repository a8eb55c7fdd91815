"""The measurements. Each starts its own servers, stops by itself, and yields its figures."""

import asyncio
import itertools
import random
import resource
import statistics
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.load.connections import MOST_CONNECTIONS
from benchmarks.load.fleet import Baseline, Fleet, running
from benchmarks.load.players import SEATS, Players
from tests.servers import Server

GAMES = ("femhundra", "five-hundred", "golf-6")
BUSY_TABLES = 30
SECONDS_BETWEEN_MOVES = 5
ROUNDS = 4
BOT_TABLES = 8
ARRIVING_AT_ONCE = 32
OTHER_FILES = 64


@dataclass(frozen=True)
class Plan:
    """How long each scenario measures, how large the crowd is, and where games are kept."""

    seconds: float
    tables: int
    postgres: str | None
    processes: int
    head_start: int


class Figure(NamedTuple):
    name: str
    value: str


async def throughput(plan: Plan) -> AsyncIterator[Figure]:
    """Moves flat out, in rounds that alternate between Kortbord and the baseline."""
    with _kortbord(plan) as kortbord, running(Baseline) as baseline:
        real = await _seat_tables(kortbord, BUSY_TABLES)
        bare = [
            await Players(baseline, str(table), [""] * SEATS).connect()
            for table in range(BUSY_TABLES)
        ]
        for label, at_once in ((f"{BUSY_TABLES} tables", BUSY_TABLES), ("one move at a time", 1)):
            ours, theirs = _Meter(kortbord, real), _Meter(baseline, bare)
            for meter in (ours, theirs) * ROUNDS:
                await meter.run(at_once, plan.seconds / ROUNDS / 4)
            yield _compare(f"Moves per second, {label}", ours.rate, theirs.rate)
            yield _compare("  per second of server CPU", ours.cpu_rate, theirs.cpu_rate)
        _leave(real + bare)


async def crowd(plan: Plan) -> AsyncIterator[Figure]:
    """Many open tables, each with a move every five seconds."""
    sockets = _sockets_for(plan)
    with _kortbord(plan) as fleet:
        at_rest = fleet.megabytes()
        idle = statistics.median(await _probe(fleet, plan.seconds / 4))
        tables = await _seat_tables(fleet, plan.tables, short=plan.tables * SEATS - sockets)
        await _play_ahead(tables, plan.head_start)
        cpu, start, delays = fleet.cpu_seconds(), time.monotonic(), []

        async def play(players: Players, offset: float) -> None:
            due = start + offset
            while max(due, time.monotonic()) < start + plan.seconds:
                await asyncio.sleep(due - time.monotonic())
                delays.append(await players.move())
                due += SECONDS_BETWEEN_MOVES

        spread = random.Random(0)
        await asyncio.gather(*(play(p, spread.uniform(0, SECONDS_BETWEEN_MOVES)) for p in tables))
        seconds = time.monotonic() - start
        load, rate = (fleet.cpu_seconds() - cpu) / seconds, len(delays) / seconds
        grown = fleet.megabytes() - at_rest
        size = f"{plan.tables} tables, {sockets} sockets"
        yield Figure("Move to broadcast, idle median", _ms(idle))
        yield Figure(f"  {size}, median", _times(statistics.median(delays), idle))
        yield Figure(f"  p99 of {len(delays)} moves", _times(_p99(delays), idle))
        yield Figure("  server CPU", f"{load:.0%} of a core, at {rate:.0f} moves a second")
        yield Figure(f"  memory over {at_rest:.0f} MB at rest", f"{grown:.0f} MB")
        _leave(tables)


async def long_match(plan: Plan) -> AsyncIterator[Figure]:
    """Moves in turn at tables in their first and in their thirtieth deal."""
    with _kortbord(plan) as fleet:

        async def table_in_deal(number: int) -> Players:
            players = await Players.at_new_table(fleet, "golf-6", holes=36)
            while players.state().deal_number < number:
                await players.move()
            return players

        tables = {number: [await table_in_deal(number) for _ in range(3)] for number in (29, 0)}
        delays: dict[int, list[float]] = {number: [] for number in tables}
        for pair in zip(*tables.values(), strict=True):
            while all(players.state().phase == "playing" for players in pair):
                for number, players in zip(tables, pair, strict=True):
                    delays[number].append(await players.move())
        first, thirtieth = statistics.median(delays[0]), statistics.median(delays[29])
        yield Figure("Median move, first deal", _ms(first))
        yield Figure("  thirtieth deal", _times(thirtieth, first))
        _leave(tables[0] + tables[29])


async def thinking_bots(plan: Plan) -> AsyncIterator[Figure]:
    """People's moves, alone and then beside more expert bots than there are workers."""
    with _kortbord(plan) as fleet:
        idle = statistics.median(await _probe(fleet, plan.seconds / 4))
        tables = [
            await Players.at_new_table(fleet, game, people=1, experts=SEATS - 1)
            for game in _games(BOT_TABLES)
        ]

        async def keep_playing(players: Players) -> None:
            while True:
                await players.move()

        def count_bot_moves() -> int:
            return sum(players.state().version - players.moves_made for players in tables)

        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(keep_playing(players)) for players in tables]
            await asyncio.sleep(plan.seconds / 4)  # the workers start on first use
            before = count_bot_moves()
            delays = await _probe(fleet, plan.seconds / 2)
            bot_moves = count_bot_moves() - before
            for task in playing:
                task.cancel()
        _leave(tables)
        label = f"Beside {BOT_TABLES} tables of experts"
        yield Figure(f"{label}, median", _times(statistics.median(delays), idle))
        yield Figure(f"  p99 of {len(delays)} moves", _times(_p99(delays), idle))
        yield Figure("  bots' moves per second", f"{bot_moves / (plan.seconds / 2):.1f}")


class _Meter:
    """Adds up one server's moves, time and CPU over several rounds."""

    def __init__(self, fleet: Fleet, tables: list[Players]) -> None:
        self._fleet, self._tables = fleet, tables
        self._moves, self._seconds, self._cpu = 0, 0.0, 0.0

    @property
    def rate(self) -> float:
        return self._moves / self._seconds

    @property
    def cpu_rate(self) -> float:
        return self._moves / max(self._cpu, 0.01)  # the system counts CPU time in hundredths

    async def run(self, at_once: int, seconds: float) -> None:
        cpu, start = self._fleet.cpu_seconds(), time.monotonic()

        async def play(tables: list[Players]) -> None:
            for players in itertools.cycle(tables):
                await players.move()
                self._moves += 1
                if time.monotonic() > start + seconds:
                    return

        await asyncio.gather(*(play(self._tables[n::at_once]) for n in range(at_once)))
        self._seconds += time.monotonic() - start
        self._cpu += self._fleet.cpu_seconds() - cpu


def _kortbord(plan: Plan) -> AbstractContextManager[Fleet]:
    database = {"database": plan.postgres} if plan.postgres else {}
    return running(Server, plan.processes, bot_think=1, **database)


def _games(count: int) -> Iterator[str]:
    return itertools.islice(itertools.cycle(GAMES), count)


async def _seat_tables(fleet: Fleet, count: int, short: int = 0) -> list[Players]:
    """New tables, of which `short` have one player fewer."""
    door = asyncio.Semaphore(ARRIVING_AT_ONCE)

    async def seat(number: int, game: str) -> Players:
        async with door:
            return await Players.at_new_table(fleet, game, SEATS - (number < short))

    return await asyncio.gather(*itertools.starmap(seat, enumerate(_games(count))))


async def _play_ahead(tables: list[Players], most_moves: int) -> None:
    """Up to this many moves at each table, so that their deals do not all end at once."""
    door, spread = asyncio.Semaphore(ARRIVING_AT_ONCE), random.Random(0)

    async def play(players: Players, moves: int) -> None:
        async with door:
            for _ in range(moves):
                await players.move()

    await asyncio.gather(*(play(players, spread.randint(0, most_moves)) for players in tables))


def _sockets_for(plan: Plan) -> int:
    """One for each seat, if the system lets this process open so many files."""
    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    sockets = min(plan.tables * SEATS, limit - plan.processes * MOST_CONNECTIONS - OTHER_FILES)
    if sockets < plan.tables * (SEATS - 1):
        raise SystemExit(f"{plan.tables} tables need a higher limit of open files than {limit}.")
    return sockets


def _leave(tables: list[Players]) -> None:
    for players in tables:
        players.leave()


async def _probe(fleet: Fleet, seconds: float) -> list[float]:
    """The delays of single moves in each game, with the server left alone in between."""
    tables, delays = await _seat_tables(fleet, len(GAMES)), []
    end = time.monotonic() + seconds
    while time.monotonic() < end or not delays:
        for players in tables:
            delays.append(await players.move())
            await asyncio.sleep(0.01)
    _leave(tables)
    return delays


def _p99(delays: list[float]) -> float:
    return sorted(delays)[len(delays) * 99 // 100]


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def _times(seconds: float, reference: float) -> str:
    return f"{_ms(seconds)}, {seconds / reference:.2f}×"


def _compare(name: str, ours: float, baseline: float) -> Figure:
    return Figure(name, f"{ours:.0f} of the baseline's {baseline:.0f}: {ours / baseline:.2f}")
