"""The expert's view of a decision: each move is worth what playing out the deal brings."""

from math import exp, sqrt
from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.policy.adviser import Adviser, Rated
from kortbord.bots.rummy.policy.policy import Policy
from kortbord.bots.search import Prior, Simulation
from kortbord.core.moves import Move
from kortbord.games.rummy.moves import Add, Call, Draw, NewMeld, Take
from kortbord.games.rummy.view import RummyView

_HASTY_SHARE: Final = 0.25
"""How often a rival is imagined to lay all that it can at once."""
_HASTY_SHARE_IF_SEEN: Final = 0.7
"""The same for one who has laid cards with no pile to pay for."""
_USUAL_DEAL: Final = 100.0
"""Points that the leader adds in a deal."""
_SWING: Final = 60.0
"""The scale of the logistic curve from a lead to a win, with one deal left to play."""
_CAUTION: Final = 0.3
_NEGLIGIBLE: Final = 0.25
_PRIOR: Final = Prior(error=5.0, error_share=0.4, playout_error=50.0)
_NETWORK_PRIOR: Final = Prior(error=3.3, error_share=0.22, playout_error=40.0)


@final
class RummySimulation(Simulation):
    """A move's value is the seat's score for the deal, less the mean of the rivals' scores.

    With `plays_to_win` it is instead the chance of winning the match, scaled to about as much.
    """

    def __init__(
        self, adviser: Adviser, candidates: list[Rated], dice: Dice, plays_to_win: bool = False
    ) -> None:
        ratings = {rated.move: rated.rating for rated in candidates}
        prior = _NETWORK_PRIOR if adviser.has_networks else _PRIOR
        super().__init__(ratings, prior, _CAUTION, _NEGLIGIBLE)
        self._rated: Final = candidates
        self._adviser: Final = adviser
        self._policy: Final = Policy(adviser.position.rules, adviser.weights, {})
        self._dice: Final = dice
        self._plays_to_win: Final = plays_to_win
        self._seen_hasty: Final = _seen_hasty(adviser.view)
        self._is_settled = False

    def resample(self) -> None:
        adviser = self._adviser
        if not self._is_settled:
            adviser.sampler.settle()
            self._is_settled = True
        adviser.sampler.resample()
        chance = self._dice.fraction()
        hasty = self._seen_hasty if chance < _HASTY_SHARE_IF_SEEN else 0
        self._policy.hasty = (-1 if chance < _HASTY_SHARE else hasty) & ~(1 << adviser.seat)

    def value(self, move: Move) -> float:
        position = self._adviser.after(move)
        if isinstance(move, Take):
            position.stock.skip()
        self._policy.play_out(position)
        lead = position.lead(self._adviser.seat)
        # A little of the lead keeps play sensible in a match that is as good as decided.
        return 4 * _SWING * self._chance(position) + lead / 10 if self._plays_to_win else lead

    def in_points(self) -> Simulation:
        if not self._plays_to_win:
            return self
        return RummySimulation(self._adviser, self._rated, self._dice)

    def _chance(self, position: Position) -> float:
        view = self._adviser.view
        totals = [total + int(position.score(seat)) for seat, total in enumerate(view.totals)]
        return chance_to_win(totals, self._adviser.seat, deals_left(view, totals))


def _seen_hasty(view: RummyView) -> int:
    """A bit for each seat that has laid cards in a turn that began with a draw."""
    seats, has_drawn = 0, False
    for event in view.log:
        if isinstance(event.move, Draw | Take | Call):
            has_drawn = isinstance(event.move, Draw)
        elif has_drawn and isinstance(event.move, Add | NewMeld):
            seats |= 1 << event.seat
    return seats


def deals_left(view: RummyView, totals: list[int]) -> float:
    """About how many deals would follow this one, were it to end on these totals."""
    rules, best = view.rules, max(totals)
    if rules.deals is not None:
        return float(max(rules.deals - view.deal_number - 1, 0))
    is_won = best >= rules.target and totals.count(best) == 1
    return 0.0 if is_won else max((rules.target - best) / _USUAL_DEAL, 1.0)


def chance_to_win(totals: list[int], seat: int, deals: float) -> float:
    """Exact if no deals are left, and otherwise an estimate."""
    best = max(totals)
    if deals == 0:
        return float(totals[seat] == best) / totals.count(best)
    scale = _SWING * sqrt(deals)
    return exp((totals[seat] - best) / scale) / sum([exp((t - best) / scale) for t in totals])
