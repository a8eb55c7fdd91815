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
    "points in hand",
    "cards in hand",
    "nearly out",
    "goes out",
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
    "points in the pile for the next seat",
    "chances that the next seat can use the pile",
    "cards in the pile",
    "takes the top card",
    "takes with a duty",
)


def outlook(laying: Laying, pile: Heap, sight: Sight, depth: i64) -> vec[float]:
    """The facts that OUTLOOK_FACTS names. `pile` is what is left after taking `depth` cards."""
    terms, hand, table = laying.terms, laying.hand, laying.table
    goes_out = laying.goes_out()
    score = laying.score - laying.debt.fine(terms) + terms.bonus * i64(goes_out)
    if goes_out:
        return _going_out(score)
    in_melds = melded(terms, hand.cards, hand.seconds)
    ours = melded(terms, hand.cards | pile.cards) & ~in_melds | pile.cards & table.wants
    near_next = sight.shown_by_next | pile.cards
    theirs = melded(terms, near_next) | pile.cards & table.wants
    is_free = depth == 1 and terms.takes_top
    return vec[float](
        [
            float(score),
            float(hand.points(terms)),
            float(hand.size),
            2.0 / float(max(hand.size, 2)),
            0.0,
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
            float(terms.points(theirs)),
            float(count(outs(terms, near_next) & sight.unseen)) * sight.next_share,
            float(pile.size),
            float(is_free),
            float(depth > 0 and not is_free),
        ]
    )


def _going_out(score: i64) -> vec[float]:
    facts = vec[float]([0.0] * len(OUTLOOK_FACTS))
    facts[0] = float(score)
    facts[4] = 1.0
    return facts


def _in_play(sight: Sight) -> float:
    """Roughly the chance that a rival holds an unseen card, or draws it soon."""
    return 0.2 + 0.8 * sight.rivals_share
