"""The four levels of bot."""

import math
from collections.abc import Sequence
from random import Random

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.strategy import strategy_for
from kortbord.core.errors import InvalidRules
from kortbord.core.moves import Move
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View

LEVELS = ("random", "beginner", "casual", "expert")
USUAL_THINK = 0.8


class Bot:
    """A player for any seat of any game. Make one with `bot`."""

    def __init__(self, level: str, seed: int | None, think: float, iterations: int | None) -> None:
        self.level = level
        self._random = Random(seed)
        self._think = think
        self._iterations = iterations

    def choose(self, view: View) -> Move | None:
        """A legal move, or None to let an optional call go or if the seat has no move."""
        moves: Sequence[Move] = view.legal_moves
        if not moves:
            return None
        is_optional = all(move.is_call for move in moves)
        if len(moves) == 1 and not is_optional:
            return moves[0]
        strategy = strategy_for(view)
        if self.level == "random":
            moves = strategy.sporting_moves(view)
            return self._random.choice([*moves, None] if is_optional else moves)
        dice = Dice(self._random.getrandbits(32))
        if self.level == "beginner":
            return strategy.beginner(view, dice)
        if self.level == "casual":
            return strategy.casual(view, dice)
        return strategy.expert(view, dice, Budget(self._think, self._iterations))


def bot(
    level: str, seed: int | None = None, think: float | None = None, iterations: int | None = None
) -> Bot:
    """A bot of level "random", "beginner", "casual" or "expert".

    The expert thinks for at most `think` seconds a decision. Given `iterations`, it takes that
    many samples instead, however long they need, and then a seed makes its play repeat exactly.
    With `think=0` it does not search, but plays by its own fitted rules of thumb.
    """
    if level not in LEVELS:
        raise InvalidRules(
            "unknown_level",
            Text(
                "There is no bot called “{level}”. Try: {levels}.",
                level=excerpt(level),
                levels=", ".join(LEVELS),
            ),
        )
    check_budget(think, iterations)
    return Bot(level, seed, USUAL_THINK if think is None else float(think), iterations)


def check_budget(think: float | None, iterations: int | None) -> None:
    if think is not None and not (isinstance(think, int | float) and 0 <= think < math.inf):
        raise InvalidRules("bad_think", Text("Thinking time must be zero or more seconds."))
    if iterations is not None and not (isinstance(iterations, int) and iterations >= 1):
        raise InvalidRules("bad_iterations", Text("Iterations must be a whole number from 1."))
