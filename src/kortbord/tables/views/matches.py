"""A table's matches, now and before its rematches."""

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
        "ended_at": match.last and match.last.ended_at,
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
