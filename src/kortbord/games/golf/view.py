"""What a seat may know of a deal of Golf."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from kortbord.core.cards import CARD_TEXTS, Card, texts_of
from kortbord.core.scores import total
from kortbord.core.view import View
from kortbord.games.golf.moves import DISCARD
from kortbord.games.golf.powers import power_of
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import count_lines, matches_in

Slots: TypeAlias = tuple[Card | None, ...]


@dataclass(frozen=True, kw_only=True)
class GolfView(View):
    """`phase` is "opening", "draw", "place", "flip", "power" or "over".

    `ender` knocked, or first had all its cards face up. `look` holds the seat and slot of each
    card in this seat's latest private look.
    """

    rules: GolfRules
    turn: int | None
    layouts: tuple[Slots, ...]
    known: tuple[Slots, ...]
    drawn: Card | None
    pile: tuple[Card, ...]
    stock_size: int
    flips_owed: tuple[int, ...]
    ender: int | None
    power: str | None
    look: tuple[tuple[int, int], ...]
    turns_left: int

    @property
    def knocker(self) -> int | None:
        return self.ender if self.rules.is_face_down else None

    @property
    def discard_power(self) -> str | None:
        """The power that this seat would get by discarding the card it holds."""
        if self.drawn is None or DISCARD not in self.legal_moves:
            return None
        return power_of(self.rules, self.drawn)

    def without_memory(self, looking: bool) -> Self:
        if not self.rules.is_face_down or self.is_over:
            return self
        look = self.look if looking else ()
        known = tuple(
            tuple(card if (seat, slot) in look else None for slot, card in enumerate(slots))
            for seat, slots in enumerate(self.known)
        )
        # Even public cards go: a discard followed by a take and a swap would place one.
        log = tuple(event.without_cards() for event in self.log)
        return replace(self, known=known, look=look, log=log)

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules
        return super().to_dict() | {
            "turn": self.turn,
            "columns": rules.cards // rules.rows,
            "layouts": [_texts(slots) for slots in self.layouts],
            "known": [_texts(slots) for slots in self.known],
            "matched": [
                sorted({slot for group in matches_in(rules, slots) for slot in group})
                for slots in self.layouts
            ],
            "visible_totals": [total(count_lines(rules, slots)) for slots in self.layouts],
            "drawn": None if self.drawn is None else CARD_TEXTS[self.drawn],
            "is_holding": self.phase == "place",
            "pile": texts_of(self.pile),
            "stock_size": self.stock_size,
            "flips_owed": list(self.flips_owed),
            "ender": self.ender,
            "knocker": self.knocker,
            "power": self.power,
            "discard_power": self.discard_power,
            "look": [list(place) for place in self.look],
        }


def _texts(slots: Slots) -> list[str | None]:
    return [None if card is None else CARD_TEXTS[card] for card in slots]
