"""The levels of Golf bot."""

from collections.abc import Sequence

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.golf.policy.decision import Decision, sporting_moves
from kortbord.bots.golf.policy.habits import Habits
from kortbord.bots.golf.policy.weights import Weights, fitted_weights
from kortbord.bots.golf.reasons import explain
from kortbord.bots.golf.simulation import LET_GO, GolfSimulation
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.golf.view import GolfView

CASUAL = Habits(weights=Weights(), own_memory=4, rival_memory=1)
BEGINNER = Habits(
    weights=Weights(
        turns=0.0,
        turns_per_card=0.0,
        caution=0.0,
        blind=1.5,
        end=1.5,
        end_per_lead=0.1,
        end_per_slack=0.0,
        knock=-3.5,
        knock_per_round=0.8,
        snap_share=0.0,
    ),
    own_memory=3,
    rival_memory=1,
    slip_chance=0.25,
    snap_chance=0.6,
    muddle_chance=0.08,
)
"""Counts the cards as they lie, minds nobody else's, and ends the hole whatever the score."""


class GolfStrategy(Strategy[GolfView]):
    smallest_mistake = 1.0
    no_call = LET_GO

    def sporting_moves(self, view: GolfView) -> Sequence[Move]:
        return sporting_moves(view)

    def beginner(self, view: GolfView, dice: Dice) -> Move | None:
        return BEGINNER.choose(view, dice)

    def casual(self, view: GolfView, dice: Dice) -> Move | None:
        return CASUAL.choose(view, dice)

    def simulation(self, view: GolfView, dice: Dice, budget: Budget) -> Simulation:
        return GolfSimulation(_expert_decision(view), dice)

    def explain(self, view: GolfView, move: Move) -> Text:
        return explain(_expert_decision(view), move)


def _expert_decision(view: GolfView) -> Decision:
    return Decision(view, fitted_weights(view.rules, view.players))


STRATEGY = GolfStrategy()
