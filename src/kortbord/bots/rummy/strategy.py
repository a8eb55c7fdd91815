"""How the rummy bots of each level choose."""

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.rummy.policy.adviser import WAIT, Adviser, Rated
from kortbord.bots.rummy.policy.habits import Habits
from kortbord.bots.rummy.policy.weights import weights_for
from kortbord.bots.rummy.reasons import explain
from kortbord.bots.rummy.simulation import RummySimulation, deals_left
from kortbord.bots.search import Simulation, best_move
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.rummy.view import RummyView

_BEGINNER = Habits(blur=22.0, overlooks=0.5)
_CASUAL = Habits(blur=6.0, overlooks=0.0)
_MOST_CANDIDATES = 6
_WITHIN_REACH = 2.5
"""With no more than this many deals left, the expert plays to win the match and not for points."""


class RummyStrategy(Strategy[RummyView]):
    smallest_mistake = 5.0
    no_call = WAIT

    def beginner(self, view: RummyView, dice: Dice) -> Move | None:
        return _BEGINNER.choose(_adviser(view, dice), dice)

    def casual(self, view: RummyView, dice: Dice) -> Move | None:
        return _CASUAL.choose(_adviser(view, dice), dice)

    def expert(self, view: RummyView, dice: Dice, budget: Budget) -> Move | None:
        adviser = _adviser(view, dice)
        candidates = adviser.candidates()[:_MOST_CANDIDATES]
        simulation = RummySimulation(adviser, candidates, dice, _is_match_at_stake(view))
        move = best_move(simulation, budget)
        return None if move is WAIT else move

    def simulation(self, view: RummyView, dice: Dice, budget: Budget) -> Simulation:
        """Values are points in this deal, but the only candidate is the expert's own choice.

        So a review never prefers a move that would gain points and lose the match.
        """
        move = self.expert(view, dice, budget) or WAIT
        return RummySimulation(_adviser(view, dice), [Rated(move, 0.0)], dice)

    def explain(self, view: RummyView, move: Move) -> Text:
        return explain(view, move, lambda later: _adviser(later, Dice(0)).candidates()[0].move)


def _adviser(view: RummyView, dice: Dice) -> Adviser:
    return Adviser(view, dice, weights_for(view.rules, view.players))


def _is_match_at_stake(view: RummyView) -> bool:
    return any(view.totals) and deals_left(view, list(view.totals)) <= _WITHIN_REACH


STRATEGY = RummyStrategy()
