"""Rummy's entry in the registry."""

from collections.abc import Sequence
from random import Random

from typing_extensions import TypedDict

from kortbord.core.cards import STANDARD_TEXTS, full_packs, parse_cards
from kortbord.core.dealing import Dealt, Pack
from kortbord.core.errors import BadNotation
from kortbord.core.family import Family
from kortbord.core.moves import Move
from kortbord.core.past import Past
from kortbord.core.scores import Outcome, ScoreLine, leaders, sole_leader_at
from kortbord.core.shuffle import Reshuffler
from kortbord.core.text import Text
from kortbord.games.rummy.counting import read_table
from kortbord.games.rummy.moves import FAMILY, parse_move
from kortbord.games.rummy.pieces import held_as
from kortbord.games.rummy.rules import PRESETS, RummyRules
from kortbord.games.rummy.sampling import sample_past
from kortbord.games.rummy.scoring import card_points, count_lines
from kortbord.games.rummy.state import RummyState
from kortbord.games.rummy.view import RummyView


class RummyReference(TypedDict):
    points: dict[str, int]


class Rummy(Family[RummyRules]):
    name = FAMILY
    presets = PRESETS
    min_players = 2
    max_players = 8
    hands_vary = True

    def pack(self, rules: RummyRules, players: int) -> Pack:
        cards = full_packs(rules.packs_for(players), rules.jokers)
        return Pack(cards, players, rules.hand_size_for(players), False)

    def start(
        self,
        rules: RummyRules,
        dealt: Dealt,
        number: int,
        totals: Sequence[int],
        reshuffler: Reshuffler,
    ) -> RummyState:
        return RummyState(rules, dealt, number, reshuffler)

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def sample_past(self, view: RummyView, random: Random) -> Past:
        return sample_past(view, random)

    def winners(
        self, rules: RummyRules, totals: Sequence[int], deals: Sequence[Outcome]
    ) -> list[int]:
        if rules.deals is not None:
            return leaders(totals) if len(deals) >= rules.deals else []
        return sole_leader_at(rules.target, totals)

    def count(self, rules: RummyRules, table: str, hand: str, layout: str) -> list[ScoreLine]:
        if layout:
            raise BadNotation(
                "wrong_count", Text("Rummy is counted from the table and the hand, not a layout.")
            )
        parts = read_table(rules, table)
        held = parse_cards(hand.replace(",", " "))
        self.check_counted(rules, held + [held_as(p) for part in parts for p in part.pieces])
        return count_lines(rules, parts, held)

    def reference(self, rules: RummyRules) -> RummyReference:
        return {
            "points": {text: card_points(rules, card) for card, text in enumerate(STANDARD_TEXTS)}
        }
