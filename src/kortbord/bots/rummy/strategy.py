"""How the rummy bots of each level choose."""

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.policy.adviser import Adviser
from kortbord.bots.rummy.policy.habits import Habits
from kortbord.bots.rummy.policy.weights import networks_for, weights_for
from kortbord.bots.rummy.reasons import explain
from kortbord.bots.rummy.simulation import RummySimulation, deals_left
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.rummy.view import RummyView

BEGINNER = Habits(blur=12.0, overlooks=0.25, patience=0.0)
CASUAL = Habits(blur=4.0, overlooks=0.0, patience=0.6)
_MOST_CANDIDATES = 6
_WITHIN_REACH = 2.5
"""With no more than this many deals left, the expert plays to win the match and not for points."""


class RummyStrategy(Strategy[RummyView]):
    smallest_mistake = 5.0

    def beginner(self, view: RummyView, dice: Dice) -> Move | None:
        return BEGINNER.choose(_plain_adviser(view, dice), dice)

    def casual(self, view: RummyView, dice: Dice) -> Move | None:
        return CASUAL.choose(_plain_adviser(view, dice), dice)

    def simulation(self, view: RummyView, dice: Dice) -> Simulation:
        adviser = _expert_adviser(view, dice)
        candidates = adviser.candidates()[:_MOST_CANDIDATES]
        return RummySimulation(adviser, candidates, dice, _is_match_at_stake(view))

    def explain(self, view: RummyView, move: Move) -> Text:
        return explain(
            view, move, lambda later: _expert_adviser(later, Dice(0)).candidates()[0].move
        )


def _plain_adviser(view: RummyView, dice: Dice) -> Adviser:
    return Adviser(view, dice, weights_for(view.rules, view.players), {})


def _expert_adviser(view: RummyView, dice: Dice) -> Adviser:
    game = view.rules, view.players
    return Adviser(view, dice, weights_for(*game), networks_for(*game))


def _is_match_at_stake(view: RummyView) -> bool:
    return any(view.totals) and deals_left(view, list(view.totals)) <= _WITHIN_REACH


STRATEGY = RummyStrategy()
