"""What the round to come may bring, for a network. It takes too long to work out in play-outs."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.masks import beside, count, lowest
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.model.shapes import deadwood, melded, outs, outs_with

_OWN_FACTS: Final = (
    "dead cards",
    "dead points",
    "no dead card",
    "at most one dead card",
    "at most two dead cards",
    "live points",
    "points that a draw brings to life",
    "chance that a draw goes out",
    "cards of the pile that make a meld",
    "may take the pile",
    "dead cards with the pile",
    "dead points with the pile",
    "live points with the pile",
    "unseen cards that would open the pile",
    "points in the pile",
    "unseen cards that fit the table",
    "cards in the stock",
    "the stock lasts a round",
    "the stock lasts two rounds",
)
_RIVAL_FACTS: Final = (
    "cards",
    "hidden cards",
    "is nearly out",
    "live points shown",
    "dead points shown",
    "can surely take the pile",
    "chances to take it",
    "chances with one hidden card and a new discard",
    "chances with two hidden cards and a new discard",
)
PROSPECT_FACTS: Final = _OWN_FACTS + tuple(
    [f"{seat} seat: {fact}" for seat in ("next", "second", "last") for fact in _RIVAL_FACTS]
)


def prospects(position: Position, unseen: i64, hand: i64, pile: i64, wants: i64) -> vec[float]:
    """The facts that PROSPECT_FACTS names, were the mover's choice to leave these cards.

    Of `position`, only what laying cannot change is read: options are rated half laid, too.
    """
    last = position.rules.players - 1
    facts = _own(position, unseen, hand, pile, wants)
    facts = extend(facts, _rival(position, 1, unseen, pile, wants))
    facts = extend(facts, _rival(position, min(last, 2), unseen, pile, wants))
    return extend(facts, _rival(position, last, unseen, pile, wants))


def _own(position: Position, unseen: i64, hand: i64, pile: i64, wants: i64) -> vec[float]:
    rules, stock = position.rules, position.stock.bag.size
    dead, dead_with_pile = deadwood(rules, hand, wants), deadwood(rules, hand | pile, wants)
    live_points = rules.points(hand ^ dead)
    keys = melded(rules, hand | pile) & pile
    gains: i64 = 0
    ways_out: i64 = 0
    draws = (outs(rules, hand) | wants | beside(hand)) & unseen
    while draws:
        drawn = hand | lowest(draws)
        left = deadwood(rules, drawn, wants)
        gains += rules.points(drawn ^ left) - live_points
        ways_out += i64(count(left) <= 1)
        draws &= draws - 1
    pool = float(max(count(unseen), 1))
    return vec[float](
        [
            float(count(dead)),
            float(rules.points(dead)),
            float(dead == 0),
            float(count(dead) <= 1),
            float(count(dead) <= 2),
            float(live_points),
            float(gains) / pool,
            float(ways_out) / pool if dead else 1.0,
            float(count(keys)),
            float(keys != 0),
            float(count(dead_with_pile)),
            float(rules.points(dead_with_pile)),
            float(rules.points((hand | pile) ^ dead_with_pile)),
            float(count(_thirds(rules, pile, hand | pile) & unseen)),
            float(rules.points(pile)),
            float(count(wants & unseen)),
            float(stock),
            float(stock >= rules.players),
            float(stock >= 2 * rules.players),
        ]
    )


def _rival(position: Position, distance: i64, unseen: i64, pile: i64, wants: i64) -> vec[float]:
    """A discard is new to a rival who has not yet passed it over, and so is the likelier use."""
    rules = position.rules
    rival = position.seats[(position.turn + distance) % rules.players]
    dead = deadwood(rules, rival.shown, wants)
    share = float(rival.unshown()) / float(max(count(unseen), 1))
    new = pile
    for depth in range(rules.players - distance + 1, position.pile.bag.size + 1):
        new &= ~position.pile.at_depth(depth)
    near = rival.shown | pile
    return vec[float](
        [
            float(rival.hand.size),
            float(rival.unshown()),
            1.0 / float(1 + count(dead) + rival.unshown()),
            float(rules.points(rival.shown ^ dead)),
            float(rules.points(dead)),
            float(melded(rules, near) & pile != 0),
            float(count(_thirds(rules, pile, near) & unseen)) * share,
            float(count(_thirds(rules, new, near) & unseen)) * share,
            float(count(_thirds(rules, new, unseen) & unseen)) * share * share,
        ]
    )


def _thirds(rules: CompiledRules, cards: i64, partners: i64) -> i64:
    """The cards that would make a meld with one of these and one of the partners."""
    found: i64 = 0
    while cards:
        found |= outs_with(rules, lowest(cards), partners)
        cards &= cards - 1
    return found
