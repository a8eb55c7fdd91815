"""Five Hundred's bots."""

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred import reasons
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.policy.policy import candidates, usual_move
from kortbord.bots.five_hundred.simulation import BidSimulation, BurySimulation, PlaySimulation
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import PASS
from kortbord.games.five_hundred.view import FiveHundredView

_SLIPS = 0.3
"""How often the beginner plays or buries without thinking, or lacks the nerve to bid again."""


class FiveHundredStrategy(Strategy[FiveHundredView]):
    smallest_mistake = 12.0

    def beginner(self, view: FiveHundredView, dice: Dice) -> Move:
        memory = Memory(view)
        if dice.fraction() >= _SLIPS:
            return usual_move(memory)
        if view.phase == "auction":
            return PASS if any(bid for _, bid in view.auction) else usual_move(memory)
        moves = candidates(memory)
        return moves[dice.below(len(moves))]

    def casual(self, view: FiveHundredView, dice: Dice) -> Move:
        return usual_move(Memory(view))

    def simulation(self, view: FiveHundredView, dice: Dice, budget: Budget) -> Simulation:
        memory = Memory(view)
        if view.phase == "auction":
            return BidSimulation(memory, dice)
        if view.phase == "bury":
            return BurySimulation(memory, dice)
        return PlaySimulation(memory, dice)

    def explain(self, view: FiveHundredView, move: Move) -> Text:
        return reasons.explain(view, move)


STRATEGY = FiveHundredStrategy()
