"""Rules of thumb for winning tricks, from one hand and the public facts alone."""

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import WIDEST, above, below, bottom, size, top
from kortbord.bots.five_hundred.model.position import Position
from kortbord.games.five_hundred.tricks import HAND_SIZE, NO_SUIT


def lead(position: Position) -> i64:
    rules = position.rules
    if position.hand() & rules.lone_joker and position.tricks_left <= 2:
        return _last_joker_lead(position)
    trumps = position.held(rules.trumps)
    if trumps:
        card = _trump_to_lead(position, trumps)
        if card:
            return rules.placed(card, rules.trumps)
    best: i64 = 0
    best_appeal: i64 = -1000
    for suit in range(i64(4)):
        if suit != rules.trumps and position.held(suit):
            appeal = _appeal(position, suit)
            if appeal > best_appeal:
                best, best_appeal = suit, appeal
    held, out = position.held(best), position.out(best)
    is_strong = top(held) > top(out) or _is_sequence(held, out)
    return rules.placed(top(held) if is_strong else bottom(held), best)


def _last_joker_lead(position: Position) -> i64:
    """The joker, asking for the suit of the one other card if that may be named."""
    joker = position.rules.lone_joker
    other = position.hand() ^ joker
    if not other:
        return joker
    suit = position.rules.suit_of(other)
    return joker + suit if position.nameable_suits() >> suit & 1 else other


def _trump_to_lead(position: Position, trumps: i64) -> i64:
    """The trump to lead, within its holding, or 0 to lead another suit."""
    rules = position.rules
    out = position.out(rules.trumps)
    is_master = top(trumps) > top(out)
    side_cards = position.hand() ^ rules.placed(trumps, rules.trumps)
    if not side_cards:
        return top(trumps) if is_master or _is_sequence(trumps, out) else bottom(trumps)
    if not rivals_may_trump(position):
        # With one loser left, run the trumps: someone may throw the wrong card.
        return top(trumps) if side_cards == bottom(side_cards) else 0
    if not position.declares(position.turn):
        return top(trumps) if is_master and size(trumps) >= size(out) - 1 else 0
    if is_master or position.turn != rules.declarer:
        return top(trumps)
    if size(trumps) < 2 or size(out) < 2:
        return 0
    return top(trumps) if _is_sequence(trumps, out) else bottom(trumps)


def _is_sequence(held: i64, out: i64) -> bool:
    """Whether a holding's two best cards are equals."""
    second = top(held ^ top(held))
    return second != 0 and not below(above(out, second), top(held))


def rivals_may_trump(position: Position) -> bool:
    trumps = position.rules.trumps
    if not position.out(trumps):
        return False
    for seat in range(position.rules.players):
        if not position.is_ally(seat) and not position.is_void(seat, trumps):
            return True
    return False


def _may_ruff(position: Position, seat: i64, suit: i64) -> bool:
    """Whether a seat is known to be out of a side suit, and not known to be out of trumps."""
    trumps = position.rules.trumps
    if suit == trumps or not position.out(trumps):
        return False
    is_out = position.is_void(seat, suit) or not position.out(suit)
    return is_out and not position.is_void(seat, trumps)


def _appeal(position: Position, suit: i64) -> i64:
    """How good a side suit is to lead."""
    rules = position.rules
    held, out = position.held(suit), position.out(suit)
    higher = size(above(out, top(held)))
    appeal = 3 * size(held)
    if higher == 0:
        appeal += 40 + (size(out) - 3 * size(held) if rivals_may_trump(position) else 0)
        if rules.trumps == NO_SUIT and size(held) == 1:
            appeal -= 32  # a bare winner is worth more as a way back in
    elif _is_sequence(held, out):
        appeal += 14 - 4 * min(higher, 3)
    elif higher == 1:
        appeal -= 5
    if position.held(rules.trumps) and size(held) == 1 and position.turn != rules.declarer:
        appeal += 8
    if rules.holding(position.called, suit) & out:
        appeal += 20 if position.declares(position.turn) else -10
    for seat in range(rules.players):
        if seat != position.turn and _may_ruff(position, seat, suit):
            appeal += 20 if position.is_ally(seat) else -34
    return appeal


def follow(position: Position) -> i64:
    rules, held = position.rules, position.held(position.led)
    if held:
        return rules.placed(_follow_suit(position, held), position.led)
    if not _is_ours(position):
        ruffs = above(position.held(rules.trumps), position.best_power >> WIDEST)
        if ruffs:
            return rules.placed(bottom(ruffs), rules.trumps)
        if position.hand() & rules.lone_joker:
            return rules.lone_joker
    return least_useful(rules, position.hand(), position.unseen())


def _rivals_to_come(position: Position, only_ruffers: bool) -> bool:
    seat = position.rules.after(position.turn)
    while seat != position.leader:
        if not position.is_ally(seat):
            is_threat = _may_ruff(position, seat, position.led)
            if is_threat or not (only_ruffers or position.is_void(seat, position.led)):
                return True
        seat = position.rules.after(seat)
    return False


def _ally_may_win(position: Position) -> bool:
    """Whether an ally who may still hold the suit plays later to this trick."""
    seat = position.rules.after(position.turn)
    while seat != position.leader:
        if position.is_ally(seat) and not position.is_void(seat, position.led):
            return True
        seat = position.rules.after(seat)
    return False


def _is_ours(position: Position) -> bool:
    """Whether an ally is taking the trick, and will most likely keep it."""
    if not position.is_ally(position.best_seat):
        return False
    if not _rivals_to_come(position, False):
        return True
    if position.led != position.rules.trumps and position.best_power >> WIDEST:
        return True
    return card_to_beat(position) > top(position.out(position.led))


def card_to_beat(position: Position) -> i64:
    """The best card of the trick, comparable with holdings of the suit led."""
    is_trumps_led = position.led == position.rules.trumps
    return position.best_power >> WIDEST if is_trumps_led else position.best_power


def _follow_suit(position: Position, held: i64) -> i64:
    best = card_to_beat(position)
    winners = above(held, best)
    if not winners or _is_ours(position):
        return bottom(held)
    if not _rivals_to_come(position, False):
        return bottom(winners)
    is_ally_ahead = position.is_ally(position.best_seat)
    if _rivals_to_come(position, True):
        return bottom(held if is_ally_ahead else winners)
    out = position.out(position.led)
    masters = above(winners, top(out))
    if masters and not (masters == top(held) and saves_joker(position)):
        return bottom(masters)
    if position.rules.players > 3 and _ally_may_win(position):
        return bottom(held)
    # Third hand high, with the lowest of equals, unless the ally's card is one of them.
    next_out = top(below(out, top(winners)))
    if is_ally_ahead and next_out < best:
        return bottom(held)
    return bottom(above(winners, next_out))


def saves_joker(position: Position) -> bool:
    """Whether a defender should keep the joker off a small trump, to catch an honour later."""
    rules, trumps = position.rules, position.rules.trumps
    joker = top(rules.holding(-1, trumps))
    held = position.held(trumps)
    if position.led != trumps or held <= joker or position.declares(position.turn):
        return False
    is_small = size(above(position.out(trumps), card_to_beat(position))) >= 3
    return is_small and rules.players > 3 and _ally_may_win(position) and not _would_set(position)


def _would_set(position: Position) -> bool:
    """Whether one more trick for the defenders beats the bid."""
    bid = position.rules.bid
    lost: i64 = 0
    for seat in range(position.rules.players):
        lost += 0 if position.declares(seat) else position.tricks_of(seat)
    return bid is not None and lost == HAND_SIZE - bid.tricks


def least_useful(rules: CompiledRules, hand: i64, unseen: i64) -> i64:
    """The card that a hand misses least: no trump, winner or guard if it can be helped."""
    best = bottom(hand)
    lowest_cost: i64 = 1000
    can_ruff = rules.trumps_in(hand) != 0
    for suit in range(i64(4)):
        held, out = rules.holding(hand, suit), rules.holding(unseen, suit)
        if held:
            cost = _cost(held, out, can_ruff) + (500 if suit == rules.trumps else 0)
            if cost < lowest_cost:
                best, lowest_cost = rules.placed(bottom(held), suit), cost
    return best


def _cost(held: i64, out: i64, can_ruff: bool) -> i64:
    """What a side suit loses with its lowest card."""
    higher = size(above(out, bottom(held)))
    if higher == 0:
        return 100 - size(held)
    length = size(held)
    over_best = size(above(out, top(held)))
    cost = 10 - higher
    if higher <= 2:
        cost = 40 if higher == 1 else 18
    if over_best == length - 1 and 0 < over_best < 3:
        cost += 24 - 7 * over_best  # it guards an honour
    if over_best <= 1 and length >= 3:
        cost += 4 * length  # it may become a long card
    return cost + 3 * length if can_ruff else cost
