"""Bots against each other on duplicate deals; docs/command-line.md has the method."""

from collections.abc import Sequence
from typing import Any

from kortbord.core.rules import Rules

USUAL_DEALS = 200
USUAL_THINK = 0.05


def arena(
    rules: Rules | str,
    bots: Sequence[object],
    deals: int = USUAL_DEALS,
    *,
    players: int | None = None,
    seed: int | None = None,
    think: float | None = USUAL_THINK,
    iterations: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    compare: bool = False,
) -> dict[str, Any]:
    """Play each of `deals` shuffles in every seating, and report as `kortbord arena --json` does.

    A bot is a level, "module:Class", a class, or any object with `choose(view)`.
    """
    # Worker processes are not to be paid for by `import kortbord`.
    from kortbord.bots.arena.plan import plan_for
    from kortbord.bots.arena.tournament import Tournament

    plan = plan_for(rules, bots, players, seed, think, iterations, compare)
    tournament = Tournament(plan, deals, jobs, scheduler)
    with tournament.shuffles() as shuffles:
        for shuffle in shuffles:
            tournament.add(shuffle)
    return tournament.report()
