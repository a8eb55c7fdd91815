"""What the seat on turn can see of a position, and where it stands once it has laid its cards."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.laying import Laying
from kortbord.bots.rummy.model.masks import NONE, count
from kortbord.bots.rummy.model.position import Position, may_take_pile
from kortbord.bots.rummy.model.shapes import melded, outs, paired

SITUATION: Final = (
    "always",
    "pile size",
    "a rival is nearly out",
    "rivals' hand size",
    "the stock is nearly out",
    "no card is left for another turn",
    "stock size",
    "own hand size",
    "oneself is nearly out",
)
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


@final
class SeatFeatures:
    def __init__(self) -> None:
        self.unseen: i64 = 0
        self.shown_by_next: i64 = 0
        self.shown_by_rivals: i64 = 0
        self.next_share = 0.0  # the chance that the next seat holds a given unseen card
        self.rivals_share = 0.0
        self.hidden_by_rivals: i64 = 0
        self.situation = vec[float]()

    def look(self, position: Position) -> None:
        rules = position.rules
        self.unseen = position.stock.bag.cards
        self.shown_by_rivals = 0
        hidden: i64 = 0
        held: i64 = 0
        fewest: i64 = 99
        for index in range(rules.players):
            if index != position.turn:
                rival = position.seats[index]
                self.unseen |= rival.hand.cards & ~rival.shown
                self.shown_by_rivals |= rival.shown
                hidden += rival.unshown()
                held += rival.hand.size
                fewest = min(fewest, rival.hand.size)
        following = position.seats[rules.left_of(position.turn)]
        pool = float(max(hidden + position.stock.bag.size, 1))
        self.shown_by_next = following.shown
        self.next_share = float(following.unshown()) / pool
        self.rivals_share = float(hidden) / pool
        self.hidden_by_rivals = hidden
        self.situation = _situation(position, fewest, float(held) / float(rules.players - 1))


def _situation(position: Position, fewest: i64, usual: float) -> vec[float]:
    """The measures that SITUATION names, each about 0 to 1 and capped for very large deals."""
    draws = float(position.stock.bag.size) / float(position.rules.players)
    own = position.mover().hand.size
    pile = min(position.pile.bag.size, i64(1) if position.rules.takes_top_only else i64(20))
    return vec[float](
        [
            1.0,
            float(pile) / 10.0,
            2.0 / float(max(fewest, 1) + 1),
            min(usual, 15.0) / 10.0,
            1.0 / (1.0 + draws),
            float(draws < 1.0 and not position.rules.reshuffles),
            min(draws, 20.0) / 10.0,
            float(min(own, 15)) / 10.0,
            2.0 / float(max(own, 1) + 1),
        ]
    )


def outlook(laying: Laying, pile: CardBag, features: SeatFeatures, depth: i64) -> vec[float]:
    """The facts that OUTLOOK_FACTS names. `pile` is what is left after taking `depth` cards."""
    rules, hand, table = laying.rules, laying.hand, laying.table
    if laying.goes_out():
        return _going_out(laying, features)
    in_melds = melded(rules, hand.cards, hand.seconds)
    for_us = pile.cards if may_take_pile(rules, table, laying.seat) else NONE
    for_next = pile.cards if may_take_pile(rules, table, rules.left_of(laying.seat)) else NONE
    ours = melded(rules, hand.cards | for_us) & ~in_melds | for_us & table.wants
    near_next = features.shown_by_next | for_next
    theirs = melded(rules, near_next) | for_next & table.wants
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
            float(ours | in_melds != 0 and may_take_pile(rules, table, laying.seat)),
            float(rules.points(ours)),
            float(theirs != 0),
            float(rules.points(theirs)),
            float(count(outs(rules, near_next) & features.unseen)) * features.next_share,
            0.0 if rules.takes_top_only else float(pile.size),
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
