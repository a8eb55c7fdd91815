"""What a seat may know of a deal of rummy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from typing_extensions import TypedDict

from kortbord.core.cards import CARD_TEXTS, Card, texts_of
from kortbord.core.view import View, ViewDict
from kortbord.games.rummy.duty import Duty
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.pieces import piece_texts
from kortbord.games.rummy.rules import RummyRules


class RummyPhase(StrEnum):
    DRAW = "draw"
    PLAY = "play"
    OVER = "over"


class DutyDict(TypedDict):
    kind: str
    cards: list[str]
    is_forced: bool
    laid: int


class RummyViewDict(ViewDict):
    family: Literal["rummy"]
    phase: RummyPhase
    turn: int | None
    hand: list[str]
    hand_sizes: list[int]
    open_hands: list[list[str]] | None
    pile: list[str]
    stock_size: int
    first_upcard: str | None
    reshuffles: list[int]
    melds: list[list[str]]
    meld_seats: list[list[int]]
    meld_owners: list[int]
    older_melds: int
    duty: DutyDict | None
    locked_card: str | None
    fines: list[int]
    calls_open: bool
    went_out: int | None


@dataclass(frozen=True, kw_only=True)
class RummyView(View):
    """`fines` counts unmet duties, not points. `reshuffles` has the log's index of each draw that
    began with one, and `first_pile` is the pile as dealt.
    """

    rules: RummyRules
    phase: RummyPhase
    turn: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    open_hands: tuple[tuple[Card, ...], ...] | None
    pile: tuple[Card, ...]
    stock_size: int
    first_pile: tuple[Card, ...]
    reshuffles: tuple[int, ...]
    melds: tuple[Meld, ...]
    older_melds: int
    duty: Duty | None
    locked_card: Card | None
    fines: tuple[int, ...]
    calls_open: bool
    turns_left: int
    went_out: int | None

    def to_dict(self) -> RummyViewDict:
        return {
            **super().to_dict(),
            "family": "rummy",
            "phase": self.phase,
            "turn": self.turn,
            "hand": texts_of(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "open_hands": list(map(texts_of, self.open_hands)) if self.open_hands else None,
            "pile": texts_of(self.pile),
            "stock_size": self.stock_size,
            "first_upcard": CARD_TEXTS[self.first_pile[-1]] if self.first_pile else None,
            "reshuffles": list(self.reshuffles),
            "melds": [piece_texts(meld.pieces) for meld in self.melds],
            "meld_seats": [list(meld.seats) for meld in self.melds],
            "meld_owners": [meld.owner for meld in self.melds],
            "older_melds": self.older_melds,
            "duty": _duty_dict(self.duty) if self.duty else None,
            "locked_card": None if self.locked_card is None else CARD_TEXTS[self.locked_card],
            "fines": list(self.fines),
            "calls_open": self.calls_open,
            "went_out": self.went_out,
        }


def _duty_dict(duty: Duty) -> DutyDict:
    return {
        "kind": duty.kind,
        "cards": texts_of(duty.cards),
        "is_forced": duty.is_forced,
        "laid": duty.laid,
    }
