"""Which card to discard. An option is the card."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.masks import JOKER_BIT, NONE, beside, count, lowest, ranks_of
from kortbord.bots.rummy.model.position import Position, fits
from kortbord.bots.rummy.model.shapes import melded, outs, outs_with
from kortbord.bots.rummy.policy.decision import Decision, Weights

DISCARD_FACTS: Final = (
    "value",
    "has a partner in hand",
    "value, if it has a partner",
    "unseen cards that meld with it and the hand",
    "the same, times its value",
    "of those, the ones of no other use",
    "breaks a meld in hand",
    "melds with the hand and the pile",
    "first such card in the pile",
    "the next seat can surely meld it",
    "chances that the next seat holds the third card",
    "unseen third cards",
    "unseen pairs that meld with it, times their chance",
    "unseen cards close to it",
    "cards close to it in the pile",
    "value, if it fits the table",
    "value, if it is one card away from fitting",
    "is held twice",
)


@final
class Discarding(Decision):
    def __init__(self, weights: Weights, network: Network | None) -> None:
        super().__init__(weights, network)
        self._in_reach: i64 = 0  # cards in melds, were the mover to take the pile
        self._outs_of_next: i64 = 0

    def options(self, position: Position) -> vec[i64]:
        hand = position.mover().hand
        cards = hand.cards & ~position.locked
        if cards == 0:
            return vec[i64]([JOKER_BIT if hand.jokers > 0 else hand.cards])
        options = vec[i64](capacity=hand.size)
        while cards:
            options = append(options, lowest(cards))
            cards &= cards - 1
        return options

    def consider(self, position: Position) -> None:
        super().consider(position)
        rules, pile = position.rules, _pile_in_play(position)
        self._in_reach = melded(rules, position.mover().hand.cards | pile)
        self._outs_of_next = outs(rules, pile | self.features.shown_by_next)

    def facts(self, position: Position, option: i64) -> vec[float]:
        """The facts that DISCARD_FACTS names, for a real card."""
        rules, features, card = position.rules, self.features, option
        hand, pile, wants = position.mover().hand, _pile_in_play(position), position.table.wants
        value = float(rules.value(card))
        thirds = outs_with(rules, card, hand.cards)
        ours = thirds & features.unseen
        chances = float(count(ours))
        is_key = self._in_reach & card != 0
        theirs = outs_with(rules, card, pile | features.shown_by_next) & features.unseen
        pairs = float(count(outs_with(rules, card, features.unseen) & features.unseen))
        close = (ranks_of(card) | beside(card)) ^ card
        facts = vec[float](
            [
                value,
                float(ours != 0),
                value if ours else 0.0,
                chances,
                chances * value,
                float(count(ours & ~outs(rules, hand.cards ^ card))) if ours else 0.0,
                float(thirds & hand.cards != 0),
                float(is_key),
                float(is_key and self._in_reach & pile == 0),
                float(self._outs_of_next & card != 0),
                float(count(theirs & ~self._outs_of_next)) * features.next_share,
                float(count(theirs)),
                pairs * features.next_share * features.next_share,
                float(count(close & features.unseen)),
                float(count(close & pile)),
                value if fits(card, wants) else 0.0,
                value if beside(card) & wants & (features.unseen | pile) else 0.0,
                float(hand.seconds & card != 0),
            ]
        )
        return self.with_prospects(facts, position, hand.cards ^ card, pile | card, wants)

    def make(self, position: Position, option: i64) -> None:
        position.discard(option)


def _pile_in_play(position: Position) -> i64:
    """The cards under a discard that anyone could still take."""
    return NONE if position.rules.takes_top_only else position.pile.bag.cards
