"""`kortbord arena`: bots against each other on duplicate deals."""

import os
import secrets
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kortbord.bots import LEVELS, bot
from kortbord.cli.arguments import (
    JsonOption,
    RulesArgument,
    SetOption,
    print_json,
    rules_from,
    words,
)
from kortbord.cli.interrupts import interruptible, uninterrupted
from kortbord.cli.play import PlayersOption, SeedOption, ThinkOption
from kortbord.cli.review import IterationsOption
from kortbord.core.errors import InvalidRules
from kortbord.core.text import Text

if TYPE_CHECKING:
    from kortbord.bots.arena.plan import Plan
    from kortbord.bots.arena.pools import Pool

_USUAL_THINK = 0.05
_INTERRUPTED = 130


def arena(
    source: RulesArgument,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT BOT...", help=f"{', '.join(LEVELS)} or module:Class."),
    ],
    deals: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**12, help="Each is played in every seating.")
    ] = 200,
    players: PlayersOption = None,
    seed: SeedOption = None,
    think: ThinkOption = _USUAL_THINK,
    iterations: IterationsOption = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=1024, help="Processes.", show_default="one per core"),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    compare: Annotated[
        bool, typer.Option("--compare", help="Play the same deals without the house rules too.")
    ] = False,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure bots, or a house rule, on duplicate deals. Ctrl-C keeps the results so far."""
    from kortbord.bots.arena.entrants import entrant
    from kortbord.bots.arena.plan import Plan, seatings_for
    from kortbord.cli.terminal.arena_report import show_report

    rules = rules_from(source, settings)
    bot("expert", think=think, iterations=iterations)  # refuses a bad budget
    if compare and not rules.differences():
        raise InvalidRules("nothing_to_compare", Text("--compare needs a house rule to compare."))
    rule_sets = (rules, rules.standard().rules) if compare else (rules,)
    seatings = seatings_for(rules, len(bots), players)
    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = Plan(rule_sets, tuple(map(entrant, bots)), seatings, seed, think, iterations)
    report = _run(plan, _pool(plan, min(jobs or _cores(), deals), scheduler), deals)
    if as_json:
        print_json(report)
    else:
        show_report(rules, report)
    if report["interrupted"]:
        raise typer.Exit(_INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pool(plan: "Plan", jobs: int, scheduler: str | None) -> AbstractContextManager["Pool"]:
    from kortbord.bots.arena.cluster import cluster_pool
    from kortbord.bots.arena.pools import local_pool

    return local_pool(plan, jobs) if scheduler is None else cluster_pool(plan, scheduler)


def _run(plan: "Plan", workers: AbstractContextManager["Pool"], deals: int) -> dict[str, Any]:
    from kortbord.bots.arena.pools import in_order
    from kortbord.bots.arena.standings import Standings
    from kortbord.cli.terminal.screen import progress_bar

    standings = [Standings(plan, rules) for rules in plan.rule_sets]
    with interruptible(), suppress(KeyboardInterrupt), workers as pool, progress_bar() as bar:
        task = bar.add_task(words(Text("Playing")), total=deals)
        for shuffle in in_order(pool, deals):
            with uninterrupted():
                for standing, seatings in zip(standings, shuffle, strict=True):
                    standing.add(seatings)
            bar.update(task, completed=standings[0].deals)
    chosen, *standard = standings
    return {
        "players": plan.players,
        "seed": plan.seed,
        "deals": chosen.deals,
        "seatings": len(plan.seatings),
        "interrupted": chosen.deals < deals,
        **chosen.report(),
        "standard": standard[0].report() if standard else None,
    }
