"""Rules of thumb for playing and defending a misère."""

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import WIDEST, above, below, bottom, size, top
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


def most_dangerous(rules: CompiledRules, hand: i64, unseen: i64) -> i64:
    """The card that a misère contractor most wants to be rid of."""
    if hand & rules.lone_joker:
        return rules.lone_joker
    best = hand
    most_relief: i64 = -1
    for suit in range(i64(4)):
        held, out = rules.holding(hand, suit), rules.holding(unseen, suit)
        if held:
            before = danger(held, out)
            relief = 8 * (before - danger(held ^ top(held), out)) + 6 * before // size(held)
            relief += 4 - min(size(held), 4)
            if relief > most_relief:
                best, most_relief = rules.placed(top(held), suit), relief
    return best


def declare(position: Position) -> i64:
    if position.played == 0:
        return _opening_lead(position)
    rules, held = position.rules, position.held(position.led)
    if held:
        return rules.placed(top(below(held, position.best_power)) or bottom(held), position.led)
    harmless = position.legal() & ~rules.lone_joker
    return most_dangerous(rules, harmless or position.legal(), position.unseen())


def _opening_lead(position: Position) -> i64:
    """A low card, and among those one whose suit is the safer without it."""
    best = bottom(position.hand())
    lowest_risk: i64 = 10_000
    for suit in range(i64(4)):
        held, out = position.held(suit), position.out(suit)
        rest = held
        while rest:
            card = bottom(rest)
            rest ^= card
            lower = size(below(out, card))
            risk = 3 * lower * lower + 12 - size(above(out, card))
            risk += danger(held ^ card, out) - danger(held, out)
            if risk < lowest_risk:
                best, lowest_risk = position.rules.placed(card, suit), risk
    return best


def defend(position: Position) -> i64:
    if position.played == 0:
        return _attack(position)
    held = position.held(position.led)
    if not held:
        return _shed(position)
    under = 0 if is_trick_spent(position) else top(below(held, position.best_power))
    card = under or (bottom(held) if _may_still_be_caught(position) else top(held))
    return position.rules.placed(card, position.led)


def is_trick_spent(position: Position) -> bool:
    """Whether the contractor can no longer be made to take the trick on the table."""
    return not position.declares(position.best_seat) and not _may_still_be_caught(position)


def _may_still_be_caught(position: Position) -> bool:
    """Whether a contractor has yet to play to this trick, and could have to win it."""
    seat = position.turn
    while seat != position.leader and not position.best_power >> WIDEST:
        if position.declares(seat) and not _is_out(position, seat, position.led):
            return True
        seat = position.rules.after(seat)
    return False


def is_free_discard(position: Position, suit: i64) -> bool:
    """Whether the contractors are known to be out of a suit."""
    rules = position.rules
    return _is_out(position, rules.declarer, suit) and _is_out(position, rules.last_to_bury, suit)


def _is_out(position: Position, contractor: i64, suit: i64) -> bool:
    shown = position.shown()
    return not position.rules.holding(shown, suit) if shown else position.is_void(contractor, suit)


def _attack(position: Position) -> i64:
    best, shown = bottom(position.legal()), position.shown()
    fewest_escapes: i64 = 10_000
    for suit in range(i64(4)):
        held = position.held(suit)
        if held:
            theirs = position.rules.holding(shown or position.unseen(), suit)
            lower = size(below(theirs, bottom(held)))
            escapes = 100 * min(lower, 1) + size(theirs) if shown else 30 * lower - size(theirs)
            if not above(theirs, bottom(held)):
                escapes += 600
            if not theirs or is_free_discard(position, suit):
                escapes = 2000
            if escapes < fewest_escapes:
                best, fewest_escapes = position.rules.placed(bottom(held), suit), escapes
    return best


def _shed(position: Position) -> i64:
    """Throw a high card that would block a suit which the contractor may still hold."""
    legal = position.legal()
    best = legal
    most_blocking: i64 = -1000
    for suit in range(i64(4)):
        held, out = position.rules.holding(legal, suit), position.out(suit)
        if held:
            blocking = 2 * size(below(out, top(held))) + 3 * size(below(out, bottom(held)))
            blocking -= size(held)
            if not out or is_free_discard(position, suit):
                blocking = 3
            if blocking > most_blocking:
                best, most_blocking = position.rules.placed(top(held), suit), blocking
    return best
