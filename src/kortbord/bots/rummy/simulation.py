"""The expert's view of a decision: each move is worth what playing out the deal brings."""

from math import exp, sqrt
from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.policy.adviser import Adviser
from kortbord.bots.search import Simulation
from kortbord.core.moves import Move

_HASTY_SHARE: Final = 0.6
"""How often the rivals are imagined to lay all that they can at once."""
_USUAL_DEAL: Final = 100.0
"""Points that the leader adds in a deal."""
_SWING: Final = 60.0
"""The scale of the logistic curve from a lead to a win, with one deal left to play."""


@final
class RummySimulation(Simulation):
    """A move's value is the seat's score for the deal, less the mean of the rivals' scores.

    With `plays_to_win` it is instead the chance of winning the match, scaled to about as much.
    """

    def __init__(
        self, adviser: Adviser, candidates: list[Move], dice: Dice, plays_to_win: bool = False
    ) -> None:
        super().__init__(candidates)
        self._adviser: Final = adviser
        self._dice: Final = dice
        self._plays_to_win: Final = plays_to_win
        self._is_settled = False

    def resample(self) -> None:
        adviser = self._adviser
        if not self._is_settled:
            adviser.sampler.settle()
            self._is_settled = True
        adviser.sampler.resample()
        is_hasty = self._dice.fraction() < _HASTY_SHARE
        adviser.policy.hasty = ~(1 << adviser.seat) if is_hasty else 0

    def value(self, move: Move) -> float:
        position = self._adviser.after(move)
        self._adviser.policy.play_out(position)
        lead = position.lead(self._adviser.seat)
        # A little of the lead keeps play sensible in a match that is as good as decided.
        return 4 * _SWING * self._chance(position) + lead / 10 if self._plays_to_win else lead

    def _chance(self, position: Position) -> float:
        view = self._adviser.view
        totals = [total + int(position.score(seat)) for seat, total in enumerate(view.totals)]
        return chance_to_win(totals, self._adviser.seat, view.rules.target)


def chance_to_win(totals: list[int], seat: int, target: int) -> float:
    """Exact if these totals end the match, and otherwise an estimate."""
    best = max(totals)
    if best >= target and totals.count(best) == 1:
        return float(totals[seat] == best)
    scale = _SWING * sqrt(max((target - best) / _USUAL_DEAL, 1.0))
    return exp((totals[seat] - best) / scale) / sum([exp((t - best) / scale) for t in totals])
