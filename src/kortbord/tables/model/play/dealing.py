"""From one deal to the next: the shuffle, the score, the rematch."""

import logging

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.games.deal import Deal
from kortbord.match import records
from kortbord.match.proof import Proof
from kortbord.tables.errors import Conflict
from kortbord.tables.model.documents import CurrentDeal, FinishedDeal, new_secret
from kortbord.tables.model.history import DealResult
from kortbord.tables.model.people import presence
from kortbord.tables.model.table import Table

log = logging.getLogger(__name__)

_WAIT_FOR_RANDOMNESS = 10.0


def commitment_to(secret: str) -> str:
    return Proof(secret).commitment


def contribute(table: Table, seat: int, commitment: str, value: str) -> None:
    """Mix a player's randomness into the next shuffle. Only a seat's first counts.

    Naming the commitment shows that the server's share was fixed before this one was known.
    """
    if commitment != commitment_to(table.document.next_secret):
        raise Conflict("stale", Text("Those cards have already been shuffled."))
    table.seats[seat].randomness = table.seats[seat].randomness or value


def ask_rematch(table: Table, seat: int) -> None:
    table.check_open()
    if table.phase != "over":
        raise Conflict("not_over", Text("The match is not over."))
    if not table.seats[seat].wants_rematch:
        for number in table.device_of(seat):
            table.seats[number].wants_rematch = True
        table.advance()


def first_deal_time(table: Table) -> float | None:
    """When a full table stops waiting for the randomness that it was promised."""
    filled_at = table.document.timing.filled_at
    return None if filled_at is None else filled_at + _WAIT_FOR_RANDOMNESS


def settle(table: Table) -> None:
    """Do whatever follows by itself from a change: score a deal that is over, or start one."""
    if table.document.is_ended:
        return
    if table.phase == "playing" and table.deal is not None and table.deal.is_over:
        _score(table, table.deal)
    if table.phase == "over" and _all_want_rematch(table):
        _start_rematch(table)
    elif _is_time_to_deal(table):
        _deal(table)
    _put_down_bots_looks(table)


def resume(table: Table, earlier: Table | None = None) -> None:
    """Replay the stored deal, or only its new moves if an `earlier` revision has the others.

    If it does not replay, as after a fix to the rules, the table has no deal until `settle`.
    """
    current = table.document.deal
    if current is None or table.document.is_ended:
        return
    deal = _continuation(earlier, current) or _shuffle(table, current)
    try:
        for seat, move in current.moves[len(deal.events) :]:
            deal.play(seat, move)
    except KortbordError as error:
        log.warning("Deal %d at table %s no longer replays: %s", current.number, table.id, error)
        return
    if not current.is_scored or list(deal.scores or ()) == table.match.sheet[-1]["scores"]:
        table.deal = deal


def _continuation(earlier: Table | None, current: CurrentDeal) -> Deal | None:
    before = earlier.document.deal if earlier else None
    if earlier is None or before is None or before.secret != current.secret:
        return None
    return earlier.deal if before.moves == current.moves[: len(before.moves)] else None


def _is_time_to_deal(table: Table) -> bool:
    if table.phase == "lobby":
        return _is_lobby_done(table)
    if table.phase == "between_deals":
        return table.deal is None or not table.owing_ready()
    return table.phase == "playing" and table.deal is None


def _is_lobby_done(table: Table) -> bool:
    if table.document.needs_start or any(seat.kind == "empty" for seat in table.seats):
        return False
    timing = table.document.timing
    if timing.filled_at is None:
        timing.filled_at = table.now()
    is_promised = any(seat.promised_randomness and not seat.randomness for seat in table.seats)
    return not is_promised or table.now() >= timing.filled_at + _WAIT_FOR_RANDOMNESS


def _all_want_rematch(table: Table) -> bool:
    asking = [seat.wants_rematch for seat in table.seats]
    awaited = set(table.people()).intersection(presence.present(table))
    return any(asking) and all(asking[seat] for seat in awaited)


def _start_rematch(table: Table) -> None:
    table.document.match_starts.append(table.document.finished_deals)
    table.history.start_match()
    present = presence.present(table)
    for number, seat in enumerate(table.seats):
        seat.missed_ending = bool(seat.keys) and not seat.wants_rematch and number not in present
        if seat.wants_rematch:
            seat.wants_rematch, seat.stand_in, seat.on_break = False, None, False
    _deal(table)


def _deal(table: Table) -> None:
    document = table.document
    is_redeal = table.phase == "playing"
    # Sorted, or the server could try each order and keep the deal it likes best.
    contributions = sorted(seat.randomness for seat in table.seats if seat.randomness)
    document.deal = CurrentDeal(table.series.deals, document.next_secret, contributions)
    document.next_secret = new_secret()
    table.deal = _shuffle(table, document.deal)
    for seat in table.seats:
        seat.randomness, seat.is_ready, seat.looks_put_down = None, False, 0
    timing = document.timing
    timing.turn_began_at, timing.hold_until = table.now(), 0.0
    if document.deal.number == 0:
        timing.person_moved_at = table.now()
    table.advance_play(competes=True)
    if is_redeal:
        table.announce("redealt")


def _shuffle(table: Table, current: CurrentDeal) -> Deal:
    return table.series.deal(_proof(current).seed, current.number)


def _proof(current: CurrentDeal) -> Proof:
    return Proof(current.secret, tuple(current.contributions))


def _score(table: Table, deal: Deal) -> None:
    document, current, outcome = table.document, table.document.deal, deal.outcome
    assert current is not None and outcome is not None
    finished = FinishedDeal(
        scores=list(outcome.scores),
        maker=outcome.maker,
        bidder=outcome.bidder,
        bid=outcome.bid,
        partner=outcome.partner,
        record=records.deal_record(deal, _proof(current)),
        requests=document.requests,
        sitters=table.sitters(),
        ended_at=table.now(),
    )
    table.unsaved_deals[document.finished_deals] = finished
    table.history.add(DealResult.of(finished))
    document.finished_deals += 1
    document.requests = []
    document.timing.turn_began_at = table.now()
    current.is_scored = True


def _put_down_bots_looks(table: Table) -> None:
    """A stand-in's looks are over at once, so that they are not waiting for the seat's owner."""
    for number, seat in enumerate(table.seats):
        if seat.stand_in and table.deal is not None:
            seat.looks_put_down = table.deal.looks(number)
