"""Facts about where a seat stands once it has laid what it means to lay."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.laying import Laying
from kortbord.bots.rummy.model.masks import count
from kortbord.bots.rummy.model.shapes import melded, outs, paired
from kortbord.bots.rummy.policy.features import SeatFeatures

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


def outlook(laying: Laying, pile: CardBag, features: SeatFeatures, depth: i64) -> vec[float]:
    """The facts that OUTLOOK_FACTS names. `pile` is what is left after taking `depth` cards."""
    rules, hand, table = laying.rules, laying.hand, laying.table
    if laying.goes_out():
        return _going_out(laying, features)
    in_melds = melded(rules, hand.cards, hand.seconds)
    ours = melded(rules, hand.cards | pile.cards) & ~in_melds | pile.cards & table.wants
    near_next = features.shown_by_next | pile.cards
    theirs = melded(rules, near_next) | pile.cards & table.wants
    is_free = rules.is_free_take(depth)
    return vec[float](
        [
            float(laying.score),
            float(-laying.duty.fine(rules)),
            0.0,
            0.0,
            float(hand.points(rules)),
            float(hand.size),
            2.0 / float(max(hand.size, 2)),
            float(
                rules.points(paired(rules, hand.cards, hand.seconds, features.unseen) & ~in_melds)
            ),
            float(count(outs(rules, hand.cards) & features.unseen)),
            float(in_melds != 0),
            float(rules.points(in_melds | hand.cards & table.wants)),
            float(hand.jokers * rules.joker_value),
            float(hand.jokers > 0),
            float(rules.points(table.wants & features.shown_by_rivals))
            + float(rules.points(table.wants & features.unseen)) * _in_play(features),
            float(count(table.wins & features.shown_by_rivals))
            + float(count(table.wins & features.unseen)) * _in_play(features),
            float(ours | in_melds != 0),
            float(rules.points(ours)),
            float(theirs != 0),
            float(rules.points(theirs)),
            float(count(outs(rules, near_next) & features.unseen)) * features.next_share,
            float(pile.size),
            float(is_free),
            float(depth > 0 and not is_free),
        ]
    )


def _going_out(laying: Laying, features: SeatFeatures) -> vec[float]:
    """Only the first four facts matter once the deal is over."""
    rules = laying.rules
    usual = float(rules.points(features.unseen)) / float(max(count(features.unseen), 1))
    caught = float(rules.points(features.shown_by_rivals)) + usual * float(
        features.hidden_by_rivals
    )
    facts = vec[float]([0.0] * len(OUTLOOK_FACTS))
    facts[0] = float(laying.score)
    facts[1] = float(rules.bonus - laying.duty.fine(rules))
    facts[2] = 1.0
    facts[3] = caught / float(rules.players - 1)
    return facts


def _in_play(features: SeatFeatures) -> float:
    """Roughly the chance that a rival holds an unseen card, or draws it soon."""
    return 0.2 + 0.8 * features.rivals_share
