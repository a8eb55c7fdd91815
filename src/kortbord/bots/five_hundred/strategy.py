"""Five Hundred's bots."""

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred import reasons
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.policy.adviser import Adviser
from kortbord.bots.five_hundred.simulation import BidSimulation, PlaySimulation
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import PASS
from kortbord.games.five_hundred.view import FiveHundredPhase, FiveHundredView

_SLIPS = 0.4
"""How often the beginner plays or buries without thinking, or lacks the nerve to outbid."""


class FiveHundredStrategy(Strategy[FiveHundredView]):
    smallest_mistake = 12.0

    def beginner(self, view: FiveHundredView, dice: Dice) -> Move:
        adviser = Adviser(Memory(view))
        if dice.fraction() >= _SLIPS:
            return adviser.move()
        if view.phase is FiveHundredPhase.AUCTION:
            return PASS if any(bid for _, bid in view.auction) else adviser.move()
        moves = adviser.candidates()
        return moves[dice.below(len(moves))]

    def casual(self, view: FiveHundredView, dice: Dice) -> Move:
        return Adviser(Memory(view)).move()

    def simulation(self, view: FiveHundredView, dice: Dice) -> Simulation:
        kind = BidSimulation if view.phase is FiveHundredPhase.AUCTION else PlaySimulation
        return kind(Memory(view), dice)

    def explain(self, view: FiveHundredView, move: Move) -> Text:
        return reasons.explain(view, move)


STRATEGY = FiveHundredStrategy()
