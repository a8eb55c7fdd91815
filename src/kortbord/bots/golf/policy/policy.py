"""Rules of thumb for taking and placing a card, shared by the face-up and face-down games."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import UNKNOWN
from kortbord.bots.golf.model.position import Hand, Position
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.core.moves import Move
from kortbord.core.state import NO_SEAT
from kortbord.games.golf.moves import DISCARD, DRAW, SKIP, TAKE, Swap

NEVER: Final = -1e9
_LAST_TURN_GAIN: Final = 2.0
_DOUBT: Final = 12.0
"""The span of leads over which a knock goes from surely beaten to surely safe."""


class Policy:
    """Plays for whichever seat is on turn, and looks only at what that seat knows.

    `survey` sizes up the turn. After it, `worth` rates a move in rough points, and `play` makes a
    move and the rest of its turn. `play_turn` does it all, without move objects.
    """

    def __init__(self, position: Position, evaluator: Evaluator, weights: Weights) -> None:
        self.position: Final = position
        self.evaluator: Final = evaluator
        self.weights: Final = weights
        self.caution: Final = weights.caution / float(position.players - 1)
        self.hand: Hand = position.hands[0]
        self.horizon: i64 = 0
        self.draw_worth = 0.0
        self._best_slot: i64 = 0

    @abstractmethod
    def survey(self) -> None:
        """Set `hand`, `horizon`, `draw_worth` and whatever else holds for the whole turn."""

    @abstractmethod
    def overdue(self) -> float:
        """By how many rounds the deal has outlasted an ordinary one."""

    @abstractmethod
    def blind_worth(self, slot: i64, kind: i64) -> float:
        """The worth of replacing a card that its owner does not know."""

    @abstractmethod
    def gift(self, kind: i64) -> float:
        """The cost, never negative, of leaving this card to the next player."""

    @abstractmethod
    def follow_discard(self) -> None:
        """Make the flip or use the power that a discard brings."""

    def snap_after_swap(self, slot: i64, kind: i64) -> float:
        """The worth of the snap that the seat could make of the card that it swaps out."""
        return 0.0

    def snap_after_discard(self, kind: i64) -> float:
        return 0.0

    def power_worth(self, kind: i64) -> float:
        return 0.0

    def discard_worth(self, kind: i64) -> float:
        return self.power_worth(kind) + self.snap_after_discard(kind) - self.gift(kind)

    def swap_worth(self, slot: i64, kind: i64) -> float:
        return self._swap_worth(slot, kind, NEVER)

    def worth(self, move: Move) -> float:
        position = self.position
        if move is DRAW:
            return self.draw_worth
        if move is TAKE:
            return self._best_swap(position.top, NEVER)
        if move is SKIP:
            return 0.0
        if move is DISCARD:
            return self.discard_worth(position.held)
        assert isinstance(move, Swap)
        return self.swap_worth(move.slot, position.held)

    def play(self, move: Move) -> None:
        if move is DRAW:
            self._draw()
        elif move is TAKE:
            self._take(self.best_slot_for(self.position.top))
        elif move is DISCARD:
            self._discard()
        elif move is not SKIP:
            assert isinstance(move, Swap)
            self.position.swap(move.slot)
        self.position.end_turn()

    def play_turn(self) -> None:
        self.survey()
        self.take_or_draw(self.turn_worth())

    def turn_worth(self) -> float:
        """The worth of taking or of drawing, whichever is more."""
        return self._best_swap(self.position.top, self.draw_worth)

    def take_or_draw(self, turn_worth: float) -> None:
        if turn_worth > self.draw_worth:
            self._take(self._best_slot)
        else:
            self._draw()
        self.position.end_turn()

    def best_slot_for(self, kind: i64) -> i64:
        self._best_swap(kind, NEVER)
        return self._best_slot

    def knock_stakes(self, mine: float, lowest: float, highest: float) -> float:
        """What being the knocker should add to a lead, given the seat's and its rivals' counts.

        However high the stakes, they count for less and less as the deal grows overdue.
        """
        position = self.position
        if not position.knock_matters:
            return 0.0
        risk = min(max(0.5 + (mine - lowest + _LAST_TURN_GAIN) / _DOUBT, 0.0), 1.0)
        loss = position.if_beaten(mine, highest) - mine
        gain = mine - position.if_unbeaten(mine)
        return (1.0 - risk) * gain + (self.overdue() / _DOUBT - risk) * loss

    def is_last_to_play(self) -> bool:
        return self.position.next_seat() == self.position.ender

    def is_last_turn(self) -> bool:
        return self.position.ender != NO_SEAT

    def _best_swap(self, kind: i64, to_beat: float) -> float:
        """The best swap's worth, with its slot in `_best_slot`; or `to_beat`, if none does."""
        for slot in self.hand.slots:
            worth = self._swap_worth(slot, kind, to_beat)
            if worth > to_beat:
                to_beat = worth
                self._best_slot = slot
        return to_beat

    def _swap_worth(self, slot: i64, kind: i64, to_beat: float) -> float:
        old = self.hand.shown[slot]
        if old == UNKNOWN:
            return self.blind_worth(slot, kind)
        gain = self.evaluator.gain(self.hand.shown, slot, kind, self.horizon)
        if self.position.has_snaps:
            gain += self.snap_after_swap(slot, kind)
        # Pricing a gift is slow, and cannot save a swap that has lost already.
        return gain - self.gift(old) if gain > to_beat else gain

    def _take(self, slot: i64) -> None:
        self.position.take()
        self.position.swap(slot)

    def _draw(self) -> None:
        self.position.draw()
        discarding = self.discard_worth(self.position.held)
        if self._best_swap(self.position.held, discarding) > discarding:
            self.position.swap(self._best_slot)
        else:
            self._discard()

    def _discard(self) -> None:
        self.position.discard()
        self.follow_discard()
