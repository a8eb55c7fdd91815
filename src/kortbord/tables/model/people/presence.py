"""Who has a socket open. Each process reports its own in the table's document."""

from collections import Counter
from typing import TypeAlias

from kortbord.tables.model.documents import Attendance
from kortbord.tables.model.table import Table

Sockets: TypeAlias = Counter[str | None]
"""Open sockets by their token's key. A spectator's is None."""

_LEASE = 90.0
_RENEW_WITHIN = 20.0
GONE_AFTER = 60.0
"""Shorter absences are locked phones and changes of network."""


def present(table: Table) -> list[int]:
    """The seats whose owners have a socket open."""
    keys = _keys_present(table)
    return [number for number, seat in enumerate(table.seats) if not keys.isdisjoint(seat.keys)]


def is_present(table: Table, seat: int) -> bool:
    return not _keys_present(table).isdisjoint(table.seats[seat].keys)


def gone_at(table: Table, seat: int) -> float | None:
    """When a seat's owner counts as gone, or None while they are present."""
    return None if is_present(table, seat) else table.seats[seat].seen_at + GONE_AFTER


def is_gone(table: Table, seat: int) -> bool:
    return table.seats[seat].seen_at + GONE_AFTER <= table.now() and not is_present(table, seat)


def note(table: Table, key: str | None) -> None:
    """Note that this key's holder is here now."""
    for seat in table.seats:
        if key in seat.keys:
            seat.seen_at = table.now()


def is_note_due(table: Table, key: str | None) -> bool:
    """Whether this key's holder, who has no socket, is well on the way to counting as gone."""
    seat = table.find_seat(key)
    gone = None if seat is None else gone_at(table, seat)
    return gone is not None and gone - table.now() < GONE_AFTER / 2


def watchers(table: Table) -> int:
    return sum(report.watchers for report in _reports(table))


def is_attended(table: Table) -> bool:
    """Whether anyone at all is following the table live."""
    return bool(_reports(table))


def is_report_due(table: Table, sockets: Sockets) -> bool:
    """Whether this process's report is wrong or about to lapse, or another's has lapsed."""
    attendance, now = table.document.attendance, table.now()
    if any(report.until <= now for report in attendance.values()):
        return True
    own = attendance.get(table.context.process)
    if own is None:
        return bool(sockets)
    is_right = (own.keys, own.watchers) == (_keys(sockets), sockets[None])
    return not is_right or own.until - now < _RENEW_WITHIN


def report(table: Table, sockets: Sockets) -> None:
    """Enter this process's sockets, and forget the reports that have lapsed."""
    process, now = table.context.process, table.now()
    own = table.document.attendance.get(process)
    for key in {*sockets, *(own.keys if own else ())}:
        note(table, key)
    attendance = {
        other: report
        for other, report in table.document.attendance.items()
        if other != process and report.until > now
    }
    if sockets:
        attendance[process] = Attendance(_keys(sockets), sockets[None], now + _LEASE)
    table.document.attendance = attendance


def forget_other_processes(table: Table) -> None:
    """Where only one process runs at a time, another's report is from before a restart."""
    attendance = table.document.attendance
    for process in attendance.keys() - {table.context.process}:
        forgotten = attendance.pop(process)
        for key in forgotten.keys if forgotten.until > table.now() else ():
            note(table, key)  # they are reconnecting, and have not been gone for long


def _keys_present(table: Table) -> set[str]:
    return {key for report in _reports(table) for key in report.keys}


def _keys(sockets: Sockets) -> list[str]:
    return sorted(key for key in sockets if key is not None)


def _reports(table: Table) -> list[Attendance]:
    now = table.now()
    return [report for report in table.document.attendance.values() if report.until > now]
