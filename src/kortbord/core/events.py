"""The log of a deal: each move, what it showed, and to whom."""

from typing import TYPE_CHECKING, Any, Final, final

from kortbord.core.cards import Card, texts_of
from kortbord.core.moves import Move

if TYPE_CHECKING:
    from kortbord.core.view import EventDict

EVERYONE: Final = -1
NO_CARDS: Final[tuple[Card, ...]] = ()


@final
class Event:
    """A move that was made.

    `cards` is what it showed beyond its text, and only `witness` saw them. `reveals` says that it
    uncovered something that no player could have counted on, so that it cannot be taken back.
    """

    def __init__(
        self,
        seat: int,
        move: Move,
        cards: tuple[Card, ...] = NO_CARDS,
        witness: int = EVERYONE,
        reveals: bool = False,
    ) -> None:
        self.seat: Final = seat
        self.move: Final = move
        self.cards: Final = cards
        self.witness: Final = witness
        self.reveals: Final = reveals

    def seen_by(self, seat: int | None) -> "Event":
        if self.witness == EVERYONE or self.witness == seat:
            return self
        return self.without_cards()

    def without_cards(self) -> "Event":
        return Event(self.seat, self.move.public(), NO_CARDS, self.witness, self.reveals)

    def to_dict(self) -> "EventDict":
        return {"seat": self.seat, "move": self.move.text, "cards": texts_of(self.cards)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Event, (self.seat, self.move, self.cards, self.witness, self.reveals)


def dicts_of(events: tuple[Event, ...]) -> "list[EventDict]":
    """A whole log as JSON. The loop is here to be compiled."""
    return [event.to_dict() for event in events]
