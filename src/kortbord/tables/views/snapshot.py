"""A table's state. Its only cards come from the reader's own views, or from a final count."""

import math
from collections.abc import Sequence
from gettext import NullTranslations
from typing import NamedTuple

import msgspec

from kortbord.core.view import PublicDict, View
from kortbord.tables.model.documents import Claim
from kortbord.tables.model.people import access, presence, seats
from kortbord.tables.model.play import dealing, moves, schedule
from kortbord.tables.model.table import Table
from kortbord.tables.views.matches import show_match, wins
from kortbord.tables.views.notices import show_notice, show_saying
from kortbord.tables.views.state import (
    ClaimState,
    CommonState,
    DeviceState,
    OwnClaim,
    OwnState,
    Result,
    SeatState,
    SeatView,
)
from kortbord.tables.views.summaries import show_count, show_title


class Snapshot:
    """A table at one instant, for any number of readers. Nothing is worked out twice.

    `is_new_move` says that this is the first that anyone is told of the latest move.
    """

    def __init__(self, table: Table, *, is_new_move: bool = False) -> None:
        self.table = table
        self.is_new_move = is_new_move
        self._common: dict[NullTranslations, bytes] = {}
        self._states: dict[tuple[str | None, NullTranslations], str] = {}
        self._shared: _Shared | None = None

    def state(self, key: str | None, words: NullTranslations) -> str:
        """The state as JSON, for whoever holds this key. One without a seat is a spectator."""
        if (key, words) not in self._states:
            if words not in self._common:
                self._common[words] = msgspec.json.encode(_common_state(self.table, words))
            self._shared = self._shared or _shared(self.table)
            own = msgspec.json.encode(_own_state(self.table, key, self._shared))
            self._states[key, words] = _joined(self._common[words], own)
        return self._states[key, words]


def _joined(first: bytes, second: bytes) -> str:
    """Two JSON objects as one. Neither may be empty."""
    return (first[:-1] + b"," + second[1:]).decode()


class _Shared(NamedTuple):
    """What every reader's own state is made from."""

    spectators: View | None
    public: PublicDict | None
    """The half of a view that all seats share. Taken from the spectators', it holds no secret."""
    seats: list[SeatState]
    hosts: Sequence[int]
    replaceable: dict[int, list[int]]
    commitment: str | None
    next_commitment: str


def _shared(table: Table) -> _Shared:
    document, spectators = table.document, table.view(None)
    return _Shared(
        spectators,
        None if spectators is None else spectators.public_dict(),
        _seats(table),
        seats.acting_hosts(table),
        seats.replaceable(table),
        dealing.commitment_to(document.deal.secret) if document.deal else None,
        dealing.commitment_to(document.next_secret),
    )


def _common_state(table: Table, words: NullTranslations) -> CommonState:
    document, series, matches = table.document, table.series, table.history.matches
    return {
        "table": table.id,
        "version": document.version,
        "family": table.family.name,
        "preset": table.rules.preset,
        "title": show_title(table, words),
        "phase": table.phase,
        "ended": document.is_ended,
        "trouble": table.trouble,
        "host": table.host,
        "host_away": presence.is_gone(table, table.host),
        "match_number": table.match.number,
        "deal_number": table.deal_number,
        "needs_start": document.needs_start,
        "sides": series.sides,
        "watchers": presence.watchers(table),
        "settings": document.settings,
        "waiting_for": table.waiting_for(),
        "looking": table.looking(),
        "hold_ms": _milliseconds(moves.hold_left(table)),
        "clock_ms": _milliseconds_until(table, schedule.turn_deadline(table)),
        "totals": series.totals,
        "is_over": table.phase == "over",
        "winners": series.winners,
        "ending": series.ending.render(words) if series.ending else None,
        "lowest_wins": table.family.lowest_wins,
        "sheet": table.match.sheet,
        "contracts": table.match.contracts,
        "result": _result(table, words),
        "last_match": show_match(table, matches[-2]) if len(matches) > 1 else None,
        "wins": wins(table),
        "notices": [show_notice(notice, words) for notice in document.notices],
        "talk": [show_saying(table, saying, words) for saying in document.talk],
    }


def _own_state(table: Table, key: str | None, shared: _Shared) -> OwnState:
    document, own = table.document, table.seats_of(key)
    seat = own[0] if own else None
    person = None if seat is None else table.seats[seat]
    claim = table.claim_of(key)
    replaceable = [] if seat is None else shared.replaceable.get(seat, [])
    return {
        **_seat_view(table, seat, shared),
        "seats": [
            {**other, "can_stand_in": True} if number in replaceable else other
            for number, other in enumerate(shared.seats)
        ],
        "device": _device(table, own, shared),
        "club": None if seat is None else document.club,
        "can_host": seat in shared.hosts,
        "missed_ending": person is not None and person.missed_ending,
        "shuffle": {
            "commitment": shared.commitment,
            "next_commitment": shared.next_commitment,
            "wants_randomness": person is not None and not person.randomness,
        },
        "claiming": None if claim is None else claim.seat,
        "claim": None if claim is None else _own_claim(table, claim),
        "claims": [
            _claim(other)
            for other in document.claims
            if seat is not None and access.may_answer(table, seat, other)
        ],
    }


def _seat_view(table: Table, seat: int | None, shared: _Shared) -> SeatView:
    view = shared.spectators if seat is None else table.view(seat)
    if view is None or shared.public is None:
        return {"seat": seat, "view": None, "legal_moves": [], "can_undo": False}
    return {
        "seat": seat,
        "view": {**shared.public, **view.private_dict()},
        "legal_moves": moves.offered(table, view),
        "can_undo": seat is not None and moves.can_undo(table, seat),
    }


def _device(table: Table, own: list[int], shared: _Shared) -> DeviceState | None:
    if len(own) < 2:
        return None
    between = shared.spectators
    return {
        "seats": [_seat_view(table, seat, shared) for seat in own],
        "view": _seat_view(table, None, shared)["view"],
        "secret": between is not None and between.has_secrets and not between.is_over,
    }


def _seats(table: Table) -> list[SeatState]:
    present = presence.present(table)
    return [
        {
            "name": seat.name,
            "portrait": seat.portrait,
            "kind": seat.kind,
            "level": seat.level,
            "given_up": seat.is_given_up,
            "stand_in": seat.stand_in,
            "on_break": seat.on_break,
            "present": seat.level is not None or number in present,
            "browsers": len(seat.keys),
            "device": device[0] if len(device := table.device_of(number)) > 1 else None,
            "can_stand_in": False,
            "wants_rematch": seat.wants_rematch,
        }
        for number, seat in enumerate(table.seats)
    ]


def _claim(claim: Claim) -> ClaimState:
    return {"id": claim.id, "seat": claim.seat, "name": claim.name, "code": claim.code}


def _own_claim(table: Table, claim: Claim) -> OwnClaim:
    people = (number for number, seat in enumerate(table.seats) if seat.keys)
    return {
        **_claim(claim),
        "approvers": [seat for seat in people if access.may_answer(table, seat, claim)],
        "granted_in_ms": _milliseconds_until(table, access.grant_time(table, claim)),
    }


def _result(table: Table, words: NullTranslations) -> Result | None:
    if table.phase not in ("between_deals", "over") or table.document.is_ended:
        return None
    lines = None if table.deal is None else show_count(table.deal, words)
    return {"scores": table.match.sheet[-1]["scores"], "lines": lines}


def _milliseconds_until(table: Table, time: float | None) -> int | None:
    return None if time is None else _milliseconds(time - table.now())


def _milliseconds(seconds: float) -> int:
    return max(0, math.ceil(seconds * 1000))
