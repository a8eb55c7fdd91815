"""Rules of thumb for playing and defending a misère."""

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import (
    LANE,
    LONE_JOKER_BIT,
    above,
    below,
    bottom,
    holding,
    size,
    top,
)
from kortbord.bots.five_hundred.model.position import Position


def danger(held: i64, out: i64) -> i64:
    """How easily a holding can be made to win a trick. Each lower card ducks one round."""
    total: i64 = 0
    ducks: i64 = 0
    while held:
        card = bottom(held)
        exposed = size(below(out, card)) - ducks
        if exposed > 0:
            total += min(3 * exposed - 2, 12) * (4 if ducks == 0 else 3 if ducks == 1 else 2)
        held ^= card
        ducks += 1
    return total


def most_dangerous(hand: i64, unseen: i64) -> i64:
    """The card that a misère contractor most wants to be rid of, the lone joker apart."""
    best = hand
    most_relief: i64 = -1
    for suit in range(i64(4)):
        held, out = holding(hand, suit), holding(unseen, suit)
        if held:
            before = danger(held, out)
            relief = 8 * (before - danger(held ^ top(held), out)) + 6 * before // size(held)
            relief += 4 - min(size(held), 4)
            if relief > most_relief:
                best, most_relief = top(held) << suit * LANE, relief
    return best


def declare(position: Position) -> i64:
    hand = position.hand()
    if position.played == 0:
        return _opening_lead(hand, position.unseen())
    held = holding(hand, position.led)
    if not held:
        legal = position.legal()
        return legal if legal == LONE_JOKER_BIT else most_dangerous(hand, position.unseen())
    return (top(below(held, position.best_power)) or bottom(held)) << position.led * LANE


def _opening_lead(hand: i64, unseen: i64) -> i64:
    """A low card, and among those one whose suit is the safer without it."""
    best = bottom(hand)
    lowest_risk: i64 = 10_000
    for suit in range(i64(4)):
        held, out = holding(hand, suit), holding(unseen, suit)
        rest = held
        while rest:
            card = bottom(rest)
            rest ^= card
            lower = size(below(out, card))
            risk = 3 * lower * lower + 12 - size(above(out, card))
            risk += danger(held ^ card, out) - danger(held, out)
            if risk < lowest_risk:
                best, lowest_risk = card << suit * LANE, risk
    return best


def defend(position: Position, shown: i64) -> i64:
    """`shown` is the contractor's hand if it lies open, and otherwise 0."""
    if position.played == 0:
        return _attack(position, shown)
    held = holding(position.hand(), position.led)
    if not held:
        return _shed(position)
    if is_trick_spent(position):
        return top(held) << position.led * LANE
    under = top(below(held, position.best_power))
    has_declarer_played = position.best_seat == position.contract.declarer
    return (under or (top(held) if has_declarer_played else bottom(held))) << position.led * LANE


def is_trick_spent(position: Position) -> bool:
    """Whether the contractor can no longer be made to take the trick on the table."""
    declarer = position.contract.declarer
    seat = position.turn
    while seat != position.leader:
        if seat == declarer:
            return position.is_void(declarer, position.led) or position.best_power >> LANE != 0
        seat = position.contract.after(seat)
    return position.best_seat != declarer


def _attack(position: Position, shown: i64) -> i64:
    best = bottom(position.legal())
    fewest_escapes: i64 = 10_000
    for suit in range(i64(4)):
        held = holding(position.hand(), suit)
        if held:
            theirs = holding(shown or position.unseen(), suit)
            lower = size(below(theirs, bottom(held)))
            escapes = 100 * min(lower, 1) + size(theirs) if shown else 30 * lower - size(theirs)
            if not above(theirs, bottom(held)):
                escapes += 300
            if not theirs or position.is_void(position.contract.declarer, suit):
                escapes = 1000
            if escapes < fewest_escapes:
                best, fewest_escapes = bottom(held) << suit * LANE, escapes
    return best


def _shed(position: Position) -> i64:
    """Throw a high card that would block a suit which the contractor may still hold."""
    legal = position.legal()
    best = legal
    most_blocking: i64 = -1000
    for suit in range(i64(4)):
        held, out = holding(legal, suit), holding(position.unseen(), suit)
        if held:
            blocking = 2 * size(below(out, top(held))) + 3 * size(below(out, bottom(held)))
            blocking -= size(held)
            if not out or position.is_void(position.contract.declarer, suit):
                blocking = 3
            if blocking > most_blocking:
                best, most_blocking = top(held) << suit * LANE, blocking
    return best
