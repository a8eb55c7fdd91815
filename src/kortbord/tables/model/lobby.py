"""Setting a table up: who sits where, and when play starts."""

import dataclasses
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from kortbord.core.labels import checked_name
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.house_rules import LONGEST_TITLE
from kortbord.tables.errors import Conflict, Invalid
from kortbord.tables.model import names, seats
from kortbord.tables.model.documents import Level, Seat, TableDocument, TableSettings
from kortbord.tables.model.history import TableHistory
from kortbord.tables.model.table import Table

SeatWish: TypeAlias = Literal["human"] | Level


def lay_table(
    rules: Rules,
    wishes: Sequence[SeatWish],
    *,
    title: str | None = None,
    settings: TableSettings | None = None,
    needs_start: bool = False,
) -> TableDocument:
    """A table with its bots seated. The first person to join it becomes its host."""
    family_of(rules).check_players(rules, len(wishes))
    if "human" not in wishes:
        raise Invalid("no_human", Text("A table needs at least one seat for a person."))
    places = [_seat_for(wish) for wish in wishes]
    _name_bots(places)
    return TableDocument(
        rules=rules.to_dict(),
        title=checked_name(title, LONGEST_TITLE) if title and title.strip() else None,
        settings=settings or TableSettings(),
        seats=places,
        needs_start=needs_start,
    )


def join(
    table: Table, name: str, key: str, *, portrait: str | None = None, contributes: bool = False
) -> None:
    """Seat a person in the first empty place.

    The first deal waits a little for one who `contributes` randomness to its shuffle.
    """
    table.check_open()
    name = names.person_name(name, table.seats)
    seat = next((seat for seat in table.seats if seat.kind == "empty"), None)
    if seat is None:
        raise Conflict("table_full", Text("Every seat at this table is taken."))
    seat.is_host = not any(other.is_host for other in table.seats)
    seat.name, seat.keys, seat.promised_randomness = name, [key], contributes
    seat.portrait = portrait
    seat.seen_at = table.document.timing.moved_at = table.now()
    table.advance_seating()


def arrange(table: Table, by: int, wishes: Sequence[int | SeatWish], version: int) -> None:
    """Seat the table anew. A number keeps whoever has that seat now; those left out leave."""
    _check_may_set_up(table, by)
    if not table.document.seating_version <= version <= table.document.version:
        raise Conflict("stale", Text("The seats have just changed. Look again."))
    table.family.check_players(table.rules, len(wishes))
    kept = [wish for wish in wishes if isinstance(wish, int)]
    if len(set(kept)) < len(kept) or not set(kept) <= set(range(len(table.seats))):
        raise Invalid("bad_seating", Text("Each present seat can be placed only once."))
    if by not in kept:
        raise Invalid("no_host", Text("The host must keep a seat."))
    document = table.document
    document.seats = [
        table.seats[wish] if isinstance(wish, int) else _seat_for(wish) for wish in wishes
    ]
    _name_bots(document.seats)
    document.claims = [
        dataclasses.replace(claim, seat=wishes.index(claim.seat))
        for claim in document.claims
        if claim.seat in kept
    ]
    document.timing.filled_at = None
    table.history = TableHistory(table.rules, document)
    if not any(seat.is_host for seat in table.seats):
        seats.make_host(table, wishes.index(by))
    table.advance_seating()


def start(table: Table, by: int, fill: Level) -> None:
    """Give the empty seats to bots, so that the first deal can follow."""
    _check_may_set_up(table, by)
    for seat in table.seats:
        if seat.kind == "empty":
            seat.level = fill
    _name_bots(table.seats)
    table.document.needs_start = False
    table.advance_seating()


def change_settings(table: Table, by: int, changes: dict[str, Any]) -> None:
    """Change some settings, before play or during it."""
    seats.check_host(table, by)
    document = table.document
    settings = dataclasses.replace(document.settings, **changes)
    if settings == document.settings:
        return
    if settings.turn_seconds != document.settings.turn_seconds:
        document.timing.turn_began_at = document.timing.person_moved_at = table.now()
        document.timing.earlier_turns = []
    document.settings = settings
    table.advance()
    if table.phase != "lobby":
        table.announce("settings", by)


def _check_may_set_up(table: Table, by: int) -> None:
    seats.check_host(table, by)
    table.check_open()
    if table.phase != "lobby":
        raise Conflict("already_started", Text("Play has already started."))


def _seat_for(wish: SeatWish) -> Seat:
    return Seat() if wish == "human" else Seat(level=wish)


def _name_bots(places: list[Seat]) -> None:
    for seat in places:
        if seat.level and seat.name is None:
            seat.name = names.bot_name(places)
