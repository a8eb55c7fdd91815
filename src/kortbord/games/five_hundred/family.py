"""Five Hundred's entry in the registry."""

from collections.abc import Sequence
from random import Random

from typing_extensions import TypedDict

from kortbord.core.cards import CARD_TEXTS, JACK, SUIT_LETTERS, card_of, same_colour
from kortbord.core.dealing import Dealt, Pack
from kortbord.core.errors import BadNotation
from kortbord.core.family import Family
from kortbord.core.moves import Move
from kortbord.core.past import Past
from kortbord.core.scores import Outcome, ScoreLine
from kortbord.core.shuffle import Reshuffler
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import ladder
from kortbord.games.five_hundred.moves import FAMILY, parse_move
from kortbord.games.five_hundred.rules import PRESETS, FiveHundredRules
from kortbord.games.five_hundred.sampling import sample_past
from kortbord.games.five_hundred.scoring import match_ending, match_winners
from kortbord.games.five_hundred.seating import sides_of
from kortbord.games.five_hundred.state import FiveHundredState
from kortbord.games.five_hundred.tricks import HAND_SIZE, pack_cards
from kortbord.games.five_hundred.view import FiveHundredView


class BidDict(TypedDict):
    bid: str
    value: int
    is_inkle: bool


class FiveHundredReference(TypedDict):
    """The bids start from the lowest."""

    bids: list[BidDict]
    says_nullo: bool
    left_bowers: dict[str, str]


class FiveHundred(Family[FiveHundredRules]):
    name = FAMILY
    presets = PRESETS
    min_players = 2
    max_players = 6

    def pack(self, rules: FiveHundredRules, players: int) -> Pack:
        unused = HAND_SIZE if players == 2 else 0
        return Pack(pack_cards(players, rules.big_kitty), players, HAND_SIZE, True, unused)

    def start(
        self,
        rules: FiveHundredRules,
        dealt: Dealt,
        number: int,
        totals: Sequence[int],
        reshuffler: Reshuffler,
    ) -> FiveHundredState:
        return FiveHundredState(rules, dealt, number, totals)

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def sample_past(self, view: FiveHundredView, random: Random) -> Past:
        return sample_past(view, random)

    def sides(self, rules: FiveHundredRules, players: int) -> list[list[int]]:
        return sides_of(rules, players)

    def winners(
        self, rules: FiveHundredRules, totals: Sequence[int], deals: Sequence[Outcome]
    ) -> list[int]:
        return match_winners(rules, totals, deals)

    def ending(
        self, rules: FiveHundredRules, totals: Sequence[int], deals: Sequence[Outcome]
    ) -> Text | None:
        return match_ending(rules, totals, deals[-1])

    def count(self, rules: FiveHundredRules, table: str, hand: str, layout: str) -> list[ScoreLine]:
        raise BadNotation(
            "wrong_count",
            Text("Five Hundred is scored from the bid and the tricks, not the cards."),
        )

    def reference(self, rules: FiveHundredRules) -> FiveHundredReference:
        return {
            "bids": [
                {"bid": bid.name, "value": rules.value_of(bid), "is_inkle": rules.is_inkle(bid)}
                for bid in ladder(rules)
            ],
            "says_nullo": rules.says_nullo,
            "left_bowers": {
                letter: CARD_TEXTS[card_of(JACK, same_colour(suit))]
                for suit, letter in enumerate(SUIT_LETTERS)
            },
        }
