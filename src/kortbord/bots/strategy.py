"""What a family supplies so that bots can play it, hint at moves and review them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.search import LET_GO, Simulation, best_move
from kortbord.core.moves import Move
from kortbord.core.parts import Part
from kortbord.core.text import Text
from kortbord.core.view import View

V = TypeVar("V", bound=View)


class Strategy(ABC, Generic[V]):
    """It keeps nothing between decisions. Each view it is given has a legal move."""

    smallest_mistake: float
    """A review says nothing of a move that cost fewer points than this."""

    def sporting_moves(self, view: V) -> Sequence[Move]:
        """The legal moves that do not spoil the game for others. No bot makes any other."""
        return view.legal_moves

    @abstractmethod
    def beginner(self, view: V, dice: Dice) -> Move | None:
        """A plausible move by someone who is learning. None lets an optional call go."""

    @abstractmethod
    def casual(self, view: V, dice: Dice) -> Move | None:
        """A sound move by rules of thumb, found at once."""

    @abstractmethod
    def simulation(self, view: V, dice: Dice) -> Simulation:
        """The decision as the expert simulates it."""

    @abstractmethod
    def explain(self, view: V, move: Move) -> Text:
        """One true sentence that tells the player to make this legal move or LET_GO, and why."""

    def expert(self, view: V, dice: Dice, budget: Budget) -> Move | None:
        move = best_move(self.simulation(view, dice), budget)
        return None if move is LET_GO else move


def strategy_for(view: View) -> Strategy[Any]:
    return _load(view.family)


@cache
def _load(family: str) -> Strategy[Any]:
    strategy: Strategy[Any] = Part.STRATEGY.of(family)
    return strategy
