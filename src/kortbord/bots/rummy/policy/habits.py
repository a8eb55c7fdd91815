"""The bots that do not search. Sooner or later they lay all that they can, so every deal ends."""

from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.policy.adviser import Adviser, Rated, best_first
from kortbord.bots.search import LET_GO
from kortbord.core.moves import Move
from kortbord.games.rummy.duty import is_free_take
from kortbord.games.rummy.moves import Add, Swap, Take


@final
class Habits:
    """`blur` is the most points by which a move is misjudged.

    `overlooks` is the chance of not seeing a call, a take, a swap or a lay-off. `patience` is the
    chance, at each move, of thinking of holding cards back when it cannot go out.
    """

    def __init__(self, blur: float, overlooks: float, patience: float) -> None:
        self._blur: Final = blur
        self._overlooks: Final = overlooks
        self._patience: Final = patience

    def choose(self, adviser: Adviser, dice: Dice) -> Move | None:
        is_alert = dice.fraction() >= self._overlooks
        if adviser.view.phase == "play":
            return self._play(adviser, dice, is_alert)
        if not is_alert:
            return adviser.view.legal_moves[0] if adviser.view.turn == adviser.seat else None
        openings = [one for one in adviser.openings() if _has_a_point(adviser, one.move)]
        move = self._pick(openings, dice)
        return None if move is LET_GO else move

    def _play(self, adviser: Adviser, dice: Dice, is_alert: bool) -> Move:
        view = adviser.view
        swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
        if swaps and is_alert:
            return swaps[0]
        discards = adviser.discards()
        if discards and len(view.hand) == 1 and view.rules.going_out == "discard":
            return discards[0].move
        lays = adviser.lays_by_points()
        is_patient = lays and view.duty is None and dice.fraction() < self._patience
        if is_patient and not adviser.leads_out(lays[0].move):
            return self._pick(adviser.candidates(), dice)
        if not is_alert and view.duty is None and len(view.hand) > 2:
            lays = [lay for lay in lays if not isinstance(lay.move, Add)]
        return lays[0].move if lays else self._pick(discards, dice)

    def _pick(self, moves: list[Rated], dice: Dice) -> Move:
        blurred = [Rated(one.move, one.rating + self._blur * dice.fraction()) for one in moves]
        return best_first(blurred)[0].move


def _has_a_point(adviser: Adviser, move: Move) -> bool:
    """A free card is taken only to be laid, or two such bots could trade cards for ever."""
    if not isinstance(move, Take) or not is_free_take(adviser.view.rules, move.count):
        return True
    taking = adviser.policy.taking
    without = taking.try_out(adviser.position, 0, False).score
    return taking.try_out(adviser.position, 1, False).score > without
