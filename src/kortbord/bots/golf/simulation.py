"""The expert's decision: each candidate is played out to the end on the same imagined cards."""

from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.adviser import Adviser, policy_for
from kortbord.bots.golf.policy.features import Features
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.golf.policy.snapping import Snapping
from kortbord.bots.golf.policy.weights import network_for
from kortbord.bots.network import Network
from kortbord.bots.search import LET_GO, Prior, Simulation
from kortbord.core.moves import Move
from kortbord.games.golf.moves import SKIP, Give, Peek, Snap
from kortbord.games.golf.phases import GolfPhase

_CAUTION: Final = 0.5
_NEGLIGIBLE: Final = 0.1
_PRIOR: Final = Prior(error=0.5, error_share=0.35, playout_error=6.0)
_NETWORK_PRIOR: Final = Prior(error=0.3, error_share=0.1, playout_error=6.0)
_MOST_CANDIDATES: Final = 7
_HOPELESS: Final = 5.0
"""Points behind the favourite, by the rules of thumb."""
CLEAR: Final = 2.0
"""The same, for the move that follows up a take or a power. A hint counts on what is so clear."""
_PATIENCE: Final = 5.0
"""Rounds overdue. Waiting may still pay after that, but it is no fun to play against."""


@final
class GolfSimulation(Simulation):
    """A move's value is the rivals' mean score less the seat's own.

    The rivals play by the expert's rules of thumb in every other sample, and by unfitted ones in
    the rest. Against experts alone, the search would knock too soon for anyone else.
    """

    def __init__(self, adviser: Adviser, dice: Dice) -> None:
        rules, players = adviser.view.rules, adviser.view.players
        candidates = _candidates(adviser)
        is_usual = len(candidates) > 1 and not adviser.policy.overdue()
        network = network_for(rules, players) if is_usual else None
        if network is not None:
            candidates = _corrected(candidates, network, Features(adviser.policy))
        prior = _PRIOR if network is None else _NETWORK_PRIOR
        super().__init__({move: worth for worth, move in candidates}, prior, _CAUTION, _NEGLIGIBLE)
        self._adviser: Final = adviser
        self._dice: Final = dice
        self._sample: Final = Position(rules, players, adviser.evaluator)
        self._playout: Final = Position(rules, players, adviser.evaluator)
        self._policy: Final = policy_for(rules, self._playout, adviser.evaluator, adviser.weights)
        self._unfitted: Final = policy_for(rules, self._playout, adviser.evaluator, Weights())
        self._rivals = self._unfitted

    def resample(self) -> None:
        self._rivals = self._policy if self._rivals is self._unfitted else self._unfitted
        self._sample.become(self._adviser.position)
        self._adviser.sampler.resample(self._sample, self._dice)

    def value(self, move: Move) -> float:
        return self.play_out(move).lead(self._adviser.seat)

    def play_out(self, move: Move) -> Position:
        """The end of the deal after this move. It lasts until the next call."""
        playout = self._playout
        playout.become(self._sample)
        self._begin(move)
        while not playout.is_over:
            (self._policy if playout.turn == self._adviser.seat else self._rivals).play_turn()
        return playout

    def _begin(self, move: Move) -> None:
        playout, gap = self._playout, self._adviser.view.gap
        hand = playout.hands[self._adviser.seat]
        if isinstance(move, Snap):
            Snapping(playout).play(hand, playout.hands[move.seat], move.slot)
        if self._adviser.view.calls_open:
            playout.next_card = 1  # past a penalty card, so that every move meets the same draws
        if move is LET_GO:
            playout.untried &= ~(1 << hand.seat)
        elif isinstance(move, Give):
            assert gap is not None
            playout.give(hand, move.slot, playout.hands[gap[0]], gap[1])
        elif not move.is_call:
            self._policy.survey()
            self._policy.play(move)


def _candidates(adviser: Adviser) -> list[tuple[float, Move]]:
    """The best moves by the rules of thumb. Those of exactly equal worth mirror each other."""
    view, snap, rated = adviser.view, adviser.best_snap(), adviser.rated_moves()
    if snap is not None or not rated:
        return [(0.0, snap or LET_GO)]
    best, favourite = rated[0]
    moves = rated[:1]
    if view.phase is GolfPhase.OPENING or adviser.policy.overdue() > _PATIENCE:
        return moves
    has_taken = view.phase is GolfPhase.PLACE and adviser.position.is_taken
    reach = CLEAR if has_taken or view.phase is GolfPhase.POWER else _HOPELESS
    for index in range(1, len(rated)):
        worth, move = rated[index]
        wastes_peek = move is SKIP and isinstance(favourite, Peek)
        if worth != rated[index - 1][0] and worth > best - reach and not wastes_peek:
            moves.append(rated[index])
    return moves[:_MOST_CANDIDATES]


def _corrected(
    candidates: list[tuple[float, Move]], network: Network, features: Features
) -> list[tuple[float, Move]]:
    rated = [(worth + network.value(features.of(move)), move) for worth, move in candidates]
    return sorted(rated, key=lambda pair: -pair[0])
