"""The rules of one deal, in the form in which simulated play reads them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.masks import ACES, PACK, above, beside, lowest
from kortbord.core.cards import JOKER
from kortbord.games.rummy.duty import ANY_NEW_MELD, NEW_MELD, THREE_CARDS, THREE_WITH_TAKEN
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import card_points

_SLOTS: Final = 59
"""The 53 one-bit masks all leave different remainders when divided by this."""


@final
class CompiledRules:
    def __init__(self, rules: RummyRules, players: int, has_open_hands: bool = False) -> None:
        self.players: Final[i64] = players
        self.has_open_hands: Final = has_open_hands
        self.middles: Final[i64] = PACK if rules.wrap_runs else PACK ^ ACES  # of three in a run
        self.repeatable: Final[i64] = 0 if rules.distinct_suits else PACK  # within one set
        self.lays_at_once: Final = rules.first_meld == "at_once"
        self.takes_top_only: Final = rules.pile_take == "top"
        self.takes_after_meld: Final = rules.pile_needs_own_meld
        self.takes_top: Final = rules.pile_take != "whole"
        self.takes_any_depth: Final = rules.pile_take == "any_depth"
        self.owes_new_meld: Final = rules.pile_duty in (NEW_MELD, ANY_NEW_MELD)
        self.owes_three_cards: Final = rules.pile_duty in (THREE_CARDS, THREE_WITH_TAKEN)
        self.owes_taken_card: Final = rules.pile_duty not in (THREE_CARDS, ANY_NEW_MELD)
        self.is_duty_forced: Final = rules.unmet_duty == "refuse"
        self.fine: Final[i64] = rules.pile_fine
        self.lays_off_anywhere: Final = rules.lay_off == "any"
        self.lays_off_after_meld: Final = rules.lay_off == "after_own_meld"
        self.swaps_jokers: Final = rules.joker_swap
        self.calls_card: Final = rules.rummy_call == "card"
        self.calls_turn: Final = rules.rummy_call == "turn"
        self.must_discard_last: Final = rules.going_out != "any"
        self.last_must_not_fit: Final = rules.going_out == "unplayable_discard"
        self.bonus: Final[i64] = rules.going_out_bonus
        self.reshuffles: Final = rules.empty_stock == "reshuffle"
        self.joker_value: Final[i64] = rules.joker_value
        self.low_ace_value: Final[i64] = rules.low_ace_value or rules.ace_value
        self.set_ace_value: Final[i64] = rules.set_ace_value or rules.ace_value
        values = vec[i64]([0] * _SLOTS)
        for card in range(JOKER + 1):
            values[(1 << card) % _SLOTS] = card_points(rules, card)
        self._values: Final = values

    def value(self, card: i64) -> i64:
        return self._values[card % _SLOTS]

    def value_in(self, card: i64, run: i64) -> i64:
        """What a laid card scores. `run` has the faces of its meld, or no neighbour for a set."""
        if card & ACES and run & beside(card) == above(card):
            return self.low_ace_value
        return self.set_ace_value if card & ACES and not run & beside(card) else self.value(card)

    def points(self, cards: i64) -> i64:
        total: i64 = 0
        while cards:
            total += self.value(lowest(cards))
            cards &= cards - 1
        return total

    def is_free_take(self, depth: i64) -> bool:
        return depth == 1 and self.takes_top

    def left_of(self, seat: i64) -> i64:
        return (seat + 1) % self.players
