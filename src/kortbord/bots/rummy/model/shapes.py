"""Melds and near-melds among masks of real cards.

A meld is named by its faces: the three cards of a run, or all four cards of a set's rank.
`seconds` masks the cards that are held twice.
"""

from mypy_extensions import i64

from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import (
    NONE,
    PACK,
    above,
    below,
    beside,
    count,
    dearest,
    per_rank,
    ranks_of,
    ranks_with,
)


def is_set(faces: i64) -> bool:
    return faces == ranks_of(faces)


def melded(rules: CompiledRules, cards: i64, seconds: i64 = 0) -> i64:
    """The cards that lie in some meld without jokers."""
    middles = _middles(rules, cards)
    return middles | beside(middles) | cards & ranks_with(_counts(rules, cards, seconds), 3)


def deadwood(rules: CompiledRules, cards: i64, wants: i64) -> i64:
    """About the cards that are left after melding and laying off, with runs first or sets first."""
    one = _without_sets(_without_runs(rules, cards)) & ~wants
    other = _without_runs(rules, _without_sets(cards)) & ~wants
    return one if count(one) <= count(other) else other


def paired(rules: CompiledRules, cards: i64, seconds: i64, coming: i64) -> i64:
    """The cards that have a partner with which one of `coming` would make a meld."""
    up, down = above(cards), below(cards)
    middles = cards & (up & below(coming) | down & above(coming)) | up & down & coming
    middles &= rules.middles
    sets = ranks_with(_counts(rules, cards, seconds), 2) & ranks_of(coming)
    return cards & (middles | beside(middles) | sets)


def meldable(rules: CompiledRules, cards: i64, seconds: i64, jokers: i64) -> i64:
    """The cards that lie in some meld with at most this many jokers."""
    if jokers == 0:
        return melded(rules, cards, seconds)
    return paired(rules, cards, seconds, PACK) if jokers == 1 else cards


def outs(rules: CompiledRules, cards: i64) -> i64:
    """The other cards that would make a meld with two of these."""
    up, down = above(cards), below(cards)
    middles = cards & rules.middles
    runs = up & down & rules.middles | above(middles & up) | below(middles & down)
    return (runs | ranks_with(per_rank(cards), 2)) & ~cards


def outs_with(rules: CompiledRules, card: i64, partners: i64) -> i64:
    """The cards that would make a meld with this card and one of the partners."""
    up, down = above(card), below(card)
    found: i64 = 0
    if card & rules.middles:
        found |= _other_of(up, down, partners)
    if up & rules.middles:
        found |= _other_of(up, above(up), partners)
    if down & rules.middles:
        found |= _other_of(down, below(down), partners)
    twins = ranks_of(card) ^ card
    held = twins & partners
    if held:
        found |= twins if held & (held - 1) else twins ^ held
    return found


def next_meld(rules: CompiledRules, hand: CardBag) -> i64:
    """The faces of the meld without jokers to lay first, or 0. A run never breaks up a set."""
    counts = _counts(rules, hand.cards, hand.seconds)
    sets = ranks_with(counts, 3)
    middle = dearest(_middles(rules, hand.cards & (~sets | ranks_with(counts, 4))))
    return middle | beside(middle) if middle else ranks_of(dearest(sets))


def meld_around(rules: CompiledRules, hand: CardBag, card: i64, unseen: i64) -> i64:
    """The faces of the meld with this card that needs the fewest jokers.

    Among equals it prefers one whose jokers stand for cards that are not still `unseen`.
    """
    best = ranks_of(card)
    held = count(hand.cards & best) + count(hand.seconds & rules.repeatable & best)
    least = 4 * (3 - held) + count(unseen & best) if held < 3 else i64(1)
    middles = (card | beside(card)) & rules.middles
    while middles:
        middle = dearest(middles)
        middles ^= middle
        faces = middle | beside(middle)
        missing = faces & ~hand.cards
        cost = 4 * count(missing) + count(missing & unseen)
        if cost < least:
            best, least = faces, cost
    return best


def _middles(rules: CompiledRules, cards: i64) -> i64:
    return cards & above(cards) & below(cards) & rules.middles


def _without_runs(rules: CompiledRules, cards: i64) -> i64:
    middles = _middles(rules, cards)
    return cards & ~(middles | beside(middles))


def _without_sets(cards: i64) -> i64:
    return cards & ~ranks_with(per_rank(cards), 3)


def _counts(rules: CompiledRules, cards: i64, seconds: i64) -> i64:
    return per_rank(cards) + per_rank(seconds & rules.repeatable)


def _other_of(one: i64, other: i64, partners: i64) -> i64:
    return (other if partners & one else NONE) | (one if partners & other else NONE)
