"""What a seat owes for cards that it took from the pile."""

from typing import Any, Final, final

from kortbord.core.cards import Card
from kortbord.core.errors import IllegalMove
from kortbord.core.names import card_text
from kortbord.core.text import Text
from kortbord.games.rummy.pieces import Piece, held_as
from kortbord.games.rummy.rules import RummyRules

NEW_MELD: Final = "new_meld"
ANY_PLAY: Final = "any_play"
THREE_CARDS: Final = "three_cards"
ANY_NEW_MELD: Final = "any_new_meld"
THREE_WITH_TAKEN: Final = "three_with_taken"
ADD_ALONE: Final = "add_alone"
"""The duty of a `card` call; the other kinds are the values of `pile_duty`."""


@final
class Duty:
    """An open duty. A forced one must be met by the next move; any other is fined if unmet.

    `laid` counts the cards laid so far, and `is_card_laid` says that one of `cards` was among them.
    """

    def __init__(
        self,
        kind: str,
        cards: list[Card],
        is_forced: bool,
        laid: int = 0,
        is_card_laid: bool = False,
    ) -> None:
        self.kind: Final = kind
        self.cards: Final = cards
        self.is_forced: Final = is_forced
        self.laid: Final = laid
        self.is_card_laid: Final = is_card_laid
        mask = 0
        for card in cards:
            mask |= 1 << card
        self.mask: Final = mask

    def is_met_by(self, pieces: tuple[Piece, ...], is_new_meld: bool) -> bool:
        """Whether laying these pieces meets it. `is_new_meld`: their meld began this turn."""
        if self.kind == THREE_CARDS:
            return self.laid + len(pieces) >= 3
        if self.kind == THREE_WITH_TAKEN:
            return self.laid + len(pieces) >= 3 and self._has_card_with(pieces)
        if self.kind == ANY_NEW_MELD:
            return is_new_meld
        if self.kind == NEW_MELD and not is_new_meld:
            return False
        if self.kind == ADD_ALONE and len(pieces) > 1:
            return False
        return self._is_among(pieces)

    def _has_card_with(self, pieces: tuple[Piece, ...]) -> bool:
        return self.is_card_laid or self._is_among(pieces)

    def _is_among(self, pieces: tuple[Piece, ...]) -> bool:
        return any(self.mask >> held_as(piece) & 1 != 0 for piece in pieces)

    def after(self, pieces: tuple[Piece, ...], is_new_meld: bool) -> "Duty | None":
        """What is left of the duty once the pieces are laid."""
        if self.is_met_by(pieces, is_new_meld):
            return None
        if self.is_forced:
            raise self.refusal()
        return Duty(
            self.kind, self.cards, False, self.laid + len(pieces), self._has_card_with(pieces)
        )

    def refusal(self) -> IllegalMove:
        """Why a forced duty forbids any other move."""
        card = card_text(self.cards[0])
        if self.kind == ADD_ALONE:
            text = Text("You called {card}, so you must lay it off by itself now.", card=card)
        elif self.kind == ANY_NEW_MELD:
            text = Text("You took from the pile, so you must first lay a new meld.")
        elif len(self.cards) == 1 and self.kind == NEW_MELD:
            text = Text("You took {card}, so you must first lay it in a new meld.", card=card)
        elif len(self.cards) == 1:
            text = Text("You took {card}, so you must first meld it or lay it off.", card=card)
        elif self.kind == NEW_MELD:
            text = Text("You took the pile, so you must first lay one of its cards in a new meld.")
        else:
            text = Text("You took the pile, so you must first meld or lay off one of its cards.")
        return IllegalMove("duty_first", text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Duty, (self.kind, self.cards, self.is_forced, self.laid, self.is_card_laid)


def is_free_take(rules: RummyRules, count: int) -> bool:
    return count == 1 and rules.pile_take != "whole"


def duty_for(rules: RummyRules, taken: list[Card]) -> Duty:
    """The duty of a take that is not free. `taken` has the deepest card first."""
    cards = taken[:1] if rules.pile_take == "any_depth" else taken
    return Duty(rules.pile_duty, cards, rules.unmet_duty == "refuse")
