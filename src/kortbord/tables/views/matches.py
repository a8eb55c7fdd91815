"""A table's matches, now and before its rematches."""

from kortbord.match.report import MatchReport, SideReport
from kortbord.tables.model.documents import Sitter
from kortbord.tables.model.history import PlayedMatch
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import MatchState


def show_finished_matches(table: Table) -> list[MatchState]:
    return [show_match(table, match) for match in table.history.matches if match.series.is_over]


def show_match(table: Table, match: PlayedMatch) -> MatchState:
    return {
        "number": match.number,
        "names": [sitter.name for sitter in sitters_in(table, match)],
        "totals": match.series.totals,
        "winners": match.series.winners,
        "sheet": match.sheet,
        "contracts": match.contracts,
        "ended_at": match.last.ended_at if match.last else None,
    }


def sitters_in(table: Table, match: PlayedMatch) -> list[Sitter]:
    """Who played the match to its end, or is playing it now."""
    finishers = match.last.sitters if match.last and match.series.is_over else []
    return finishers or table.sitters()


def wins(table: Table) -> list[int]:
    """How many matches each seat has won since its present holder took it."""
    return [
        sum(number in match.series.winners for match in table.history.matches[seat.first_match :])
        for number, seat in enumerate(table.seats)
    ]


def report_matches(table: Table) -> list[MatchReport]:
    """Every match that has begun, as a club is told of it."""
    has_begun = table.document.deal is not None
    return [_report(table, match) for match in table.history.matches if has_begun]


def _report(table: Table, match: PlayedMatch) -> MatchReport:
    series, sitters = match.series, sitters_in(table, match)
    best = min if table.family.lowest_wins else max
    sides = (
        SideReport(
            names=tuple(sitters[seat].name for seat in side if not sitters[seat].is_bot),
            bots=tuple(sitters[seat].name for seat in side if sitters[seat].is_bot),
            total=series.totals[side[0]],
            has_won=side[0] in series.winners,
            best_deal=best((row["scores"][side[0]] for row in match.sheet), default=None),
        )
        for side in series.sides
    )
    return MatchReport(
        kind="table",
        id=table.id,
        number=match.number,
        version=table.document.version,
        status="over" if series.is_over else "abandoned" if table.document.is_ended else "playing",
        preset=table.rules.preset,
        title=table.document.title or "",
        deals=series.deals,
        sides=tuple(sides),
        ended_at=match.last.ended_at if match.last and series.is_over else None,
    )
