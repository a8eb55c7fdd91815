"""Rules of thumb for snaps. A seat snaps only a card that it knows to match."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.golf.model.kinds import rank_of_kind
from kortbord.bots.golf.model.position import Hand, Position
from kortbord.bots.golf.policy.policy import NEVER


@final
class Snapping:
    def __init__(self, position: Position) -> None:
        self._position: Final = position
        # The snap found by the latest call of `best`.
        self._owner: Hand = position.hands[0]
        self._slot: i64 = 0

    def worth(self, hand: Hand, owner: Hand, slot: i64, kind: i64) -> float:
        """What `hand` gains on its rivals by snapping that card, with `kind` on the pile."""
        position = self._position
        if not owner.is_known_to(hand.seat, slot):
            return NEVER
        if rank_of_kind(owner.kinds[slot]) != rank_of_kind(kind):
            return NEVER
        points = owner.guess(hand.seat, slot)
        if owner is hand:
            return points
        given = hand.guess(hand.seat, worst_slot(hand))
        return given + (given - points) / float(position.players - 1)

    def best(self, hand: Hand, kind: i64) -> float:
        """The worth of the hand's best snap with `kind` on the pile, or 0 if none is worth it."""
        best = 0.0
        for owner in self._position.hands:
            if self._position.can_reach(hand, owner):
                for slot in owner.slots:
                    worth = self.worth(hand, owner, slot, kind)
                    if worth > best:
                        best = worth
                        self._owner = owner
                        self._slot = slot
        return best

    def play(self, hand: Hand, owner: Hand, slot: i64) -> None:
        """Make a snap, right or wrong, and give a card if one is owed."""
        if self._position.snap(hand, owner, slot) and owner is not hand:
            self._position.give(hand, worst_slot(hand), owner, slot)

    def race(self) -> None:
        """Close the window, with the first good snap from the seat on turn and leftwards."""
        position = self._position
        for step in range(position.players):
            hand = position.hands[(position.turn + step) % position.players]
            if position.can_snap(hand) and self.best(hand, position.top) > 0.0:
                self.play(hand, self._owner, self._slot)
        position.untried = 0


def worst_slot(hand: Hand) -> i64:
    """Where its owner takes the hand's highest card to be."""
    worst = hand.slots[0]
    for slot in hand.slots:
        if hand.guess(hand.seat, slot) > hand.guess(hand.seat, worst):
            worst = slot
    return worst
