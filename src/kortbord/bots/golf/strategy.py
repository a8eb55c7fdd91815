"""The levels of Golf bot."""

from collections.abc import Sequence
from dataclasses import replace

from kortbord.bots.dice import Dice
from kortbord.bots.golf.policy.adviser import Adviser, sporting_moves
from kortbord.bots.golf.policy.habits import Habits
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.golf.policy.weights import weights_for
from kortbord.bots.golf.reasons import explain
from kortbord.bots.golf.simulation import GolfSimulation
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.golf.view import GolfView

_SHORT_SIGHTED = Weights(turns=0.0, turns_per_card=0.35, caution=0.3)
"""Looks a turn or two ahead, and thinks little of what it leaves for the next player."""
_HASTY = Weights(
    turns=0.0,
    turns_per_card=0.3,
    caution=0.0,
    blind=1.5,
    end=1.5,
    end_per_lead=0.1,
    end_per_slack=0.0,
    knock=-3.0,
    knock_per_round=0.45,
)
"""Minds nobody else's cards, and ends the hole whatever the score."""


def casual_habits(view: GolfView) -> Habits:
    """The more a game rewards skill, the fewer lapses it takes to fall a level behind."""
    rules = view.rules
    if rules.snap != "off":
        return Habits(weights=weights_for(rules, view.players))
    if rules.powers != "off":
        return Habits(weights=_SHORT_SIGHTED)
    if rules.is_face_down:
        return Habits(weights=_SHORT_SIGHTED, own_memory=3, rival_memory=1, slip_chance=0.06)
    return Habits(weights=replace(_SHORT_SIGHTED, caution=0.15))


def beginner_habits(view: GolfView) -> Habits:
    rules, casual = view.rules, casual_habits(view)
    if rules.snap != "off":
        return replace(
            casual, rival_memory=1, slip_chance=0.07, snap_chance=0.85, muddle_chance=0.04
        )
    if rules.is_face_down:
        memory = casual.own_memory - 1
        return Habits(weights=_HASTY, own_memory=memory, rival_memory=1, slip_chance=0.06)
    return replace(casual, weights=_HASTY, slip_chance=0.3)


class GolfStrategy(Strategy[GolfView]):
    smallest_mistake = 1.0

    def sporting_moves(self, view: GolfView) -> Sequence[Move]:
        return sporting_moves(view)

    def beginner(self, view: GolfView, dice: Dice) -> Move | None:
        return beginner_habits(view).choose(view, dice)

    def casual(self, view: GolfView, dice: Dice) -> Move | None:
        return casual_habits(view).choose(view, dice)

    def simulation(self, view: GolfView, dice: Dice) -> Simulation:
        return GolfSimulation(_expert_adviser(view), dice)

    def explain(self, view: GolfView, move: Move) -> Text:
        return explain(_expert_adviser(view), move)


def _expert_adviser(view: GolfView) -> Adviser:
    return Adviser(view, weights_for(view.rules, view.players))


STRATEGY = GolfStrategy()
