"""Keeping a seat: a bot standing in for someone away, and a way back from another browser."""

import secrets
from collections.abc import Sequence

from kortbord.core.text import Text
from kortbord.tables.errors import Conflict, NotFound
from kortbord.tables.model import presence
from kortbord.tables.model.documents import Claim, Level
from kortbord.tables.model.table import Table

_KEYS_PER_SEAT = 8


def replaceable(table: Table, by: int) -> list[int]:
    """The seats for which this player would be granted a stand-in now."""
    people = table.people()
    if len(people) < 2 or not _is_match_on(table):
        return []
    in_reach = _in_reach(table, by)
    return [seat for seat in people if seat in in_reach]


def stand_in(table: Table, by: int, seat: int, level: Level) -> None:
    """Let a bot play a person's seat until they are back."""
    person = table.person_at(seat)
    if seat not in _in_reach(table, by):
        table.check_host(by)
    if person.stand_in:
        return
    if not _is_match_on(table):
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
        table.check_host(by)
    table.document.claims.remove(claim)
    table.advance()
    if approve:
        keys = table.seats[claim.seat].keys
        keys.append(claim.key)
        del keys[1 : 1 - _KEYS_PER_SEAT]  # the first is kept: it is in the personal link
        table.announce("regained", claim.seat)
        welcome_back(table, claim.seat)


def _in_reach(table: Table, by: int) -> Sequence[int]:
    """The host may call a stand-in for anyone, and anyone for themselves or an absent host."""
    if table.seats[by].is_host:
        return range(len(table.seats))
    return [by] if table.host in presence.present(table) else [by, table.host]


def _is_match_on(table: Table) -> bool:
    return table.phase in ("playing", "between_deals")
