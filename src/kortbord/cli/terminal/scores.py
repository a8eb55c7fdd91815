"""The count of a deal and the standing of a match, as `play` and `replay` both show them."""

from collections.abc import Sequence

from kortbord.cli.terminal.screen import Screen, Words, pretty
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.deal import Deal
from kortbord.match import Match


def show_title(screen: Screen, rules: Rules) -> None:
    """The game's name, and how these rules differ from it."""
    screen.line(rules.standard().title, "bold")
    for name, value in rules.differences().items():
        option = rules.option(name)
        screen.line(
            Text("House rule: {option}: {value}", option=option.label, value=option.describe(value))
        )


def show_count(screen: Screen, deal: Deal, names: Sequence[str]) -> None:
    """Each side's count line by line, then what it scored and its total so far."""
    scores, counts = deal.scores, deal.itemise()
    assert scores is not None
    items: list[list[Words | int]] = []
    sums: list[list[Words | int]] = []
    for seat, side in _sides(deal.rules, names):
        items += [
            ["" if index else side, line.label, pretty(" ".join(line.cards)), line.points]
            for index, line in enumerate(counts[seat])
        ]
        sums.append([side, scores[seat], deal.totals[seat] + scores[seat]])
    screen.table([""] * 4, items)
    screen.line()
    heading = Text("Deal {deal}", deal=deal.number + 1)
    screen.table(["", heading, Text.within("sheet heading", "Total")], sums)


def totals_text(match: Match, names: Sequence[str]) -> Text:
    totals = [f"{side} ({match.totals[seat]})" for seat, side in _sides(match.rules, names)]
    return Text("Totals: {totals}", totals=", ".join(totals))


def result_text(match: Match, names: Sequence[str]) -> Text:
    winners = [names[seat] for seat in match.winners]
    if not winners:
        return Text("The match is not over.")
    return Text.plural(
        "Winner: {names}", "Winners: {names}", len(winners), names=", ".join(winners)
    )


def _sides(rules: Rules, names: Sequence[str]) -> list[tuple[int, str]]:
    """Each side's first seat, and its name."""
    sides = family_of(rules).sides(rules, len(names))
    return [(seats[0], " & ".join(names[seat] for seat in seats)) for seats in sides]
