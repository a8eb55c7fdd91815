"""Server processes in miniature: real tables on a fake clock and a store in memory."""

import asyncio
import itertools
import json
import random
from collections import defaultdict
from dataclasses import dataclass

import kortbord
from kortbord.core.text import ENGLISH
from kortbord.tables.model.documents import TableSettings
from kortbord.tables.model.people import access, lobby
from kortbord.tables.model.play import moves
from kortbord.tables.model.play.pacing import Pacing
from kortbord.tables.runtime.service import Tables
from kortbord.tables.runtime.thinking import Thinkers
from kortbord.tables.views.snapshot import Snapshot

REQUEST_IDS = map(str, itertools.count())


async def let_tasks_run():
    """Nothing here waits for real time or a thread, so an empty ready queue means all is done."""
    loop = asyncio.get_running_loop()
    await asyncio.sleep(0)
    while loop._ready:
        await asyncio.sleep(0)


class FakeClock:
    def __init__(self):
        self.time = 1_000_000.0
        self._alarms = {}

    def now(self):
        return self.time

    async def wait(self, until, unless):
        if until <= self.time:
            return
        alarm = asyncio.get_running_loop().create_future()
        interruption = asyncio.ensure_future(unless.wait())
        self._alarms[alarm] = until
        try:
            await asyncio.wait([alarm, interruption], return_when=asyncio.FIRST_COMPLETED)
        finally:
            interruption.cancel()
            del self._alarms[alarm]

    def set_back(self, seconds):
        """Alarms already set keep their distance, as a system's timers do."""
        self.time -= seconds
        self._alarms = {alarm: at - seconds for alarm, at in self._alarms.items()}

    async def advance(self, seconds):
        """Move on, stopping at each alarm on the way to let its task run."""
        end = self.time + seconds
        await let_tasks_run()
        while due := [alarm for alarm, at in self._alarms.items() if at <= end]:
            alarm = min(due, key=self._alarms.get)
            self.time = max(self.time, self._alarms[alarm])
            alarm.set_result(None)
            await let_tasks_run()
        self.time = end


class MemoryStore:
    """Each of `failures` makes a save raise, "before" or "after" it has written."""

    def __init__(self):
        self.is_shared = False
        self.rows = {}
        self.parts = defaultdict(dict)
        self.failures = []
        self.callbacks = []

    async def load(self, key):
        await asyncio.sleep(0)
        return self.rows[key][:2] if key in self.rows else None

    async def revision(self, key):
        await asyncio.sleep(0)
        return self.rows[key][0] if key in self.rows else None

    async def load_parts(self, key):
        return [part for _, part in sorted(self.parts[key].items())]

    async def save(self, key, body, *, revision, wake_at=None, parts=None):
        await asyncio.sleep(0)
        failure = self.failures.pop(0) if self.failures else None
        if failure == "before":
            raise OSError("the disk is full")
        if self.rows.get(key, (0,))[0] != revision - 1:
            return False
        self.rows[key] = (revision, body, wake_at)
        self.parts[key].update(parts or {})
        if failure == "after":
            raise OSError("the connection was lost")
        for callback in self.callbacks if self.is_shared else ():
            callback(key)
        return True

    async def due(self, now):
        return [key for key, (_, _, at) in self.rows.items() if at is not None and at <= now]

    def on_change(self, callback):
        self.callbacks.append(callback)

    def document(self, key):
        return json.loads(self.rows[key][1])

    def rewrite(self, key, document):
        revision, _, wake_at = self.rows[key]
        self.rows[key] = (revision, json.dumps(document), wake_at)


class InlineWorkers:
    async def run(self, job, seconds):
        return job(seconds)

    def close(self):
        pass


class HaltingThinkers(Thinkers):
    """The real bots, which answer only while `may_answer` is set. They note each view they get."""

    def __init__(self):
        super().__init__(InlineWorkers(), InlineWorkers(), seconds=0.01)
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.views = []

    async def choose(self, level, view, table, **details):
        self.views.append(view)
        await self.may_answer.wait()
        return await super().choose(level, view, table, **details)


class Process:
    """One server. `frames` has a spectator's state for each change, and `published` per version."""

    def __init__(self, store, clock):
        self.published = []
        self.frames = []
        self.thinkers = HaltingThinkers()
        self.tables = Tables(store, self.thinkers, self._publish, Pacing(), clock)

    def _publish(self, snapshot, is_news):
        self.frames.append(json.loads(snapshot.state(None, ENGLISH)))
        if is_news:
            self.published.append(self.frames[-1])

    async def lay(self, preset, seats, *, options=None, needs_start=False, **settings):
        """A table with only its host seated."""
        document = lobby.lay_table(
            kortbord.rules(preset, **options or {}),
            seats,
            lobby.person("Host", "key-Host"),
            settings=TableSettings(**settings),
            needs_start=needs_start,
        )
        table, _ = await self.tables.create(document)
        return Player(self, table, "key-Host")

    async def seat(self, preset, seats, **details):
        """A full table's people, in seat order."""
        host = await self.lay(preset, seats, **details)
        return [host] + [await host.invite(f"Guest {n}") for n in range(1, seats.count("human"))]


@dataclass
class Player:
    process: Process
    table: str
    key: str | None

    @property
    def live(self):
        return self.process.tables.get(self.table)

    def through(self, process):
        return Player(process, self.table, self.key)

    def connected(self):
        return self.process.tables.visit(self.table, self.key)

    async def invite(self, name, **details):
        guest = lobby.person(name, f"key-{name}", **details)
        await self.live.change(lambda table: lobby.join(table, guest))
        return Player(self.process, self.table, f"key-{name}")

    async def claim(self, seat, key="new browser", name=None):
        await self.live.change(lambda table: access.claim(table, seat, key, name, None))
        return Player(self.process, self.table, key)

    async def state(self):
        return await self.live.read(lambda table: self._show(Snapshot(table)))

    async def do(self, action, *arguments, **named):
        """Call one of the tables' functions for this player's seat, and return the new state."""
        return await self.live.change_and_read(
            lambda table: action(table, table.seat_of(self.key), *arguments, **named), self._show
        )

    async def play(self, move, version=None, request_id=None):
        version = (await self.state())["version"] if version is None else version
        return await self.do(moves.play, move, version, request_id or next(REQUEST_IDS))

    async def discard(self):
        offered = (await self.state())["legal_moves"]
        return await self.play(next(move for move in offered if move.startswith("discard")))

    def _show(self, snapshot):
        return json.loads(snapshot.state(self.key, ENGLISH))


async def play_until(players, clock, is_done, seed=0):
    """Make random moves for these people, and let time pass for the bots."""
    chance = random.Random(seed)
    for _ in range(20_000):
        if is_done(state := await players[0].state()):
            return state
        states = [(player, await player.state()) for player in players]
        able = [(player, state) for player, state in states if state["legal_moves"]]
        if able and not state["hold_ms"]:
            player, state = chance.choice(able)
            await player.play(chance.choice(state["legal_moves"]), state["version"])
        else:
            await clock.advance(1)
    raise AssertionError("play did not get there")


def in_phase(phase):
    return lambda state: state["phase"] == phase
