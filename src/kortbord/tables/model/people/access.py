"""Which browsers open a seat: claims from those that have no token, and signing others out."""

import secrets

from kortbord.core.labels import checked_name
from kortbord.core.text import Text
from kortbord.tables.errors import Conflict, Forbidden, NotFound
from kortbord.tables.model.documents import Claim, Seat
from kortbord.tables.model.people import names, presence, seats
from kortbord.tables.model.table import Table

MOST_BROWSERS = 32
MOST_CLAIMS = 24


def claim(table: Table, seat: int, key: str, name: str | None, portrait: str | None) -> None:
    """Ask that a new token may open a person's seat or, for a latecomer with a name, any other."""
    table.check_open()
    if name is not None and 0 <= seat < len(table.seats) and not table.seats[seat].keys:
        name = checked_name(name)
    else:
        owner = table.person_at(seat)
        if name is not None and name != owner.name:
            # A latecomer who was beaten to a bot's seat must not be taken for its new owner.
            raise Conflict("seat_taken", Text("{name} has that seat.", name=owner.name or ""))
        _check_room(owner)
        name = portrait = None
    if len(table.document.claims) >= MOST_CLAIMS:
        text = Text("Too many are asking for a seat. The table must answer some of them first.")
        raise Conflict("too_many_claims", text)
    table.document.claims.append(Claim(secrets.token_hex(8), seat, key, name, portrait))
    table.advance()


def cancel_claim(table: Table, key: str | None) -> None:
    table.document.claims.remove(_pending(table.claim_of(key)))
    table.advance()


def may_answer(table: Table, by: int, claim: Claim) -> bool:
    """A connected owner alone may. Otherwise the host may too, and for the host's seat anyone."""
    if claim.name is not None:
        return seats.may_host(table, by)
    if table.shares_device(by, claim.seat):
        return True
    if presence.is_present(table, claim.seat):
        return False
    return seats.may_host(table, by) or table.shares_device(claim.seat, table.host)


def answer_claim(table: Table, by: int, claim_id: str, *, approve: bool) -> None:
    """Approve or refuse a claim. The seat's earlier tokens stay good, so nobody is locked out."""
    claim = _pending(next((each for each in table.document.claims if each.id == claim_id), None))
    if not may_answer(table, by, claim):
        if claim.name is None and presence.is_present(table, claim.seat):
            name = table.seats[claim.seat].name or ""
            text = Text("{name} is here, so only they can give that seat away.", name=name)
            raise Forbidden("owner_only", text)
        seats.check_host(table, by)
    if approve:
        _grant(table, claim)
    else:
        table.document.claims.remove(claim)
        table.advance()


def grant_time(table: Table, claim: Claim) -> float | None:
    """When a claim is granted unanswered, because only the lost browser could have answered."""
    owner = table.seats[claim.seat]
    is_alone = all(seat.level or seat.keys == owner.keys for seat in table.seats)
    if claim.name is not None or not is_alone or len(owner.keys) >= MOST_BROWSERS:
        return None
    return presence.gone_at(table, claim.seat)


def grant_unanswerable(table: Table) -> None:
    for claim in list(table.document.claims):
        if (at := grant_time(table, claim)) is not None and at <= table.now():
            _grant(table, claim)


def add_browser(table: Table, seat: int, key: str) -> None:
    """Let one more token open the seat, and those that share its device."""
    _check_room(table.seats[seat])
    for number in table.device_of(seat):
        table.seats[number].keys.append(key)
    presence.note(table, key)
    table.advance()


def sign_out_others(table: Table, seat: int, key: str) -> None:
    if table.seats[seat].keys != [key]:
        for number in table.device_of(seat):
            table.seats[number].keys = [key]
        table.advance()
        table.announce("signed_out", seat)


def _grant(table: Table, claim: Claim) -> None:
    if claim.name is None:
        add_browser(table, claim.seat, claim.key)
        table.document.claims.remove(claim)
        table.announce("regained", claim.seat)
        seats.arrive(table, claim.key)
        return
    others = (seat for number, seat in enumerate(table.seats) if number != claim.seat)
    name = names.person_name(claim.name, others)
    table.replace_seat(claim.seat, Seat(name=name, keys=[claim.key], portrait=claim.portrait))
    table.advance_seating()
    table.announce("joined", claim.seat)


def _pending(claim: Claim | None) -> Claim:
    if claim is None:
        raise NotFound("no_claim", Text("That request has already been answered."))
    return claim


def _check_room(seat: Seat) -> None:
    if len(seat.keys) >= MOST_BROWSERS:
        text = Text(
            "This seat is open in {most} browsers already. Sign the others out from one of them.",
            most=MOST_BROWSERS,
        )
        raise Conflict("too_many_browsers", text)
