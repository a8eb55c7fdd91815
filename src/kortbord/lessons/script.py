"""What a family's lesson is written in."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortbord.core.text import Text
from kortbord.games.deal import Deal

LEARNER = 0


@dataclass(frozen=True)
class Step:
    """A sentence, and the learner's `move` that answers it. Without one, they only read on.

    `points_at` is what the sentence names or, with a move, what to tap, in order. Each is a kind
    and a name, as in "card 8H"; js/lesson/pointer.js lists the kinds. `then` holds the moves that
    follow by themselves, each made by the seat that play is waiting for.
    """

    text: Text
    points_at: Sequence[str] = ()
    move: str | None = None
    then: Sequence[str] = ()


@dataclass(frozen=True)
class Lesson:
    """The learner begins the deal, and the steps lead to its end."""

    deal: Deal
    steps: Sequence[Step]


def with_cards(text: Text, move: str, then: Sequence[str] = ()) -> Step:
    """A move that is made by choosing its cards in the hand, and tapping its verb's button."""
    verb, *words = move.split()
    cards = [f"card {word}" for word in words if not word.isdigit()]
    return Step(text, [*cards, f"button {verb}"], move, then)


def with_button(text: Text, move: str, then: Sequence[str] = ()) -> Step:
    return Step(text, [f"button {move}"], move, then)
