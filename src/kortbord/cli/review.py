"""`kortbord review`: the costliest mistakes in a record."""

from dataclasses import dataclass
from typing import Annotated, Any

import typer

import kortbord
from kortbord.bots.levels import check_budget
from kortbord.bots.review import USUAL_THINK, Mistake
from kortbord.cli.arguments import JsonOption, print_json, words
from kortbord.cli.record_files import RecordArgument, Recorded
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, excerpt
from kortbord.games.deal import Deal

_SECONDS_IN_ALL = 30.0

IterationsOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Samples for each decision instead of a time. Repeats exactly."),
]


@dataclass(frozen=True)
class _Finding:
    """`deal` counts from 1, as people do."""

    seat: int
    deal: int
    mistake: Mistake


def review(
    file: RecordArgument,
    seat: Annotated[
        str | None, typer.Option(help="Only this seat: its number from 0, or its name.")
    ] = None,
    deal: Annotated[int | None, typer.Option(metavar="N", help="Only this deal, from 1.")] = None,
    think: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help="For each seat and deal.", show_default="3, or 30 in all"
        ),
    ] = None,
    iterations: IterationsOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the costliest mistakes, by what each player could know."""
    check_budget(think, iterations)
    recorded = Recorded(file)
    seats = _seats(recorded.names, seat)
    findings = _findings(_deals(recorded.deals, deal), seats, think, iterations)
    if as_json:
        print_json({"mistakes": [_report(finding, recorded.names) for finding in findings]})
    else:
        _show(findings, seats, recorded.names)


def _seats(names: list[str], wish: str | None) -> list[int]:
    seats = range(len(names))
    if wish is None:
        return list(seats)
    numbered = [seat for seat in seats if wish == str(seat)]
    if found := numbered or [seat for seat in seats if wish.casefold() == names[seat].casefold()]:
        return found
    known = ", ".join(f"{seat} ({name})" for seat, name in enumerate(names))
    text = Text("The record has no seat “{seat}”. Try: {seats}.", seat=excerpt(wish), seats=known)
    raise KortbordError("no_such_seat", text)


def _deals(deals: list[Deal], wish: int | None) -> list[Deal]:
    if wish is None:
        return deals
    if not 1 <= wish <= len(deals):
        text = Text("The record has no deal {deal}; it has {n}.", deal=excerpt(wish), n=len(deals))
        raise KortbordError("no_such_deal", text)
    return [deals[wish - 1]]


def _findings(
    deals: list[Deal], seats: list[int], think: float | None, iterations: int | None
) -> list[_Finding]:
    from kortbord.cli.terminal.screen import progress_bar

    jobs = [(deal, seat) for deal in deals for seat in seats if deal.events]
    if think is None:
        think = min(USUAL_THINK, _SECONDS_IN_ALL / max(len(jobs), 1))
    with progress_bar() as bar:
        findings = [
            _Finding(seat, deal.number + 1, mistake)
            for deal, seat in bar.track(jobs, description=words(Text("Reviewing")))
            for mistake in kortbord.review(deal, seat, think, iterations)
        ]
    return sorted(findings, key=lambda finding: -finding.mistake.points_lost)


def _report(finding: _Finding, names: list[str]) -> dict[str, Any]:
    mistake = finding.mistake
    return {
        "seat": finding.seat,
        "name": names[finding.seat],
        "deal": finding.deal,
        "move": mistake.index + 1,
        "played": mistake.played,
        "better": mistake.better,
        "points_lost": mistake.points_lost,
        "why": words(mistake.text),
    }


def _show(findings: list[_Finding], seats: list[int], names: list[str]) -> None:
    from kortbord.cli.terminal.screen import Screen

    screen = Screen()
    for seat in seats:
        screen.heading(names[seat])
        own = [finding for finding in findings if finding.seat == seat]
        for finding in own:
            mistake = finding.mistake
            place = Text("Deal {deal}, move {move}", deal=finding.deal, move=mistake.index + 1)
            verdict = Text(
                "{place}: {played} lost about {points} points. Better: {better}",
                place=place,
                played=mistake.played,
                points=f"{mistake.points_lost:g}",
                better=mistake.better,
            )
            screen.line(verdict)
            screen.line(Text.join(["   ", mistake.text], " "), "dim")
        if not own:
            screen.line(Text("No decision clearly cost points."))
