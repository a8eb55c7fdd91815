"""The levels of Golf bot."""

from dataclasses import replace

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.golf.belief.memory import Memory
from kortbord.bots.golf.policy.decision import Decision
from kortbord.bots.golf.policy.weights import Weights, fitted_weights
from kortbord.bots.golf.reasons import explain
from kortbord.bots.golf.simulation import GolfSimulation
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.golf.view import GolfView

CASUAL = Weights()
BEGINNER = Weights(
    turns=0.0,
    turns_per_card=0.0,
    caution=0.0,
    blind=1.5,
    end=1.5,
    end_per_lead=0.1,
    end_per_slack=0.0,
    knock=-3.5,
    knock_per_round=0.8,
)
"""Counts the cards as they lie, minds nobody else's, and ends the hole whatever the score."""

_SLIP_CHANCE = 0.25
_LARGEST_SLIP = 3.0
_MEMORY_ROUNDS = 3


class GolfStrategy(Strategy[GolfView]):
    smallest_mistake = 1.0

    def beginner(self, view: GolfView, dice: Dice) -> Move | None:
        if view.rules.snap != "off":
            return _without_snapping(view, dice)
        (best, move), *others = Decision(half_remembered(view), BEGINNER).rated_moves()
        near = [other for worth, other in others[:1] if worth > best - _LARGEST_SLIP]
        return near[0] if near and dice.fraction() < _SLIP_CHANCE else move

    def casual(self, view: GolfView, dice: Dice) -> Move | None:
        if view.rules.snap != "off":
            return _without_snapping(view, dice)
        return Decision(view, CASUAL).rated_moves()[0][1]

    def expert(self, view: GolfView, dice: Dice, budget: Budget) -> Move | None:
        if view.rules.snap != "off":
            return _without_snapping(view, dice)
        return super().expert(view, dice, budget)

    def simulation(self, view: GolfView, dice: Dice, budget: Budget) -> Simulation:
        return GolfSimulation(_expert_decision(view), dice)

    def explain(self, view: GolfView, move: Move) -> Text:
        return explain(_expert_decision(view), move)


def _without_snapping(view: GolfView, dice: Dice) -> Move | None:
    moves = [move for move in view.legal_moves if not move.is_call]
    return moves[dice.below(len(moves))] if moves else None


def _expert_decision(view: GolfView) -> Decision:
    return Decision(view, fitted_weights(view.rules, view.players))


def half_remembered(view: GolfView) -> GolfView:
    """The view less the face-down cards last seen some rounds ago: one round, for a rival's."""
    if not view.rules.is_face_down or view.seat is None:
        return view
    memory = Memory(view, view.seat)

    def is_fresh(seat: int, slot: int) -> bool:
        rounds = _MEMORY_ROUNDS if seat == view.seat else 1
        return memory.turns - memory.layouts[seat][slot].seen_at <= rounds * view.players

    known = tuple(
        tuple(card if is_fresh(seat, slot) else None for slot, card in enumerate(cards))
        for seat, cards in enumerate(view.known)
    )
    return replace(view, known=known)


STRATEGY = GolfStrategy()
