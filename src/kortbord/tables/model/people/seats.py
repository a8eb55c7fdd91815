"""Having a seat: acting as the host, a bot standing in, a new name, and leaving."""

from collections.abc import Sequence

from kortbord.core.text import Text
from kortbord.tables.errors import Conflict, Forbidden
from kortbord.tables.model.documents import Level, Seat
from kortbord.tables.model.people import names, presence
from kortbord.tables.model.table import Table


def acting_hosts(table: Table) -> Sequence[int]:
    """The seats on the host's device, or all once the host has been gone for a while."""
    host = table.host
    return range(len(table.seats)) if presence.is_gone(table, host) else table.device_of(host)


def may_host(table: Table, seat: int) -> bool:
    return seat in acting_hosts(table)


def check_host(table: Table, seat: int) -> None:
    if not may_host(table, seat):
        raise not_host()


def not_host() -> Forbidden:
    return Forbidden("not_host", Text("Only the host can do that."))


def replaceable(table: Table) -> dict[int, list[int]]:
    """The seats for which each seat would be granted a stand-in now."""
    people = table.people()
    if len(people) < 2 or not table.is_match_on:
        return {}
    return {by: [s for s in people if s in reach] for by, reach in enumerate(_reaches(table))}


def stand_in(table: Table, by: int, seat: int, level: Level) -> None:
    """Let a bot play a person's seat until they are back. For one's own seat, this is a break."""
    person, is_break = table.person_at(seat), table.shares_device(by, seat)
    if seat not in _reaches(table)[by]:
        raise not_host()
    if person.stand_in:
        return
    if not table.is_match_on:
        raise Conflict("not_playing", Text("A bot can stand in only while a match is on."))
    if table.people() == [seat]:
        raise Conflict("last_person", Text("At least one person must keep playing."))
    person.stand_in, person.on_break = level, is_break
    table.advance()
    table.announce("break" if is_break else "stand_in", seat)


def hand_back(table: Table, by: int, seat: int) -> None:
    """End a stand-in at someone's request."""
    table.person_at(seat)
    if not table.shares_device(by, seat):
        check_host(table, by)
    welcome_back(table, seat)


def arrive(table: Table, key: str | None) -> None:
    """Connecting ends the stand-ins that others called, but not a break that one chose."""
    for seat in table.seats_of(key):
        if not table.seats[seat].on_break:
            welcome_back(table, seat)


def welcome_back(table: Table, seat: int) -> None:
    """End the seat's stand-in, if it has one."""
    if table.seats[seat].stand_in:
        _end_stand_in(table, seat)
        table.advance()
        table.announce("back", seat)


def rename(table: Table, seat: int, wish: str) -> None:
    person = table.seats[seat]
    name = names.person_name(wish, (other for other in table.seats if other is not person))
    if name != person.name:
        table.advance()
        table.announce("renamed", seat, other=name)
        person.name = name


def set_portrait(table: Table, seat: int, portrait: str | None) -> None:
    if portrait != table.seats[seat].portrait:
        table.seats[seat].portrait = portrait
        table.advance()


def leave(table: Table, seat: int) -> None:
    """Give a seat up: before play to the next guest, and in play to a bot."""
    leaver = table.seats[seat]
    table.advance_seating()
    table.announce("left", seat)
    if table.document.deal is None:
        table.replace_seat(seat, Seat())
    else:
        bot = Seat(name=names.bot_name(table.seats), level="casual", is_given_up=True)
        table.replace_seat(seat, bot)
    remaining = [number for number, other in enumerate(table.seats) if other.keys]
    if not remaining:
        _close(table)
        return
    present, playing = presence.present(table), table.people()
    heir = max(remaining, key=lambda other: (other in present, other in playing))
    if not playing:
        _end_stand_in(table, heir)  # or the bots would play the match out by themselves
    if leaver.is_host:
        make_host(table, heir)


def make_host(table: Table, seat: int) -> None:
    for number, other in enumerate(table.seats):
        other.is_host = number == seat
    table.advance()
    table.announce("new_host", seat)


def end(table: Table, by: int) -> None:
    """End the table for everyone. Its finished deals can still be read."""
    check_host(table, by)
    if not table.document.is_ended:
        _close(table)
        table.announce("ended", by)


def _close(table: Table) -> None:
    table.document.is_ended, table.document.claims, table.deal = True, [], None
    table.advance()


def _end_stand_in(table: Table, seat: int) -> None:
    table.seats[seat].stand_in, table.seats[seat].on_break = None, False
    if seat in table.waiting_for():
        table.document.timing.turn_began_at = table.now()


def _reaches(table: Table) -> list[Sequence[int]]:
    """For each seat, those for which it may call a stand-in.

    The host may for any, and anyone for their own or an absent host's. During the host's break,
    which may be long, anyone may for any player who is absent.
    """
    everyone, host, present = range(len(table.seats)), table.host, presence.present(table)
    others = everyone if table.seats[host].on_break else table.device_of(host)
    absent, hosts = [seat for seat in others if seat not in present], acting_hosts(table)
    return [everyone if by in hosts else table.device_of(by) + absent for by in everyone]
