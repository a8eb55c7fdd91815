"""Rules of thumb for winning tricks, from one hand and the public facts alone."""

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import (
    LANE,
    LONE_JOKER_BIT,
    above,
    below,
    bottom,
    holding,
    lane_of,
    size,
    top,
)
from kortbord.bots.five_hundred.model.position import Position
from kortbord.games.five_hundred.tricks import NO_SUIT


def lead(position: Position) -> i64:
    hand = position.hand()
    contract = position.contract
    if hand & LONE_JOKER_BIT and position.tricks_left <= 2:
        return _last_joker_lead(position)
    trumps = contract.trumps_in(hand)
    if trumps:
        card = _trump_to_lead(position, trumps)
        if card:
            return card << contract.trumps * LANE
    best: i64 = 0
    best_appeal: i64 = -1000
    for suit in range(i64(4)):
        if suit != contract.trumps and holding(hand, suit):
            appeal = _appeal(position, suit)
            if appeal > best_appeal:
                best, best_appeal = suit, appeal
    return _card_to_lead(position, best) << best * LANE


def _last_joker_lead(position: Position) -> i64:
    """The joker, asking for the suit of the one other card if that may be named."""
    other = position.hand() ^ LONE_JOKER_BIT
    if not other:
        return LONE_JOKER_BIT
    naming = LONE_JOKER_BIT << lane_of(other)
    return naming if naming & position.legal() else other


def _trump_to_lead(position: Position, trumps: i64) -> i64:
    """The trump to lead, within its holding, or 0 to lead another suit."""
    contract = position.contract
    out = contract.trumps_in(position.unseen())
    is_master = top(trumps) > top(out)
    side_cards = position.hand() ^ trumps << contract.trumps * LANE
    if not side_cards:
        return top(trumps) if is_master or _is_sequence(trumps, out) else bottom(trumps)
    if not _rivals_may_trump(position):
        # With one loser left, run the trumps: someone may throw the wrong card.
        return top(trumps) if side_cards == bottom(side_cards) else 0
    if not contract.declares(position.turn):
        return top(trumps) if is_master and size(trumps) >= size(out) - 1 else 0
    if is_master or position.turn == contract.partner:
        return top(trumps)
    if size(trumps) < 2 or size(out) < 2:
        return 0
    return top(trumps) if _is_sequence(trumps, out) else bottom(trumps)


def _is_sequence(held: i64, out: i64) -> bool:
    """Whether a holding's two best cards are equals."""
    second = top(held ^ top(held))
    return second != 0 and not below(above(out, second), top(held))


def _rivals_may_trump(position: Position) -> bool:
    contract = position.contract
    if not contract.trumps_in(position.unseen()):
        return False
    for seat in range(contract.players):
        is_rival = not position.are_allies(seat, position.turn)
        if is_rival and not position.is_void(seat, contract.trumps):
            return True
    return False


def _may_ruff(position: Position, seat: i64, suit: i64) -> bool:
    """Whether a seat is known to be out of a side suit, and not known to be out of trumps."""
    contract = position.contract
    unseen = position.unseen()
    if suit == contract.trumps or not contract.trumps_in(unseen):
        return False
    is_out = position.is_void(seat, suit) or not holding(unseen, suit)
    return is_out and not position.is_void(seat, contract.trumps)


def _appeal(position: Position, suit: i64) -> i64:
    """How good a side suit is to lead."""
    held = holding(position.hand(), suit)
    out = holding(position.unseen(), suit)
    higher = size(above(out, top(held)))
    has_trumps = position.contract.trumps_in(position.hand()) != 0
    appeal = 3 * size(held)
    if higher == 0:
        appeal += 40 + (size(out) - 3 * size(held) if _rivals_may_trump(position) else 0)
        if position.contract.trumps == NO_SUIT and size(held) == 1:
            appeal -= 32  # a bare winner is worth more as a way back in
    elif _is_sequence(held, out):
        appeal += 14 - 4 * min(higher, 3)
    elif higher == 1:
        appeal -= 5
    if has_trumps and size(held) == 1 and position.turn != position.contract.declarer:
        appeal += 8
    for seat in range(position.contract.players):
        if seat != position.turn and _may_ruff(position, seat, suit):
            appeal += 20 if position.are_allies(seat, position.turn) else -34
    return appeal


def _card_to_lead(position: Position, suit: i64) -> i64:
    held = holding(position.hand(), suit)
    out = holding(position.unseen(), suit)
    return top(held) if top(held) > top(out) or _is_sequence(held, out) else bottom(held)


def follow(position: Position) -> i64:
    held = holding(position.hand(), position.led)
    if held:
        return _follow_suit(position, held) << position.led * LANE
    contract = position.contract
    if not _is_ours(position):
        ruffs = above(contract.trumps_in(position.hand()), position.best_power >> LANE)
        if ruffs:
            return bottom(ruffs) << contract.trumps * LANE
        if position.hand() & LONE_JOKER_BIT:
            return LONE_JOKER_BIT
    return least_useful(contract, position.hand(), position.unseen())


def _rivals_to_come(position: Position, only_ruffers: bool) -> bool:
    seat = position.contract.after(position.turn)
    while seat != position.leader:
        if not position.are_allies(seat, position.turn):
            is_threat = _may_ruff(position, seat, position.led)
            if is_threat or not (only_ruffers or position.is_void(seat, position.led)):
                return True
        seat = position.contract.after(seat)
    return False


def _is_ours(position: Position) -> bool:
    """Whether an ally is taking the trick, and will most likely keep it."""
    if not position.are_allies(position.best_seat, position.turn):
        return False
    if not _rivals_to_come(position, False):
        return True
    if position.led != position.contract.trumps and position.best_power >> LANE:
        return True
    return _best_card(position) > top(holding(position.unseen(), position.led))


def _best_card(position: Position) -> i64:
    """The card to beat, comparable with holdings of the suit led."""
    is_trumps_led = position.led == position.contract.trumps
    return position.best_power >> LANE if is_trumps_led else position.best_power


def _follow_suit(position: Position, held: i64) -> i64:
    winners = above(held, _best_card(position))
    if not winners or _is_ours(position):
        return bottom(held)
    if not _rivals_to_come(position, False):
        return bottom(winners)
    is_ally_ahead = position.are_allies(position.best_seat, position.turn)
    if _rivals_to_come(position, True):
        return bottom(held if is_ally_ahead else winners)
    out = holding(position.unseen(), position.led)
    masters = above(winners, top(out))
    if masters:
        return bottom(masters)
    if position.played == 1 and position.contract.players == 4:
        return bottom(held)
    # Third hand high, with the lowest of equals, unless the ally's card is one of them.
    next_out = top(below(out, top(winners)))
    if is_ally_ahead and next_out < _best_card(position):
        return bottom(held)
    return bottom(above(winners, next_out))


def least_useful(contract: CompiledRules, hand: i64, unseen: i64) -> i64:
    """The card that a hand misses least: no trump, winner or guard if it can be helped."""
    best = bottom(hand)
    lowest_cost: i64 = 1000
    can_ruff = contract.trumps_in(hand) != 0
    for suit in range(i64(4)):
        held = holding(hand, suit)
        if held:
            cost = 500 if suit == contract.trumps else _cost(held, holding(unseen, suit), can_ruff)
            if cost < lowest_cost:
                best, lowest_cost = bottom(held) << suit * LANE, cost
    return best


def _cost(held: i64, out: i64, can_ruff: bool) -> i64:
    """What a side suit loses with its lowest card."""
    higher = size(above(out, bottom(held)))
    if higher == 0:
        return 100 - size(held)
    length = size(held)
    over_best = size(above(out, top(held)))
    cost: i64 = 40 if higher == 1 else 18 if higher == 2 else 10 - higher
    if over_best == length - 1 and 0 < over_best < 3:
        cost += 24 - 7 * over_best  # it guards an honour
    if over_best <= 1 and length >= 3:
        cost += 4 * length  # it may become a long card
    return cost + (3 * length if can_ruff else 0)
