"""What a seat may know of a deal of rummy."""

from dataclasses import dataclass
from typing import Any

from kortbord.core.cards import CARD_TEXTS, Card, texts_of
from kortbord.core.view import View
from kortbord.games.rummy.duty import Duty
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.pieces import piece_texts
from kortbord.games.rummy.rules import RummyRules


@dataclass(frozen=True, kw_only=True)
class RummyView(View):
    """`phase` is "draw", "play" or "over". `fines` counts unmet duties, not points."""

    rules: RummyRules
    turn: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    open_hands: tuple[tuple[Card, ...], ...] | None
    pile: tuple[Card, ...]
    stock_size: int
    melds: tuple[Meld, ...]
    older_melds: int
    duty: Duty | None
    locked_card: Card | None
    fines: tuple[int, ...]
    calls_open: bool
    turns_left: int
    went_out: int | None

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "turn": self.turn,
            "hand": texts_of(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "open_hands": self.open_hands and [texts_of(hand) for hand in self.open_hands],
            "pile": texts_of(self.pile),
            "stock_size": self.stock_size,
            "melds": [piece_texts(meld.pieces) for meld in self.melds],
            "meld_seats": [list(meld.seats) for meld in self.melds],
            "meld_owners": [meld.owner for meld in self.melds],
            "duty": self.duty and _duty_dict(self.duty),
            "locked_card": None if self.locked_card is None else CARD_TEXTS[self.locked_card],
            "fines": list(self.fines),
            "calls_open": self.calls_open,
            "went_out": self.went_out,
        }


def _duty_dict(duty: Duty) -> dict[str, Any]:
    return {
        "kind": duty.kind,
        "cards": texts_of(duty.cards),
        "is_forced": duty.is_forced,
        "laid": duty.laid,
    }
