"""A plan being played out, for the command and for the Python call."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kortbord.bots.arena.cluster import cluster_pool
from kortbord.bots.arena.plan import Plan
from kortbord.bots.arena.playing import Shuffle
from kortbord.bots.arena.pools import in_order, local_pool
from kortbord.bots.arena.standings import Standings
from kortbord.core.errors import InvalidRules
from kortbord.core.text import Text


class Tournament:
    """Its report covers the shuffles that were added, so an interrupted one still has results."""

    def __init__(self, plan: Plan, deals: int, jobs: int, scheduler: str | None) -> None:
        if not all(type(count) is int and count >= 1 for count in (deals, jobs)):
            raise InvalidRules("bad_count", Text("Deals and jobs must be whole numbers from 1."))
        self._plan = plan
        self._deals = deals
        self._jobs = min(jobs, deals)
        self._scheduler = scheduler
        self._standings = [Standings(plan, rules) for rules in plan.rule_sets]

    @contextmanager
    def shuffles(self) -> Iterator[Iterator[Shuffle]]:
        plan, address = self._plan, self._scheduler
        workers = local_pool(plan, self._jobs) if address is None else cluster_pool(plan, address)
        with workers as pool:
            yield in_order(pool, self._deals)

    def add(self, shuffle: Shuffle) -> None:
        for standings, seatings in zip(self._standings, shuffle, strict=True):
            standings.add(seatings)

    def report(self) -> dict[str, Any]:
        chosen, *standard = self._standings
        return {
            "players": self._plan.players,
            "seed": self._plan.seed,
            "deals": chosen.deals,
            "seatings": len(self._plan.seatings),
            "interrupted": chosen.deals < self._deals,
            **chosen.report(),
            "standard": standard[0].report() if standard else None,
        }
