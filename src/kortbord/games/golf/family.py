"""Golf's entry in the registry."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from typing_extensions import TypedDict

from kortbord.core.cards import JOKER, STANDARD_TEXTS, find_rank, full_packs, rank_of
from kortbord.core.dealing import Dealt, Pack
from kortbord.core.errors import BadNotation
from kortbord.core.family import Family
from kortbord.core.moves import Move
from kortbord.core.names import rank_text
from kortbord.core.past import Past
from kortbord.core.scores import Outcome, ScoreLine, leaders
from kortbord.core.shuffle import Reshuffler
from kortbord.core.text import Text
from kortbord.games.golf.counting import count_words, layout_words, named_cards
from kortbord.games.golf.moves import FAMILY, parse_move
from kortbord.games.golf.rules import PRESETS, GolfRules
from kortbord.games.golf.sampling import sample_past
from kortbord.games.golf.scoring import card_points
from kortbord.games.golf.state import GolfState
from kortbord.games.golf.view import GolfView


class GolfReference(TypedDict):
    points: dict[str, int]
    call: str | None


class Golf(Family[GolfRules]):
    name = FAMILY
    presets = PRESETS
    min_players = 2
    max_players = 12
    lowest_wins = True

    def pack(self, rules: GolfRules, players: int) -> Pack:
        return Pack(full_packs(rules.packs_for(players), rules.jokers), players, rules.cards, False)

    def start(
        self,
        rules: GolfRules,
        dealt: Dealt,
        number: int,
        totals: Sequence[int],
        reshuffler: Reshuffler,
    ) -> GolfState:
        return GolfState(rules, dealt, number, reshuffler)

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def sample_past(self, view: GolfView, random: Random) -> Past:
        return sample_past(view, random)

    def winners(
        self, rules: GolfRules, totals: Sequence[int], deals: Sequence[Outcome]
    ) -> list[int]:
        limit = rules.score_limit
        is_over = len(deals) >= rules.holes if limit is None else max(totals) >= limit
        return leaders(totals, lowest_wins=True) if is_over else []

    def count(self, rules: GolfRules, table: str, hand: str, layout: str) -> list[ScoreLine]:
        if table or hand:
            raise BadNotation(
                "wrong_count", Text("Golf is counted from a layout, not a table and a hand.")
            )
        words = layout_words(rules, layout)
        named = named_cards(words)
        self.check_counted(rules, named)
        ranks = Counter(map(find_rank, words)) + Counter(map(rank_of, named))
        for rank in range(rank_of(JOKER)):
            if ranks[rank] > 4 * rules.packs_for(self.max_players):
                raise BadNotation(
                    "not_in_pack",
                    Text(
                        "These rules have too few cards of the rank {rank}.", rank=rank_text(rank)
                    ),
                )
        return count_words(rules, words)

    def reference(self, rules: GolfRules) -> GolfReference:
        points = {text: card_points(rules, card) for card, text in enumerate(STANDARD_TEXTS)}
        return {"points": points, "call": rules.call}
