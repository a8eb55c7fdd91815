"""Setting a table up: who sits where, and when play starts."""

import dataclasses
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from msgspec import structs

from kortbord.core.labels import checked_name
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.house_rules import LONGEST_TITLE
from kortbord.tables.errors import Conflict, Invalid
from kortbord.tables.model.documents import Level, Seat, TableDocument, TableSettings
from kortbord.tables.model.history import TableHistory
from kortbord.tables.model.people import names, seats
from kortbord.tables.model.table import Table


@dataclasses.dataclass(frozen=True)
class Companion:
    """Someone who plays on another person's device."""

    name: str
    portrait: str | None = None


SeatWish: TypeAlias = Literal["human"] | Level


def lay_table(
    rules: Rules,
    wishes: Sequence[SeatWish | Companion],
    host: Seat,
    *,
    title: str | None = None,
    settings: TableSettings | None = None,
    needs_start: bool = False,
    club: str | None = None,
) -> TableDocument:
    """A table with its host in the first human seat, and its companions and bots seated."""
    family_of(rules).check_players(rules, len(wishes))
    if "human" not in wishes:
        raise Invalid("no_human", Text("A table needs at least one seat for a person."))
    places = [_seat_for(wish) for wish in wishes]
    places[wishes.index("human")] = structs.replace(host, is_host=True)
    _seat_companions(places, wishes, host)
    _name_bots(places)
    return TableDocument(
        rules=rules.to_dict(),
        title=checked_name(title, LONGEST_TITLE) if title and title.strip() else None,
        settings=settings or TableSettings(),
        seats=places,
        needs_start=needs_start,
        club=club,
    )


def person(name: str, key: str, portrait: str | None = None, *, contributes: bool = False) -> Seat:
    """Someone to be seated. The first deal waits a little for one who `contributes` randomness."""
    return Seat(checked_name(name), keys=[key], portrait=portrait, promised_randomness=contributes)


def join(table: Table, guest: Seat) -> None:
    """Seat a person in the first empty place."""
    table.check_open()
    name = names.person_name(guest.name or "", table.seats)
    table.replace_seat(_first_empty(table), structs.replace(guest, name=name))
    table.document.timing.moved_at = table.now()
    table.advance_seating()


def add_companion(table: Table, by: int, companion: Companion) -> None:
    """Seat someone on this player's device, in the first empty place."""
    join(table, _companion_of(table.seats[by], companion, table.seats))


def arrange(
    table: Table, by: int, wishes: Sequence[int | SeatWish | Companion], version: int
) -> None:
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
    places = [table.seats[wish] if isinstance(wish, int) else _seat_for(wish) for wish in wishes]
    _seat_companions(places, wishes, table.seats[by])
    _name_bots(places)
    table.seats[:] = places
    document.claims = [
        structs.replace(claim, seat=wishes.index(claim.seat))
        for claim in document.claims
        if claim.seat in kept
    ]
    document.talk = [
        structs.replace(saying, seat=wishes.index(saying.seat))
        for saying in document.talk
        if saying.seat in kept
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
    if not settings.free_text:
        document.talk = [saying for saying in document.talk if saying.phrase]
    document.settings = settings
    table.advance()
    if table.phase != "lobby":
        table.announce("settings", by)


def count_for(table: Table, by: int, club: str) -> None:
    """Have the table's matches count for a club. Anyone with a seat may."""
    if table.document.club not in (None, club):
        raise Conflict("other_club", Text("This table already counts for another club."))
    if table.document.club is None:
        table.document.club = club
        table.advance()


def _check_may_set_up(table: Table, by: int) -> None:
    seats.check_host(table, by)
    table.check_open()
    if table.phase != "lobby":
        raise Conflict("already_started", Text("Play has already started."))


def _first_empty(table: Table) -> int:
    for number, seat in enumerate(table.seats):
        if seat.kind == "empty":
            return number
    raise Conflict("table_full", Text("Every seat at this table is taken."))


def _seat_for(wish: SeatWish | Companion) -> Seat:
    return Seat() if wish == "human" or isinstance(wish, Companion) else Seat(level=wish)


def _seat_companions(places: list[Seat], wishes: Sequence[object], owner: Seat) -> None:
    for number, wish in enumerate(wishes):
        if isinstance(wish, Companion):
            places[number] = _companion_of(owner, wish, places)


def _companion_of(owner: Seat, companion: Companion, places: list[Seat]) -> Seat:
    name = names.person_name(companion.name, places)
    return Seat(name, keys=list(owner.keys), portrait=companion.portrait)


def _name_bots(places: list[Seat]) -> None:
    for seat in places:
        if seat.level and seat.name is None:
            seat.name = names.bot_name(places)
