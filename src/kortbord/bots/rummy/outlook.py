"""Facts about where a seat stands once it has laid what it means to lay."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.heaps import Heap
from kortbord.bots.rummy.laying import Laying
from kortbord.bots.rummy.masks import count
from kortbord.bots.rummy.shapes import melded, outs, paired
from kortbord.bots.rummy.sight import Sight

OUTLOOK_FACTS: Final = (
    "points on the table",
    "bonus, less any fine",
    "goes out",
    "points that it catches in a rival's hand",
    "points in hand",
    "cards in hand",
    "nearly out",
    "points in pairs",
    "unseen cards that complete a meld",
    "holds a meld",
    "points that could be laid",
    "jokers in hand",
    "holds a joker",
    "points that rivals may lay off",
    "jokers that rivals may win",
    "could take the pile next turn",
    "points in the pile for oneself",
    "the next seat can surely use the pile",
    "points in the pile for the next seat",
    "chances that the next seat can use the pile",
    "cards in the pile",
    "takes the top card",
    "takes with a duty",
)


def outlook(laying: Laying, pile: Heap, sight: Sight, depth: i64) -> vec[float]:
    """The facts that OUTLOOK_FACTS names. `pile` is what is left after taking `depth` cards."""
    terms, hand, table = laying.terms, laying.hand, laying.table
    if laying.goes_out():
        return _going_out(laying, sight)
    in_melds = melded(terms, hand.cards, hand.seconds)
    ours = melded(terms, hand.cards | pile.cards) & ~in_melds | pile.cards & table.wants
    near_next = sight.shown_by_next | pile.cards
    theirs = melded(terms, near_next) | pile.cards & table.wants
    is_free = terms.is_free_take(depth)
    return vec[float](
        [
            float(laying.score),
            float(-laying.debt.fine(terms)),
            0.0,
            0.0,
            float(hand.points(terms)),
            float(hand.size),
            2.0 / float(max(hand.size, 2)),
            float(terms.points(paired(terms, hand.cards, hand.seconds, sight.unseen) & ~in_melds)),
            float(count(outs(terms, hand.cards) & sight.unseen)),
            float(in_melds != 0),
            float(terms.points(in_melds | hand.cards & table.wants)),
            float(hand.jokers * terms.joker_value),
            float(hand.jokers > 0),
            float(terms.points(table.wants & sight.shown_by_rivals))
            + float(terms.points(table.wants & sight.unseen)) * _in_play(sight),
            float(count(table.wins & sight.shown_by_rivals))
            + float(count(table.wins & sight.unseen)) * _in_play(sight),
            float(ours | in_melds != 0),
            float(terms.points(ours)),
            float(theirs != 0),
            float(terms.points(theirs)),
            float(count(outs(terms, near_next) & sight.unseen)) * sight.next_share,
            float(pile.size),
            float(is_free),
            float(depth > 0 and not is_free),
        ]
    )


def _going_out(laying: Laying, sight: Sight) -> vec[float]:
    """Only the first four facts matter once the deal is over."""
    terms = laying.terms
    usual = float(terms.points(sight.unseen)) / float(max(count(sight.unseen), 1))
    caught = float(terms.points(sight.shown_by_rivals)) + usual * float(sight.hidden_by_rivals)
    facts = vec[float]([0.0] * len(OUTLOOK_FACTS))
    facts[0] = float(laying.score)
    facts[1] = float(terms.bonus - laying.debt.fine(terms))
    facts[2] = 1.0
    facts[3] = caught / float(terms.players - 1)
    return facts


def _in_play(sight: Sight) -> float:
    """Roughly the chance that a rival holds an unseen card, or draws it soon."""
    return 0.2 + 0.8 * sight.rivals_share
