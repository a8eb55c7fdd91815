"""A suggested move, with the reason for it."""

from dataclasses import dataclass

from kortbord.bots.levels import bot
from kortbord.bots.search import LET_GO
from kortbord.bots.strategy import strategy_for
from kortbord.core.errors import IllegalMove, InvalidRules
from kortbord.core.moves import Move
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View


@dataclass(frozen=True)
class Hint:
    """`move` is None for letting a call or a snap go. `text` is `why` in any language."""

    move: Move | None
    text: Text

    @property
    def why(self) -> str:
        return str(self.text)


def hint(
    view: View, think: float | None = None, iterations: int | None = None, seed: int | None = 0
) -> Hint:
    """The expert's choice for the view's seat, from that view alone, and the reason for it."""
    if not isinstance(view, View):
        text = Text("“{value}” is not a view; view(seat) gives one.", value=excerpt(view))
        raise InvalidRules("not_a_view", text)
    expert = bot("expert", seed, think, iterations)
    if not view.legal_moves:
        raise IllegalMove("not_your_turn", Text("It is not your turn."))
    move = expert.choose(view)
    return Hint(move, strategy_for(view).explain(view, move or LET_GO))
