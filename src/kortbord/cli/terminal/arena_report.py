"""An arena's report as tables."""

from collections.abc import Mapping
from typing import Any

from kortbord.bots.arena.estimates import Estimate
from kortbord.cli.terminal.scores import show_title
from kortbord.cli.terminal.screen import Screen, Words
from kortbord.core.rules import Rules
from kortbord.core.text import Text

_MEASURES = {
    "deal_length": Text("Deal length, in moves"),
    "score_spread": Text("Spread of scores, best to worst"),
    "first_seat_advantage": Text("First-seat advantage, in points"),
    "deals_to_finish": Text("Deals to finish a match"),
}


def show_report(rules: Rules, report: Mapping[str, Any]) -> None:
    screen = Screen()
    show_title(screen, rules)
    if report["interrupted"]:
        screen.line(Text("Interrupted. These are the results so far."), "yellow")
    facts = {key: report[key] for key in ("players", "seatings", "seed")}
    screen.line(
        Text.plural(
            "{n} deal in {seatings} seatings, {players} players, seed {seed}.",
            "{n} deals in {seatings} seatings, {players} players, seed {seed}.",
            report["deals"],
            **facts,
        )
    )
    screen.line(Text("95% intervals are in brackets."), "dim")
    screen.line()
    _show_bots(screen, report)
    screen.line()
    _show_game(screen, report)
    if rules.differences() and report["standard"] is None:
        screen.line()
        screen.line(Text("Add --compare to see the standard game beside it."), "dim")


def _show_bots(screen: Screen, report: Mapping[str, Any]) -> None:
    rows = [
        [
            bot["name"],
            _figure(bot["points_per_deal"]),
            _figure(bot["lead"], "+.1f"),
            _figure(bot["win_rate"], ".0%"),
        ]
        for bot in report["bots"]
    ]
    screen.table([Text("Bot"), Text("Points per deal"), Text("Lead"), Text("Win rate")], rows)


def _show_game(screen: Screen, report: Mapping[str, Any]) -> None:
    games = [report["game"]]
    headings: list[Words] = [Text("The game"), ""]
    if report["standard"] is not None:
        games.append(report["standard"]["game"])
        headings[1:] = [Text("House rules"), Text("Standard rules")]
    rows: list[list[Words]] = [
        [label, *(_figure(game[key]) for game in games)] for key, label in _MEASURES.items()
    ]
    screen.table(headings, rows)


def _figure(estimate: Estimate, form: str = ".1f") -> Words:
    mean, low, high = estimate["mean"], estimate["low"], estimate["high"]
    if mean is None:
        return Text("too few deals")
    if low is None or high is None:
        return format(mean, form)
    return f"{mean:{form}} [{low:{form}}, {high:{form}}]"
