"""What a table does next when no person does anything: a bot's move or call, or a timer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kortbord.games.deal import Deal
from kortbord.tables.model.documents import Level
from kortbord.tables.model.people import access, presence
from kortbord.tables.model.play import dealing, moves
from kortbord.tables.model.table import READY, Table

_UNATTENDED = 0.2
"""Bots' pauses shrink to this share when nobody follows the table live."""
_CLOCK_PATIENCE = 300.0
"""The turn clock stops when no person has moved for this long, so that a match waits for them."""


@dataclass(frozen=True, slots=True)
class ScheduledAction:
    """Something to do at a certain time, unless play has gone past `version` by then."""

    kind: Literal["settle", "move", "call", "timeout"]
    at: float
    version: int = 0
    seat: int = 0
    level: Level = "casual"
    is_hurried: bool = False
    """Several bots must decide on a call within one hold, so none has time to search."""


def settle(table: Table) -> None:
    """Do whatever follows by itself from a change, or from the passing of time."""
    access.grant_unanswerable(table)
    dealing.settle(table)
    table.document.is_host_gone = presence.is_gone(table, table.host)


def next_action(table: Table) -> ScheduledAction | None:
    """The table's earliest action. It follows from the document, so any process can do it."""
    if table.document.is_ended:
        return None
    actions = [ScheduledAction("settle", at) for at in _timers(table) if at is not None]
    if table.deal is not None and table.phase == "playing" and not table.looking():
        actions += _calls(table, table.deal) + _bot_moves(table, table.deal)
    if (deadline := turn_deadline(table)) is not None:
        at, version = max(deadline, _after_pause(table)), table.document.last_move_version
        actions.append(ScheduledAction("timeout", at, version, _awaited_people(table)[0]))
    return min(actions, key=lambda action: action.at, default=None)


def turn_deadline(table: Table) -> float | None:
    """When a bot plays the turn of the person whom the table waits for, if it has a clock."""
    seconds, timing = table.document.settings.turn_seconds, table.document.timing
    if seconds is None or not (awaited := _awaited_people(table)):
        return None
    if table.phase == "between_deals" and awaited == table.people():
        return None
    if timing.turn_began_at - timing.person_moved_at > max(_CLOCK_PATIENCE, 2 * seconds):
        return None
    return timing.turn_began_at + seconds


def is_current(table: Table, action: ScheduledAction) -> bool:
    """Whether an action planned earlier is still to be done, with no move made since."""
    planned = next_action(table)
    return (
        planned is not None
        and (planned.kind, planned.seat, planned.version)
        == (action.kind, action.seat, action.version)
        and planned.at <= table.now()
    )


def carry_out(table: Table, action: ScheduledAction, move: str | None) -> None:
    """Do an action with the move that a bot chose for it, unless it has come too late."""
    if action.kind == "settle" or not is_current(table, action):
        return
    assert table.deal is not None
    if action.kind == "call" and (move is None or not table.deal.parse(move).is_call):
        table.document.declined_call.append(action.seat)
        return
    assert move is not None
    is_news = action.kind == "timeout" and not _has_timed_out(table, action.seat)
    if move == READY:
        moves.apply_ready(table, action.seat)
    else:
        moves.apply(table, action.seat, move)
    if is_news and move != READY:
        table.announce("timeout", action.seat)


def _timers(table: Table) -> Iterator[float | None]:
    """The times at which `settle` will find something to do."""
    if table.phase == "lobby":
        yield dealing.first_deal_time(table)
    host_gone_at = None if table.document.is_host_gone else presence.gone_at(table, table.host)
    if host_gone_at is not None and presence.present(table):
        yield host_gone_at
    for claim in table.document.claims:
        yield access.grant_time(table, claim)


def _calls(table: Table, deal: Deal) -> list[ScheduledAction]:
    if not (callers := deal.callers):
        return []
    document, pacing = table.document, table.context.pacing
    opened_at = document.timing.calls_opened_at or document.timing.moved_at
    pace, discarder = document.settings.pace, deal.events[-1].seat
    # Of equally quick bots, the one nearest the discarder's left wins.
    order = sorted(callers, key=lambda seat: (seat - discarder) % len(table.seats))
    return [
        ScheduledAction(
            "call",
            opened_at + pacing.reaction(pace, level, from_memory=table.is_memory_game),
            document.last_move_version,
            seat,
            level,
            is_hurried=len(callers) > 1,
        )
        for seat in order
        if (level := table.seats[seat].bot) and seat not in document.declined_call
    ]


def _bot_moves(table: Table, deal: Deal) -> list[ScheduledAction]:
    share, version = 1 / 3 if deal.is_simultaneous else 1, table.document.last_move_version
    return [
        ScheduledAction("move", _after_pause(table, share), version, seat, level)
        for seat in table.waiting_for()
        if (level := table.seats[seat].bot)
    ]


def _after_pause(table: Table, share: float = 1) -> float:
    document = table.document
    pause = table.context.pacing.move(document.settings.pace) * share
    if not presence.is_attended(table):
        pause *= _UNATTENDED
    return max(document.timing.moved_at + pause, document.timing.hold_until)


def _awaited_people(table: Table) -> list[int]:
    return [seat for seat in table.waiting_for() if not table.seats[seat].bot]


def _has_timed_out(table: Table, seat: int) -> bool:
    """Whether the clock made the seat's previous move too, and the players know."""
    timing, current = table.document.timing, table.document.deal
    deadline = turn_deadline(table)
    assert current is not None and deadline is not None
    return timing.moved_at >= deadline and bool(current.moves) and current.moves[-1][0] == seat
