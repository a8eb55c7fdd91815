"""A table's state. Its only cards come from the reader's own view, or from a final count."""

import math
from gettext import NullTranslations

from pydantic_core import to_json

from kortbord.core.text import Text
from kortbord.tables.model import dealing, moves, presence, schedule, seats
from kortbord.tables.model.documents import Notice
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import (
    NoticeState,
    Result,
    SeatState,
    ShuffleState,
    TableState,
)
from kortbord.tables.views.summaries import show_count, show_title


class Snapshot:
    """A table at one instant, for any number of readers. Nothing is worked out twice."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._common: dict[NullTranslations, TableState] = {}
        self._states: dict[tuple[str | None, NullTranslations], str] = {}

    def state(self, key: str | None, words: NullTranslations) -> str:
        """The state as JSON, for whoever holds this key. One without a seat is a spectator."""
        if words not in self._common:
            self._common[words] = _common_state(self.table, words)
        if (key, words) not in self._states:
            state = _own_state(self._common[words], self.table, key)
            self._states[key, words] = to_json(state).decode()
        return self._states[key, words]


def _common_state(table: Table, words: NullTranslations) -> TableState:
    """The part of the state that is the same for every reader."""
    document = table.document
    deadline = schedule.turn_deadline(table)
    return {
        "table": table.id,
        "version": document.version,
        "family": table.family.name,
        "preset": table.rules.preset,
        "title": show_title(table, words),
        "phase": table.phase,
        "seat": None,
        "host": table.host,
        "claiming": None,
        "match_number": len(document.match_starts) - 1,
        "deal_number": table.deal_number,
        "needs_start": document.needs_start,
        "seats": _seats(table),
        "sides": table.series.sides,
        "watchers": presence.watchers(table),
        "settings": document.settings,
        "legal_moves": [],
        "waiting_for": table.waiting_for(),
        "looking": table.looking(),
        "can_undo": False,
        "hold_ms": _milliseconds(moves.hold_left(table)),
        "clock_ms": None if deadline is None else _milliseconds(deadline - table.now()),
        "view": None,
        "totals": table.series.totals,
        "is_over": table.phase == "over",
        "winners": table.series.winners,
        "lowest_wins": table.family.lowest_wins,
        "sheet": table.history.sheet,
        "result": _result(table, words),
        "shuffle": _shuffle(table),
        "claims": [],
        "notices": [_notice(notice, words) for notice in document.notices],
    }


def _own_state(common: TableState, table: Table, key: str | None) -> TableState:
    """The common state, with the view and the choices of whoever holds this key."""
    seat, state = table.find_seat(key), common.copy()
    view = table.view(seat)
    state["view"] = None if view is None else view.to_dict()
    if seat is None:
        state["claiming"] = table.find_claimed_seat(key)
        return state
    replaceable = seats.replaceable(table, seat)
    state["seat"] = seat
    state["seats"] = [
        {**other, "can_stand_in": number in replaceable}
        for number, other in enumerate(common["seats"])
    ]
    state["legal_moves"] = [] if view is None else moves.offered(table, view)
    state["can_undo"] = moves.can_undo(table, seat)
    state["shuffle"] = {**common["shuffle"], "wants_randomness": not table.seats[seat].randomness}
    state["claims"] = [
        {"id": claim.id, "seat": claim.seat}
        for claim in table.document.claims
        if seats.may_answer(table, seat, claim)
    ]
    return state


def _seats(table: Table) -> list[SeatState]:
    present = presence.present(table)
    return [
        {
            "name": seat.name,
            "kind": seat.kind,
            "level": seat.level,
            "stand_in": seat.stand_in,
            "present": seat.level is not None or number in present,
            "can_stand_in": False,
            "wants_rematch": seat.wants_rematch,
        }
        for number, seat in enumerate(table.seats)
    ]


def _result(table: Table, words: NullTranslations) -> Result | None:
    if table.phase not in ("between_deals", "over"):
        return None
    lines = None if table.deal is None else show_count(table.deal, words)
    return {"scores": table.history.sheet[-1]["scores"], "lines": lines}


def _shuffle(table: Table) -> ShuffleState:
    current = table.document.deal
    return {
        "commitment": None if current is None else dealing.commitment_to(current.secret),
        "next_commitment": dealing.commitment_to(table.document.next_secret),
        "wants_randomness": False,
    }


def _notice(notice: Notice, words: NullTranslations) -> NoticeState:
    return {"id": notice.id, "kind": notice.kind, "text": _notice_text(notice).render(words)}


def _notice_text(notice: Notice) -> Text:
    name = notice.name
    match notice.kind:
        case "stand_in":
            return Text("A bot is playing for {name}.", name=name)
        case "back":
            return Text("{name} is back.", name=name)
        case "regained":
            return Text("{name} is now also playing from another browser.", name=name)
        case "undo":
            return Text("{name} took back a move.", name=name)
        case "timeout":
            return Text("Time ran out, so a bot played for {name}.", name=name)
        case "settings":
            return Text("{name} changed the table's settings.", name=name)
        case "redealt":
            return Text("After an update this deal could not go on, so it was dealt again.")


def _milliseconds(seconds: float) -> int:
    return max(0, math.ceil(seconds * 1000))
