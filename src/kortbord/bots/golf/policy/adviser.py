"""One seat's view, read into a position that the rules of thumb can rate moves in."""

from typing import Final, final

from kortbord.bots.golf.belief.memory import Memory
from kortbord.bots.golf.belief.sampler import Sampler
from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import UNKNOWN, kind_of
from kortbord.bots.golf.model.position import Position
from kortbord.bots.golf.policy.face_down import FaceDownPolicy
from kortbord.bots.golf.policy.face_up import FaceUpPolicy
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.bots.golf.policy.policy import Policy
from kortbord.bots.golf.policy.snapping import Snapping
from kortbord.core.moves import Move
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER
from kortbord.games.golf.moves import DISCARD, KNOCK, Give, Snap
from kortbord.games.golf.phases import GolfPhase
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.view import GolfView


def policy_for(
    rules: GolfRules, position: Position, evaluator: Evaluator, weights: Weights
) -> Policy:
    if rules.is_face_down:
        return FaceDownPolicy(position, evaluator, weights)
    return FaceUpPolicy(rules, position, evaluator, weights)


def sporting_moves(view: GolfView) -> list[Move]:
    """The legal moves, less a knock on the seat's first turn and snaps of cards it has not seen."""
    is_first_turn = view.turns_left > (TURNS_PER_PLAYER - 1) * view.players
    return [
        move
        for move in view.legal_moves
        if not (move is KNOCK and is_first_turn)
        and not (isinstance(move, Snap) and view.known[move.seat][move.slot] is None)
    ]


@final
class Adviser:
    """In `position`, the cards that the seat does not know are UNKNOWN."""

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
        if self.position.turn == self.seat and view.phase is not GolfPhase.GIVE:
            self.policy.survey()

    def best_snap(self) -> Move | None:
        """The snap to make now, if the seat knows of one that is worth making."""
        snapping, hands, top = Snapping(self.position), self.position.hands, self.position.top
        best: Move | None = None
        best_worth = 0.0
        for move in self.view.legal_moves:
            if isinstance(move, Snap):
                worth = snapping.worth(self.hand, hands[move.seat], move.slot, top)
                if worth > best_worth:
                    best, best_worth = move, worth
        return best

    def rated_moves(self) -> list[tuple[float, Move]]:
        """Each sporting move other than a snap, with its worth, best first.

        A discard goes before a swap that changes nothing.
        """
        moves = [move for move in sporting_moves(self.view) if not move.is_call]
        rated = [(self._worth(move), move) for move in moves]
        return sorted(rated, key=lambda pair: (-pair[0], pair[1] is not DISCARD))

    def _worth(self, move: Move) -> float:
        if isinstance(move, Give):
            return self.hand.guess(self.seat, move.slot)
        return self.policy.worth(move)

    def _lay_out_cards(self) -> None:
        for hand in self.position.hands:
            slots = self.view.filled_slots(hand.seat)
            hand.resize(slots)
            for slot in slots:
                card = self.view.known[hand.seat][slot]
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
        position.turn = (
            self.seat if view.turn is None or view.phase is GolfPhase.OPENING else view.turn
        )
        position.untried = sum([1 << seat for seat in view.to_act]) if view.calls_open else 0
        position.turns_played = TURNS_PER_PLAYER * view.players - view.turns_left
        position.ender = NO_SEAT if view.ender is None else view.ender
