"""What to lay and what to hold back. An option is one of the plans in `laying`."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kortbord.bots.network import Network
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.laying import (
    EVERYTHING,
    NOTHING,
    SAVE_A_MELD,
    SAVE_JOKERS,
    SAVE_SPARE_JOKERS,
    STAY_IN,
    Laying,
)
from kortbord.bots.rummy.model.masks import count, lowest
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.model.shapes import meldable, melded
from kortbord.bots.rummy.policy.decision import Decision, Weights
from kortbord.bots.rummy.policy.features import outlook


@final
class Holding(Decision):
    def __init__(self, rules: CompiledRules, weights: Weights, network: Network | None) -> None:
        super().__init__(weights, network)
        self.laying: Final = Laying(rules)

    def options(self, position: Position) -> vec[i64]:
        rules, hand = position.rules, position.mover().hand
        in_melds = melded(rules, hand.cards, hand.seconds)
        fitting = hand.cards & position.table.wants
        if not position.mover().may_lay or (in_melds == 0 and fitting == 0 and hand.jokers == 0):
            return vec[i64]([NOTHING])
        options = vec[i64]([EVERYTHING, NOTHING], capacity=6)
        if hand.jokers > 0:
            if meldable(rules, hand.cards & ~in_melds, hand.seconds, 1):
                options = append(options, SAVE_SPARE_JOKERS)
            if in_melds or fitting:
                options = append(options, SAVE_JOKERS)
        if in_melds and count(in_melds | fitting) > 3:
            options = append(options, SAVE_A_MELD)
        if hand.size > 2 and count(hand.cards & ~in_melds & ~fitting) <= 1 + 2 * hand.jokers:
            options = append(options, STAY_IN)
        return options

    def facts(self, position: Position, option: i64) -> vec[float]:
        self.laying.begin(position, self.features.unseen)
        self.laying.follow(option)
        return self.facts_now(position)

    def facts_now(self, position: Position) -> vec[float]:
        """The facts about `laying` as it stands."""
        laying, pile = self.laying, position.pile.bag
        facts = outlook(laying, pile, self.features, 0)
        return self.with_prospects(
            facts, position, laying.hand.cards, pile.cards, laying.table.wants
        )

    def make(self, position: Position, option: i64) -> None:
        if option != NOTHING or position.duty.is_open():
            self.laying.begin(position, self.features.unseen)
            self.laying.follow(option)
            self.laying.commit(position)
        position.finish_laying()

    def swap_jokers(self, position: Position) -> None:
        """Win every joker within reach, after the duty if that cannot wait."""
        hand = position.mover().hand
        if not position.mover().may_lay:
            return
        if hand.cards & position.table.wins and position.duty.cards:
            self.laying.begin(position, 0)
            self.laying.meet_duty()
            self.laying.commit(position)
        while hand.cards & position.table.wins:
            position.swap(lowest(hand.cards & position.table.wins))
