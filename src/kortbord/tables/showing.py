"""A table as one reader sees it. The only cards come from that reader's view, or a final count."""

import math
from gettext import NullTranslations

from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games.deal import Deal
from kortbord.tables import chores, dealing, moves, presence, seats
from kortbord.tables.documents import Notice
from kortbord.tables.state import (
    ClaimState,
    CountLine,
    Difference,
    NoticeState,
    Result,
    RulesInForce,
    SeatState,
    ShuffleState,
    State,
    Summary,
)
from kortbord.tables.table import Table


def show_state(table: Table, key: str | None, words: NullTranslations) -> State:
    """The state for whoever holds this key. A key that opens no seat gets a spectator's."""
    document, seat, players = table.document, table.find_seat(key), len(table.seats)
    view, deadline = table.view(seat), chores.turn_deadline(table)
    return {
        "table": table.id,
        "version": document.version,
        "family": table.family.name,
        "preset": table.rules.preset,
        "title": _title(table, words),
        "phase": table.phase,
        "seat": seat,
        "host": table.host,
        "claiming": table.find_claimed_seat(key),
        "match_number": len(document.match_starts) - 1,
        "deal_number": table.deal_number,
        "needs_start": document.needs_start,
        "seats": [_seat(table, number, seat) for number in range(players)],
        "sides": table.family.sides(players),
        "watchers": presence.watchers(table),
        "settings": document.settings,
        "legal_moves": moves.offered(table, seat),
        "waiting_for": table.waiting_for(),
        "looking": table.looking(),
        "can_undo": seat is not None and moves.can_undo(table, seat),
        "hold_ms": _milliseconds(moves.hold_left(table)),
        "clock_ms": None if deadline is None else _milliseconds(deadline - table.now()),
        "view": None if view is None else view.to_dict(),
        "totals": table.history.totals(players),
        "is_over": table.phase == "over",
        "winners": table.history.winners,
        "lowest_wins": table.family.lowest_wins,
        "sheet": table.history.sheet,
        "result": _result(table, words),
        "shuffle": _shuffle(table, seat),
        "claims": _claims(table, seat),
        "notices": [_notice(notice, words) for notice in document.notices],
    }


def show_summary(table: Table, key: str | None, words: NullTranslations) -> Summary:
    seat, waiting_for = table.seat_of(key), table.waiting_for()
    return {
        "table": table.id,
        "title": _title(table, words),
        "preset": table.rules.preset,
        "family": table.family.name,
        "phase": table.phase,
        "seat": seat,
        "names": [other.name for other in table.seats],
        "waiting_for": waiting_for,
        "your_turn": seat in waiting_for,
        "totals": table.history.totals(len(table.seats)),
        "winners": table.history.winners,
        "deal_number": table.deal_number,
        "updated_at": table.document.timing.moved_at,
    }


def show_rules(table: Table, words: NullTranslations) -> RulesInForce:
    rules, family = table.rules, table.family
    return {
        "preset": rules.preset,
        "family": family.name,
        "title": _title(table, words),
        "summary": rules.standard().summary.render(words),
        "min_players": family.min_players,
        "max_players": family.max_players,
        "options": rules.options(),
        "differences": show_differences(rules, words),
        "reference": family.reference(rules),
    }


def show_differences(rules: Rules, words: NullTranslations) -> list[Difference]:
    """How these rules differ from their preset's."""
    standard = rules.standard().rules
    changed = [(rules.option(name), value) for name, value in rules.differences().items()]
    return [
        {
            "option": option.name,
            "label": option.label.render(words),
            "value": option.describe(value).render(words),
            "standard": option.describe(getattr(standard, option.name)).render(words),
        }
        for option, value in changed
    ]


def show_count(deal: Deal, words: NullTranslations) -> list[list[CountLine]]:
    """Each seat's itemised count of a finished deal."""
    return [
        [
            {
                "kind": line.kind,
                "label": line.label.render(words),
                "cards": list(line.cards),
                "points": line.points,
            }
            for line in lines
        ]
        for lines in deal.itemise()
    ]


def _title(table: Table, words: NullTranslations) -> str:
    return table.document.title or table.rules.standard().title.render(words)


def _seat(table: Table, number: int, reader: int | None) -> SeatState:
    seat = table.seats[number]
    return {
        "name": seat.name,
        "kind": seat.kind,
        "level": seat.level,
        "stand_in": seat.stand_in,
        "present": seat.level is not None or presence.is_present(table, number),
        "can_stand_in": reader is not None and seats.can_stand_in(table, reader, number),
        "wants_rematch": seat.wants_rematch,
    }


def _result(table: Table, words: NullTranslations) -> Result | None:
    if table.phase not in ("between_deals", "over"):
        return None
    lines = None if table.deal is None else show_count(table.deal, words)
    return {"scores": table.history.sheet[-1]["scores"], "lines": lines}


def _shuffle(table: Table, seat: int | None) -> ShuffleState:
    current = table.document.deal
    return {
        "commitment": None if current is None else dealing.commitment_to(current.secret),
        "next_commitment": dealing.commitment_to(table.document.next_secret),
        "wants_randomness": seat is not None and table.seats[seat].randomness is None,
    }


def _claims(table: Table, seat: int | None) -> list[ClaimState]:
    return [
        {"id": claim.id, "seat": claim.seat}
        for claim in table.document.claims
        if seat is not None and seats.may_answer(table, seat, claim)
    ]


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
