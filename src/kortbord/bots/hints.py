"""A suggested move, with the reason for it."""

from dataclasses import dataclass

from kortbord.bots.levels import bot
from kortbord.bots.strategy import strategy_for
from kortbord.core.errors import IllegalMove
from kortbord.core.text import Text
from kortbord.core.view import View


@dataclass(frozen=True)
class Hint:
    """`move` is a move's text, or "pass" for letting a snap go."""

    move: str
    why: Text


def hint(
    view: View, think: float | None = None, iterations: int | None = None, seed: int | None = 0
) -> Hint:
    """The expert's choice for the view's seat, from that view alone."""
    if not view.legal_moves:
        raise IllegalMove("not_your_turn", Text("It is not your turn."))
    strategy, choice = strategy_for(view), bot("expert", seed, think, iterations).choose(view)
    move = choice or strategy.no_call or view.legal_moves[0]
    return Hint(move.text, strategy.explain(view, move))
