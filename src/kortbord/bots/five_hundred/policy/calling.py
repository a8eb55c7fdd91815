"""Rules of thumb for the contractor among five: which card to call, if any."""

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import above, below, bottom, size, top
from kortbord.bots.five_hundred.model.position import Position


def best_missing(position: Position, suit: i64) -> i64:
    """The highest card of a suit that may be called, within its holding, or 0."""
    rules = position.rules
    barred = 3 if suit == rules.trumps else 0  # the joker and the bowers
    return top(position.out(suit) & rules.holding(-1, suit) >> barred)


def usual_call(position: Position) -> i64:
    """The card that covers most of the hand's losers, or 0 to play alone."""
    rules, bid = position.rules, position.rules.bid
    if bid is not None and _own_tricks(position) >= bid.tricks:
        return 0
    best: i64 = 0
    best_appeal: i64 = -1
    for suit in range(i64(4)):
        card = best_missing(position, suit)
        if suit == rules.trumps:
            appeal = 24 if card == top(position.out(suit)) else 18
        else:
            appeal = 10 + 10 * min(size(below(position.held(suit), card)), 2)
        if card and appeal > best_appeal:
            best, best_appeal = rules.placed(card, suit), appeal
    return best


def _own_tricks(position: Position) -> i64:
    """The top cards, and the trumps that are left when each higher one has cost a trick."""
    rules = position.rules
    tricks: i64 = 1 if position.hand() & rules.lone_joker else 0
    for suit in range(i64(4)):
        held, out = position.held(suit), position.out(suit)
        masters = size(above(held, top(out)))
        if suit == rules.trumps:
            third = top(held ^ top(held) ^ top(held ^ top(held))) or bottom(held)
            masters = max(masters, size(held) - size(above(out, third)))
        tricks += masters
    return tricks
