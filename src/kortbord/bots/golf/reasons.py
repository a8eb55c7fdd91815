"""Why a move is worth making, in one sentence."""

from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.golf.view import GolfView


def explain(view: GolfView, move: Move) -> Text:
    return Text("Play {move}.", move=move.text)
