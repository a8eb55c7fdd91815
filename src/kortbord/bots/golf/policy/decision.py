"""One seat's view, read into a position that the rules of thumb can rate moves in."""

from typing import Final, final

from kortbord.bots.golf.belief.memory import Memory
from kortbord.bots.golf.belief.sampler import Sampler
from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import UNKNOWN, kind_of
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.face_down import FaceDownPolicy
from kortbord.bots.golf.policy.face_up import FaceUpPolicy
from kortbord.bots.golf.policy.policy import Policy
from kortbord.bots.golf.policy.weights import Weights
from kortbord.core.moves import Move
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER
from kortbord.games.golf.moves import DISCARD
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.view import GolfView


def policy_for(
    rules: GolfRules, position: Position, evaluator: Evaluator, weights: Weights
) -> Policy:
    if rules.is_face_down:
        return FaceDownPolicy(rules, position, evaluator, weights)
    return FaceUpPolicy(rules, position, evaluator, weights)


@final
class Decision:
    """In `position` the seat is on turn, and the cards that it does not know are UNKNOWN."""

    def __init__(self, view: GolfView, weights: Weights) -> None:
        assert view.seat is not None
        self.view: Final = view
        self.seat: Final = view.seat
        self.weights: Final = weights
        self.memory: Final = Memory(view, view.seat)
        self.sampler: Final = Sampler(view, self.memory)
        self.evaluator: Final = Evaluator(view.rules, self.sampler.odds(), weights)
        self.position: Final = Position(view.rules, view.players, self.evaluator)
        self.hand: Final = self.position.hands[view.seat]
        self._lay_out_cards()
        self._set_turn()
        self.policy: Final = policy_for(view.rules, self.position, self.evaluator, weights)
        self.policy.survey()

    def rated_moves(self) -> list[tuple[float, Move]]:
        """Each legal move with its worth, best first."""
        rated = [(self.policy.worth(move), move) for move in self.view.legal_moves]
        return sorted(rated, key=lambda pair: -pair[0])

    def _lay_out_cards(self) -> None:
        for hand in self.position.hands:
            for slot, card in enumerate(self.view.known[hand.seat]):
                tracked = self.memory.layouts[hand.seat][slot]
                # The log may say that the seat saw a card that it has since forgotten.
                knowers = tracked.knowers & ~(1 << self.seat) if card is None else tracked.knowers
                hand.put(slot, kind_of(card), knowers, self.sampler.estimate(tracked))

    def _set_turn(self) -> None:
        view, position = self.view, self.position
        position.top = kind_of(view.pile[-1]) if view.pile else UNKNOWN
        position.held = kind_of(view.drawn)
        position.is_taken = DISCARD not in view.legal_moves
        position.starter = view.starter
        position.turn = self.seat
        position.turns_played = TURNS_PER_PLAYER * view.players - view.turns_left
        position.ender = NO_SEAT if view.ender is None else view.ender
