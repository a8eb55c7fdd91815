"""Who has a socket open. Each process reports its own in the table's document."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from kortbord.tables.documents import Attendance
from kortbord.tables.table import Table

Sockets: TypeAlias = Counter[str | None]
"""Open sockets by their token's key. A spectator's is None."""

_LEASE = 90.0
_RENEW_WITHIN = 20.0


def is_present(table: Table, seat: int) -> bool:
    keys = table.seats[seat].keys
    return any(key in report.keys for report in _reports(table) for key in keys)


def watchers(table: Table) -> int:
    return sum(report.watchers for report in _reports(table))


def is_attended(table: Table) -> bool:
    """Whether anyone at all is following the table live."""
    return any(_reports(table))


def is_report_due(table: Table, sockets: Sockets) -> bool:
    """Whether this process's report is wrong or about to lapse, or another's has lapsed."""
    attendance, now = table.document.attendance, table.now()
    if any(report.until <= now for report in attendance.values()):
        return True
    own = attendance.get(table.surroundings.process)
    if own is None:
        return bool(sockets)
    is_right = (own.keys, own.watchers) == (_keys(sockets), sockets[None])
    return not is_right or own.until - now < _RENEW_WITHIN


def report(table: Table, sockets: Sockets) -> None:
    """Enter this process's sockets, and forget the reports that have lapsed."""
    process, now = table.surroundings.process, table.now()
    attendance = {
        other: report
        for other, report in table.document.attendance.items()
        if other != process and report.until > now
    }
    if sockets:
        attendance[process] = Attendance(_keys(sockets), sockets[None], now + _LEASE)
    table.document.attendance = attendance


def _keys(sockets: Sockets) -> list[str]:
    return sorted(key for key in sockets if key is not None)


def _reports(table: Table) -> Iterator[Attendance]:
    now = table.now()
    return (report for report in table.document.attendance.values() if report.until > now)
