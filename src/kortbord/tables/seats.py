"""Keeping a seat: a bot standing in for someone away, and a way back from another browser."""

import secrets

from kortbord.core.text import Text
from kortbord.tables import presence
from kortbord.tables.documents import Claim, Level
from kortbord.tables.errors import Conflict, Forbidden, NotFound
from kortbord.tables.table import Table

_KEYS_PER_SEAT = 8


def may_call_stand_in(table: Table, by: int, seat: int) -> bool:
    """The host may for anyone, and anyone may for themselves or for a host who is away."""
    if by == seat or table.seats[by].is_host:
        return True
    return table.seats[seat].is_host and not presence.is_present(table, seat)


def can_stand_in(table: Table, by: int, seat: int) -> bool:
    """Whether asking for a stand-in would be granted, and would change something."""
    people = table.people()
    return (
        table.phase in ("playing", "between_deals")
        and seat in people
        and len(people) > 1
        and may_call_stand_in(table, by, seat)
    )


def stand_in(table: Table, by: int, seat: int, level: Level) -> None:
    """Let a bot play a person's seat until they are back."""
    person = table.person_at(seat)
    if not may_call_stand_in(table, by, seat):
        table.check_host(by)
    if person.stand_in:
        return
    if table.phase not in ("playing", "between_deals"):
        raise Conflict("not_playing", Text("A bot can stand in only while a match is on."))
    if table.people() == [seat]:
        raise Conflict("last_person", Text("At least one person must keep playing."))
    person.stand_in = level
    table.advance()
    table.announce("stand_in", seat)


def hand_back(table: Table, by: int, seat: int) -> None:
    """End a stand-in at someone's request."""
    table.person_at(seat)
    if by != seat:
        table.check_host(by)
    welcome_back(table, seat)


def welcome_back(table: Table, seat: int) -> None:
    """End the seat's stand-in, if it has one."""
    if table.seats[seat].stand_in:
        table.seats[seat].stand_in = None
        if seat in table.waiting_for():
            table.document.timing.turn_began_at = table.now()
        table.advance()
        table.announce("back", seat)


def claim(table: Table, seat: int, key: str) -> None:
    """Ask that a new token may open a person's seat. It replaces any earlier claim to that seat."""
    table.person_at(seat)
    others = [other for other in table.document.claims if other.seat != seat]
    table.document.claims = [*others, Claim(secrets.token_hex(8), seat, key)]
    table.advance()


def may_answer(table: Table, by: int, claim: Claim) -> bool:
    """The host and the seat's owner may. A host who has lost the seat needs any of the others."""
    return by == claim.seat or table.host in (by, claim.seat)


def answer_claim(table: Table, by: int, claim_id: str, *, approve: bool) -> None:
    """Approve or refuse a claim. The seat's earlier tokens stay good, so nobody is locked out."""
    claim = next((claim for claim in table.document.claims if claim.id == claim_id), None)
    if claim is None:
        raise NotFound("no_claim", Text("That request has already been answered."))
    if not may_answer(table, by, claim):
        raise Forbidden("not_host", Text("Only the host can do that."))
    table.document.claims.remove(claim)
    table.advance()
    if approve:
        keys = table.seats[claim.seat].keys
        keys.append(claim.key)
        del keys[1 : 1 - _KEYS_PER_SEAT]  # the first is kept: it is in the personal link
        table.announce("regained", claim.seat)
        welcome_back(table, claim.seat)
