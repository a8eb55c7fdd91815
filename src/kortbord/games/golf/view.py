"""What a seat may know of a deal of Golf."""

from dataclasses import replace
from typing import Literal, NamedTuple, Self, TypeAlias

from typing_extensions import TypedDict

from kortbord.core.cards import CARD_TEXTS, Card, texts_of
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.core.view import FaceUp, PrivateDict, PublicDict, View, view_class
from kortbord.games.golf.layout import texts_in
from kortbord.games.golf.moves import DISCARD, Swap
from kortbord.games.golf.phases import GolfPhase, Power
from kortbord.games.golf.powers import power_of
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import count_lines, matches_in
from kortbord.games.golf.words import slot_text

Slots: TypeAlias = tuple[Card | None, ...]


class Reshuffle(NamedTuple):
    """The `cards` of the pile that became the stock, during the log's move number `at`."""

    at: int
    cards: tuple[Card, ...]


class Attempt(NamedTuple):
    """The snap that `seat` made of the `card` in `owner`'s `slot`, as the log's move number `at`.

    A wrong one has the `penalty_slot`, in the snapper's layout, that got the penalty card.
    """

    at: int
    seat: int
    owner: int
    slot: int
    card: Card | None
    penalty_slot: int | None

    @property
    def is_right(self) -> bool:
        return self.penalty_slot is None

    def to_dict(self) -> "AttemptDict":
        return {
            "at": self.at,
            "seat": self.seat,
            "owner": self.owner,
            "slot": self.slot,
            "is_right": self.is_right,
            "card": _text(self.card),
            "penalty_slot": self.penalty_slot,
        }


class AttemptDict(TypedDict):
    at: int
    seat: int
    owner: int
    slot: int
    is_right: bool
    card: str | None
    penalty_slot: int | None


class ReshuffleDict(TypedDict):
    at: int
    cards: list[str]


class GolfFaceUp(FaceUp):
    hands: list[list[str | None]]
    stock: list[str]
    drawn: str | None


class _Public(PublicDict):
    family: Literal["golf"]
    phase: GolfPhase
    turn: int | None
    columns: int
    layouts: list[list[str | None]]
    empty_slots: list[list[int]]
    matched: list[list[int]]
    visible_totals: list[int]
    is_holding: bool
    pile: list[str]
    first_pile: list[str]
    reshuffles: list[ReshuffleDict]
    stock_size: int
    flips_owed: list[int]
    ender: int | None
    knocker: int | None
    power: Power | None
    calls_open: bool
    snaps: list[AttemptDict]
    gap: list[int] | None


class _Private(PrivateDict):
    known: list[list[str | None]]
    drawn: str | None
    discard_power: Power | None
    look: list[list[int]]


class GolfViewDict(_Public, _Private):
    pass


@view_class
class GolfView(View):
    """`ender` knocked, or first had all its cards face up. `look` holds the seat and slot of each
    card in this seat's latest private look. `first_pile` is the pile as dealt. `gap` is the seat
    and slot that a snapper has yet to give a card to.
    """

    rules: GolfRules
    phase: GolfPhase
    turn: int | None
    layouts: tuple[Slots, ...]
    known: tuple[Slots, ...]
    empty_slots: tuple[tuple[int, ...], ...]
    drawn: Card | None
    pile: tuple[Card, ...]
    first_pile: tuple[Card, ...]
    reshuffles: tuple[Reshuffle, ...]
    stock_size: int
    flips_owed: tuple[int, ...]
    ender: int | None
    power: Power | None
    look: tuple[tuple[int, int], ...]
    turns_left: int
    calls_open: bool
    snaps: tuple[Attempt, ...]
    gap: tuple[int, int] | None

    @property
    def has_secrets(self) -> bool:
        return self.rules.is_face_down

    @property
    def knocker(self) -> int | None:
        return self.ender if self.rules.has_knocker else None

    @property
    def discard_power(self) -> Power | None:
        """The power that this seat would get by discarding the card it holds."""
        if self.drawn is None or DISCARD not in self.legal_moves:
            return None
        return power_of(self.rules, self.drawn)

    def filled_slots(self, seat: int) -> list[int]:
        slots = range(len(self.layouts[seat]))
        return [slot for slot in slots if slot not in self.empty_slots[seat]]

    def place_text(self, seat: int, slot: int) -> Text:
        return slot_text(self.rules, slot, len(self.layouts[seat]))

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
        reshuffles = tuple(each._replace(cards=()) for each in self.reshuffles)
        on_show = self._latest_discard()
        snaps = tuple(s if s.at > on_show else s._replace(card=None) for s in self.snaps)
        return replace(
            self, known=known, look=look, log=log, first_pile=(), reshuffles=reshuffles, snaps=snaps
        )

    def _latest_discard(self) -> int:
        """Where in the log a turn last put a card on the pile."""
        discards = [e.move is DISCARD or isinstance(e.move, Swap) for e in self.log]
        return max((at for at, is_discard in enumerate(discards) if is_discard), default=0)

    def to_dict(self) -> GolfViewDict:
        return {**self.public_dict(), **self.private_dict()}

    def public_dict(self) -> _Public:
        rules = self.rules
        counts = [_visible_count(rules, slots) for slots in self.layouts]
        return {
            **super().public_dict(),
            "family": "golf",
            "phase": self.phase,
            "turn": self.turn,
            "columns": rules.columns,
            "layouts": [texts_in(slots) for slots in self.layouts],
            "empty_slots": [list(slots) for slots in self.empty_slots],
            "matched": [list(matched) for matched, _ in counts],
            "visible_totals": [points for _, points in counts],
            "is_holding": self.phase is GolfPhase.PLACE,
            "pile": texts_of(self.pile),
            "first_pile": texts_of(self.first_pile),
            "reshuffles": [{"at": at, "cards": texts_of(cards)} for at, cards in self.reshuffles],
            "stock_size": self.stock_size,
            "flips_owed": list(self.flips_owed),
            "ender": self.ender,
            "knocker": self.knocker,
            "power": self.power,
            "calls_open": self.calls_open,
            "snaps": [attempt.to_dict() for attempt in self.snaps],
            "gap": None if self.gap is None else list(self.gap),
        }

    def private_dict(self) -> _Private:
        return {
            **super().private_dict(),
            "known": [texts_in(slots) for slots in self.known],
            "drawn": _text(self.drawn),
            "discard_power": self.discard_power,
            "look": [list(place) for place in self.look],
        }


def _visible_count(rules: GolfRules, slots: Slots) -> tuple[tuple[int, ...], int]:
    """The slots that cancel, and the total."""
    matched = {slot for group in matches_in(rules, slots) for slot in group}
    return tuple(sorted(matched)), total(count_lines(rules, slots))


def _text(card: Card | None) -> str | None:
    return None if card is None else CARD_TEXTS[card]
