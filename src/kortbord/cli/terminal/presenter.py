"""What a family supplies so that it can be played in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from kortbord.cli.terminal.menu import Choice
from kortbord.cli.terminal.screen import Screen, pretty, spelled
from kortbord.core.events import Event
from kortbord.core.parts import Part
from kortbord.core.text import Text
from kortbord.core.view import View

V = TypeVar("V", bound=View)


class Presenter(ABC, Generic[V]):
    """Draws one seat's views. `names` has a name for each seat."""

    verbs: ClassVar[Mapping[str, Text]]
    """What the first word of each move means."""
    examples: ClassVar[str]
    longest_list: ClassVar[int] = 30
    """More moves of one kind than this are chosen a word at a time."""

    def __init__(self, screen: Screen, names: Sequence[str]) -> None:
        self.screen = screen
        self.names = names

    @abstractmethod
    def show(self, view: V, choices: Sequence[Choice]) -> None:
        """The table, as the seat needs it to choose."""

    @abstractmethod
    def news(self, view: V) -> list[Text]:
        """What the last move did, in the past tense, which suits both "you" and a name."""

    def meanings(self, view: V) -> Mapping[str, Text]:
        """The `verbs`, in the words of the game being played."""
        return self.verbs

    def as_typed(self, view: V, move: str) -> str:
        """A move's text as a player of this game would type it."""
        return pretty(move)

    def show_start(self, view: V) -> None:
        """What is shown only once, as the cards are dealt."""

    def show_end(self, view: V) -> None:
        """What is worth seeing beside the count."""

    def draw_text(self, event: Event) -> Text:
        """A draw from the stock, with the card if this seat saw it."""
        name = self.names[event.seat]
        if event.cards:
            return Text("{name} drew {cards}.", name=name, cards=spelled(event.cards))
        return Text("{name} drew from the stock.", name=name)


def presenter_for(family: str, screen: Screen, names: Sequence[str]) -> Presenter[Any]:
    kind: type[Presenter[Any]] = Part.PRESENTER.of(family)
    return kind(screen, names)
