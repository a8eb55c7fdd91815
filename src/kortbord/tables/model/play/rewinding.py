"""Following a clock that has been set back, which leaves a table's stored times in the future."""

from kortbord.tables.model.table import Table

_SLACK = 1.0
"""Servers that share a database do not agree exactly on the time."""


def is_ahead_of_clock(table: Table) -> bool:
    return _latest(table) > table.now() + _SLACK


def rewind(table: Table) -> None:
    """Move every stored time back, so that the latest thing to happen happened now."""
    document, timing, gap = table.document, table.document.timing, _latest(table) - table.now()
    timing.filled_at = timing.filled_at and timing.filled_at - gap
    timing.calls_opened_at = timing.calls_opened_at and timing.calls_opened_at - gap
    timing.moved_at -= gap
    timing.person_moved_at -= gap
    timing.turn_began_at -= gap
    timing.hold_until -= gap
    timing.earlier_turns = [at - gap for at in timing.earlier_turns]
    for seat in table.seats:
        seat.seen_at -= gap
        seat.nudged_at -= gap
        seat.spoke_at = [at - gap for at in seat.spoke_at]
    for report in document.attendance.values():
        report.until -= gap


def _latest(table: Table) -> float:
    return max(table.document.timing.moved_at, *[seat.seen_at for seat in table.seats])
