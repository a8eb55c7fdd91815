"""What one seat may know of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeVar, dataclass_transform

from typing_extensions import ReadOnly, TypedDict

from kortbord.core.events import Event, dicts_of
from kortbord.core.moves import Move
from kortbord.core.rules import Rules

if TYPE_CHECKING:
    from kortbord.games.deal import Deal

T = TypeVar("T")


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


class PublicDict(TypedDict):
    family: ReadOnly[str]
    players: int
    deal_number: int
    starter: int
    totals: list[int]
    phase: ReadOnly[str]
    is_over: bool
    to_act: list[int]


class PrivateDict(TypedDict):
    seat: int | None
    legal_moves: list[str]
    log: list[EventDict]


class ViewDict(PublicDict, PrivateDict):
    """The JSON of a view. Each family adds keys, and the browser's types are generated from it."""


class FaceUp(TypedDict):
    """The JSON of the places that a view hides. Each family adds keys."""

    hands: ReadOnly[Sequence[Sequence[str | None]]]


@dataclass_transform(kw_only_default=True, frozen_default=True)
def view_class(kind: type[T]) -> type[T]:
    """A frozen dataclass that takes its fields all at once. One by one is half a view's cost."""

    def take_fields(view: T, /, **fields: object) -> None:
        if fields.keys() != names:
            raise TypeError(f"missing or unknown fields: {sorted(fields.keys() ^ names)}")
        object.__setattr__(view, "__dict__", fields)

    kind.__init__ = take_fields  # type: ignore[assignment,method-assign]
    kind = dataclass(frozen=True, kw_only=True, init=False)(kind)
    names = set(vars(kind)["__dataclass_fields__"])
    return kind


@view_class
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
        return {**self.public_dict(), **self.private_dict()}

    def public_dict(self) -> PublicDict:
        """The part of `to_dict` that is the same for every seat and for spectators."""
        return {
            "family": self.family,
            "players": self.players,
            "deal_number": self.deal_number,
            "starter": self.starter,
            "totals": list(self.totals),
            "phase": self.phase,
            "is_over": self.is_over,
            "to_act": list(self.to_act),
        }

    def private_dict(self) -> PrivateDict:
        """The part of `to_dict` that depends on the seat."""
        return {
            "seat": self.seat,
            "legal_moves": [move.text for move in self.legal_moves],
            "log": dicts_of(self.log),
        }
