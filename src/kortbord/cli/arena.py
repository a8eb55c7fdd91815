"""`kortbord arena`: bots against each other on duplicate deals."""

import os
from contextlib import suppress
from typing import Annotated

import typer

from kortbord.bots import LEVELS
from kortbord.bots.arena import USUAL_DEALS, USUAL_THINK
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
from kortbord.core.text import Text

_INTERRUPTED = 130


def arena(
    source: RulesArgument,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT BOT...", help=f"{', '.join(LEVELS)} or module:Class."),
    ],
    deals: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**12, help="Each is played in every seating.")
    ] = USUAL_DEALS,
    players: PlayersOption = None,
    seed: SeedOption = None,
    think: ThinkOption = USUAL_THINK,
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
    from kortbord.bots.arena.plan import plan_for
    from kortbord.bots.arena.tournament import Tournament
    from kortbord.cli.terminal.arena_report import show_report
    from kortbord.cli.terminal.screen import progress_bar

    rules = rules_from(source, settings)
    plan = plan_for(rules, bots, players, seed, think, iterations, compare)
    tournament = Tournament(plan, deals, jobs or _cores(), scheduler)
    with (
        interruptible(),
        suppress(KeyboardInterrupt),
        tournament.shuffles() as shuffles,
        progress_bar() as bar,
    ):
        task = bar.add_task(words(Text("Playing")), total=deals)
        for shuffle in shuffles:
            with uninterrupted():
                tournament.add(shuffle)
            bar.advance(task)
    report = tournament.report()
    if as_json:
        print_json(report)
    else:
        show_report(rules, report)
    if report["interrupted"]:
        raise typer.Exit(_INTERRUPTED)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
