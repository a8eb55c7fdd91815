"""What a seat may know of a deal of rummy."""

from dataclasses import replace
from enum import StrEnum
from typing import Literal, Self

from typing_extensions import TypedDict

from kortbord.core.cards import CARD_TEXTS, Card, texts_of
from kortbord.core.events import Event
from kortbord.core.view import FaceUp, PrivateDict, PublicDict, View, view_class
from kortbord.games.rummy.duty import Duty
from kortbord.games.rummy.grouping import melds_in
from kortbord.games.rummy.melds import Meld, open_to
from kortbord.games.rummy.moves import Buried, Call, Discard, Take
from kortbord.games.rummy.pieces import held_as, piece_texts
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import laid_points


class RummyPhase(StrEnum):
    DRAW = "draw"
    PLAY = "play"
    OVER = "over"


class DutyDict(TypedDict):
    kind: str
    cards: list[str]
    is_forced: bool
    laid: int
    is_card_laid: bool


class RummyFaceUp(FaceUp):
    hands: list[list[str]]
    stock: list[str]


class _Public(PublicDict):
    family: Literal["rummy"]
    phase: RummyPhase
    turn: int | None
    hand_sizes: list[int]
    open_hands: list[list[str]] | None
    pile: list[str]
    pile_size: int
    stock_size: int
    first_upcard: str | None
    reshuffles: list[int]
    melds: list[list[str]]
    meld_seats: list[list[int]]
    meld_owners: list[int]
    older_melds: int
    laid_points: list[int]
    may_lay: list[bool]
    locked_card: str | None
    fines: list[int]
    fine_points: list[int]
    calls_open: bool
    went_out: int | None


class _Private(PrivateDict):
    hand: list[str]
    hand_melds: list[list[str]]
    duty: DutyDict | None


class RummyViewDict(_Public, _Private):
    pass


@view_class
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
    pile_size: int
    stock_size: int
    first_pile: tuple[Card, ...]
    reshuffles: tuple[int, ...]
    melds: tuple[Meld, ...]
    older_melds: int
    may_lay: tuple[bool, ...]
    duty: Duty | None
    locked_card: Card | None
    fines: tuple[int, ...]
    calls_open: bool
    turns_left: int
    went_out: int | None

    def targets(self, seat: int) -> list[Meld]:
        """The melds that the seat may add to."""
        return open_to(self.rules, seat, list(self.melds))

    @property
    def has_secrets(self) -> bool:
        return self.open_hands is None

    def without_memory(self, looking: bool) -> Self:
        """Of a squared pile only the top card is left, here and in the log."""
        if self.rules.pile_visible == "all" or self.is_over:
            return self
        duty = self.duty
        if duty is not None and self.turn != self.seat:
            duty = Duty(duty.kind, [], duty.is_forced, duty.laid, duty.is_card_laid)
        return replace(self, pile=self.pile[-1:], first_pile=(), log=_squared(self.log), duty=duty)

    def to_dict(self) -> RummyViewDict:
        return {**self.public_dict(), **self.private_dict()}

    def public_dict(self) -> _Public:
        rules, melds = self.rules, list(self.melds)
        return {
            **super().public_dict(),
            "family": "rummy",
            "phase": self.phase,
            "turn": self.turn,
            "hand_sizes": list(self.hand_sizes),
            "open_hands": list(map(texts_of, self.open_hands)) if self.open_hands else None,
            "pile": texts_of(self.pile),
            "pile_size": self.pile_size,
            "stock_size": self.stock_size,
            "first_upcard": CARD_TEXTS[self.first_pile[-1]] if self.first_pile else None,
            "reshuffles": list(self.reshuffles),
            "melds": [piece_texts(meld.pieces) for meld in self.melds],
            "meld_seats": [list(meld.seats) for meld in self.melds],
            "meld_owners": [meld.owner for meld in self.melds],
            "older_melds": self.older_melds,
            "laid_points": [laid_points(rules, seat, melds) for seat in range(self.players)],
            "may_lay": list(self.may_lay),
            "locked_card": None if self.locked_card is None else CARD_TEXTS[self.locked_card],
            "fines": list(self.fines),
            "fine_points": [fines * rules.pile_fine for fines in self.fines],
            "calls_open": self.calls_open,
            "went_out": self.went_out,
        }

    def private_dict(self) -> _Private:
        melds = melds_in(self.rules, list(self.hand))
        return {
            **super().private_dict(),
            "hand": texts_of(self.hand),
            "hand_melds": [texts_of(map(held_as, meld)) for meld in melds],
            "duty": _duty_dict(self.duty) if self.duty else None,
        }


def _squared(log: tuple[Event, ...]) -> tuple[Event, ...]:
    """The log with no card of the pile named, but for a discard that still lies on top."""
    squared = []
    is_covered = False
    for event in reversed(log):
        if isinstance(event.move, Discard):
            squared.append(Event(event.seat, Buried()) if is_covered else event)
        else:
            squared.append(event.without_cards() if isinstance(event.move, Take | Call) else event)
        is_covered = is_covered or isinstance(event.move, Discard | Take | Call)
    return tuple(reversed(squared))


def _duty_dict(duty: Duty) -> DutyDict:
    return {
        "kind": duty.kind,
        "cards": texts_of(duty.cards),
        "is_forced": duty.is_forced,
        "laid": duty.laid,
        "is_card_laid": duty.is_card_laid,
    }
