"""The expert's decision: each candidate is played out to the end on the same imagined cards."""

from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.decision import Decision, policy_for
from kortbord.bots.golf.policy.weights import Weights
from kortbord.bots.search import Simulation
from kortbord.core.moves import Move

_CAUTION: Final = 0.7
_MOST_CANDIDATES: Final = 7
_HOPELESS: Final = 6.0
"""Points behind the favourite, by the rules of thumb."""
_PATIENCE: Final = 5.0
"""Rounds overdue. Waiting may still pay after that, but it is no fun to play against."""


@final
class GolfSimulation(Simulation):
    """A move's value is the rivals' mean score less the seat's own.

    The rivals play by the expert's rules of thumb in every other sample, and by the casual bot's in
    the rest. Against experts alone, the search would knock too soon for anyone else.
    """

    def __init__(self, decision: Decision, dice: Dice) -> None:
        super().__init__(_candidates(decision), _CAUTION)
        rules, players = decision.view.rules, decision.view.players
        self._decision: Final = decision
        self._dice: Final = dice
        self._sample: Final = Position(rules, players, decision.evaluator)
        self._playout: Final = Position(rules, players, decision.evaluator)
        self._policy: Final = policy_for(rules, self._playout, decision.evaluator, decision.weights)
        self._casual: Final = policy_for(rules, self._playout, decision.evaluator, Weights())
        self._rivals = self._casual

    def resample(self) -> None:
        self._rivals = self._policy if self._rivals is self._casual else self._casual
        self._sample.become(self._decision.position)
        self._decision.sampler.resample(self._sample, self._dice)

    def value(self, move: Move) -> float:
        self._playout.become(self._sample)
        self._policy.survey()
        self._policy.play(move)
        while not self._playout.is_over:
            is_own_turn = self._playout.turn == self._decision.seat
            (self._policy if is_own_turn else self._rivals).play_turn()
        return self._playout.lead(self._decision.seat)


def _candidates(decision: Decision) -> list[Move]:
    """The best moves by the rules of thumb. Those of exactly equal worth mirror each other."""
    rated = decision.rated_moves()
    best, favourite = rated[0]
    moves = [favourite]
    if decision.view.phase == "opening" or decision.policy.overdue() > _PATIENCE:
        return moves
    for index in range(1, len(rated)):
        worth, move = rated[index]
        if worth != rated[index - 1][0] and worth > best - _HOPELESS:
            moves.append(move)
    return moves[:_MOST_CANDIDATES]
