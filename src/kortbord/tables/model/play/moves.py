"""Moves at a table: drop a repeat, check the version, apply."""

from contextlib import suppress

from kortbord.core.errors import BadNotation, IllegalMove
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.tables.errors import Conflict, Forbidden
from kortbord.tables.model.history import request_mark
from kortbord.tables.model.people import seats
from kortbord.tables.model.table import READY, Table

_UNDONE_KEPT = 64
"""An older request that is sent again is refused as stale, and so still does nothing."""
_WAIT_FOR_CALLS = Text("Wait a moment: the others may call that card.")
_WAIT_FOR_SNAPS = Text("Wait a moment: everyone gets a chance to snap.")


def offered(table: Table, view: View) -> list[str]:
    """The moves that the table offers the seat with this view."""
    if owing := table.owing_ready():
        return [READY] if view.seat in owing else []
    return [move.text for move in view.legal_moves]


def offered_with(table: Table, seat: int, cards: list[str]) -> list[str]:
    """The moves that use exactly these cards, however long they are."""
    if table.deal is None or table.owing_ready():
        return []
    return [move.text for move in table.deal.moves_with(seat, cards)]


def view_for_hint(table: Table, seat: int) -> View:
    """What a hint goes by: all that the seat has seen, also what the table no longer shows."""
    if not table.document.settings.hints:
        raise Forbidden("hints_off", Text("Hints are turned off at this table."))
    if table.deal is None or not table.deal.legal_moves(seat) or table.owing_ready():
        raise Conflict("nothing_to_hint", Text("There is nothing to decide just now."))
    return table.deal.view(seat)


def play(table: Table, seat: int, text: str, version: int, request_id: str) -> None:
    """Make a person's move, chosen from the state with this version."""
    mark = request_mark(seat, request_id)
    if _is_repeat(table, mark):
        return
    _check_fresh(table, version, competes=_competes(table, text))
    if _is_ready(text):
        _check_ready(table, seat)
        apply_ready(table, seat)
    else:
        deal = _open_deal(table, seat)
        move = deal.parse(text)
        if not move.is_call and hold_left(table) > 0:
            deal.copy().play(seat, move)  # waiting would not help an illegal move, so say that
            raise Conflict(
                "too_early", _WAIT_FOR_SNAPS if table.is_memory_game else _WAIT_FOR_CALLS
            )
        apply(table, seat, move)
    _acknowledge(table, seat, mark)


def check(table: Table, seat: int, text: str) -> None:
    """Raise what playing this move would, apart from a stale version or the hold for calls."""
    if _is_ready(text):
        _check_ready(table, seat)
    else:
        _open_deal(table, seat).copy().play(seat, text)


def can_undo(table: Table, seat: int) -> bool:
    """A discard that can be called stays down, or taking it back would dodge the call."""
    deal = table.deal
    return deal is not None and deal.can_undo(seat) and not deal.calls_open


def undo(table: Table, seat: int, version: int, request_id: str) -> None:
    """Take back a person's latest move."""
    mark = request_mark(seat, request_id)
    if _is_repeat(table, mark):
        return
    _check_fresh(table, version, competes=True)
    if not can_undo(table, seat):
        raise IllegalMove(
            "cannot_undo",
            Text("That move can no longer be undone."),
        )
    assert table.deal is not None and table.document.deal is not None
    table.deal = table.deal.undone()
    table.document.deal.moves.pop()
    table.advance_play(competes=True)
    table.announce("undo", seat)
    document, timing = table.document, table.document.timing
    began_at = timing.earlier_turns.pop() if timing.earlier_turns else timing.turn_began_at
    _acknowledge(table, seat, mark)
    timing.turn_began_at = began_at  # or taking a card and putting it back would stop the clock
    document.undone_requests = (document.undone_requests + document.requests[-2:])[-_UNDONE_KEPT:]
    del document.requests[-2:]


def apply(table: Table, seat: int, move: Move | str) -> None:
    """Make a move in the current deal for a person or a bot, if the game's rules allow it."""
    deal, document = table.deal, table.document
    assert deal is not None and document.deal is not None
    was_simultaneous, turn = deal.is_simultaneous, _turn(table)
    deal.play(seat, move)
    is_wrong_call = deal.events[-1].move.is_call and deal.calls_open
    document.deal.moves.append((seat, deal.events[-1].move.text))
    _remember_clock(table, seat)
    table.advance_play(competes=not (was_simultaneous or is_wrong_call))
    if not is_wrong_call:
        _hold_for_calls(table)
    if not _turn(table) <= turn:
        _restart_clock(table)


def apply_ready(table: Table, seat: int) -> None:
    """Put down the cards that a person is looking at, or ready their device for the next deal."""
    turn = _turn(table)
    if table.phase == "between_deals":
        for number in table.device_of(seat):
            table.seats[number].is_ready = True
    elif table.deal is not None:
        table.seats[seat].looks_put_down = table.deal.looks(seat)
        _hold_for_calls(table)  # nobody could call while the card was being looked at
    table.advance_play(competes=False)
    if not _turn(table) <= turn:
        _restart_clock(table)


def hold_left(table: Table) -> float:
    """The seconds for which the table still takes only calls."""
    timing = table.document.timing
    return max(0.0, timing.hold_until - max(table.now(), timing.moved_at))


def _is_ready(text: str) -> bool:
    return text.strip().lower() == READY


def _competes(table: Table, text: str) -> bool:
    """Whether any move at all makes this one stale. A call outlives others' wrong calls."""
    if _is_ready(text) or table.is_simultaneous:
        return False
    with suppress(BadNotation):
        return table.deal is None or not table.deal.parse(text).is_call
    return True


def _hold_for_calls(table: Table) -> None:
    timing, pace = table.document.timing, table.document.settings.pace
    hold = table.context.pacing.hold(pace, from_memory=table.is_memory_game)
    is_open = table.deal is not None and table.deal.calls_open
    timing.calls_opened_at = table.now() if is_open else None
    timing.hold_until = table.now() + hold if is_open and hold else 0.0


def _is_repeat(table: Table, mark: str) -> bool:
    recent = table.document.requests, table.document.undone_requests
    return any(mark in marks for marks in recent) or table.history.has_answered(mark)


def _check_fresh(table: Table, version: int, *, competes: bool) -> None:
    """Refuse a move if something that matters to it has happened since this version.

    Moves that do not compete, such as `ready`, opening flips and wrong snaps, never make each
    other stale.
    """
    document = table.document
    oldest = document.last_move_version if competes else document.last_contest_version
    if not oldest <= version <= document.version:
        raise Conflict("stale", Text("The table has moved on. Look again."))


def _check_ready(table: Table, seat: int) -> None:
    if seat not in table.owing_ready():
        _check_started(table)
        raise IllegalMove("nothing_to_confirm", Text("The table is not waiting for you."))


def _check_started(table: Table) -> None:
    table.check_open()
    if table.phase == "lobby":
        raise Conflict("too_early", Text("Play has not started yet."))


def _open_deal(table: Table, seat: int) -> Deal:
    """The deal, if it is taking moves."""
    _check_started(table)
    if table.phase == "over":
        raise IllegalMove("match_over", Text("The match is over."))
    if table.deal is None or table.phase == "between_deals":
        raise Conflict("too_early", Text("The next deal starts when everyone is ready."))
    if seat in (looking := table.looking()):
        raise Conflict("too_early", Text("Put down what you are looking at first."))
    if looking:
        name = table.seats[looking[0]].name or ""
        raise Conflict("too_early", Text("Wait until {name} has finished looking.", name=name))
    return table.deal


def _acknowledge(table: Table, seat: int, mark: str) -> None:
    table.document.requests.append(mark)
    table.seats[seat].missed_ending = False
    table.document.timing.person_moved_at = table.now()
    _restart_clock(table)
    seats.welcome_back(table, seat)


def _turn(table: Table) -> set[tuple[int, bool]]:
    """Who is awaited, and whether for a real turn. The clock runs on until this gains an entry."""
    is_prelude = bool(table.owing_ready()) or table.is_simultaneous
    return {(seat, is_prelude) for seat in table.waiting_for()}


def _remember_clock(table: Table, seat: int) -> None:
    timing, current = table.document.timing, table.document.deal
    assert current is not None
    is_same_seat = len(current.moves) > 1 and current.moves[-2][0] == seat
    earlier = timing.earlier_turns if is_same_seat else []
    timing.earlier_turns = [*earlier, timing.turn_began_at] if can_undo(table, seat) else []


def _restart_clock(table: Table) -> None:
    timing = table.document.timing
    timing.turn_began_at = max(table.now(), timing.hold_until)
