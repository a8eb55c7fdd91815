"""What one seat may know of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from typing_extensions import ReadOnly, TypedDict

from kortbord.core.events import Event
from kortbord.core.moves import Move
from kortbord.core.rules import Rules

if TYPE_CHECKING:
    from kortbord.games.deal import Deal


class Basics(TypedDict):
    """The fields of a view that are the same in every family."""

    family: str
    players: int
    seat: int | None
    deal_number: int
    totals: tuple[int, ...]
    to_act: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    log: tuple[Event, ...]


class EventDict(TypedDict):
    seat: int
    move: str
    cards: list[str]


class ViewDict(TypedDict):
    """The JSON of a view. Each family adds keys, and the browser's types are generated from it."""

    family: ReadOnly[str]
    players: int
    seat: int | None
    deal_number: int
    starter: int
    totals: list[int]
    phase: ReadOnly[str]
    is_over: bool
    to_act: list[int]
    legal_moves: list[str]
    log: list[EventDict]


class FaceUp(TypedDict):
    """The JSON of the places that a view hides. Each family adds keys."""

    hands: ReadOnly[Sequence[Sequence[str | None]]]


@dataclass(frozen=True, kw_only=True)
class View:
    """A snapshot that holds only permitted facts, and no reference to the deal itself.

    `seat` is None for a spectator. `totals` is the match score before this deal, per seat.
    """

    rules: Rules
    family: str
    players: int
    seat: int | None
    deal_number: int
    totals: tuple[int, ...]
    to_act: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    log: tuple[Event, ...]
    phase: str

    @property
    def starter(self) -> int:
        """The seat on the dealer's left."""
        return self.deal_number % self.players

    @property
    def is_over(self) -> bool:
        return not self.to_act

    @property
    def has_secrets(self) -> bool:
        """Whether a seat holds cards that the others must not see."""
        return True

    def sample(self, seed: int | str | None = None) -> "Deal":
        """A deal at this point, with the hidden cards drawn at random from all that fit."""
        from kortbord.games.sampling import sample

        return sample(self, seed)

    def without_memory(self, looking: bool) -> Self:
        """This view less what a player has to remember; `looking` keeps the latest look."""
        return self

    def without_old_tricks(self) -> Self:
        """This view with the cards played before the last finished trick left out of its log."""
        return self

    def to_dict(self) -> ViewDict:
        """Plain JSON, with cards and moves as their texts."""
        return {
            "family": self.family,
            "players": self.players,
            "seat": self.seat,
            "deal_number": self.deal_number,
            "starter": self.starter,
            "totals": list(self.totals),
            "phase": self.phase,
            "is_over": self.is_over,
            "to_act": list(self.to_act),
            "legal_moves": [move.text for move in self.legal_moves],
            "log": [event.to_dict() for event in self.log],
        }
