"""How the lower levels fall short: what they overlook, forget and get wrong."""

from dataclasses import dataclass, replace

from kortbord.bots.dice import Dice
from kortbord.bots.golf.belief.memory import Memory
from kortbord.bots.golf.policy.adviser import Adviser
from kortbord.bots.golf.policy.parameters import Weights
from kortbord.core.cards import rank_of
from kortbord.core.moves import Move
from kortbord.games.golf.moves import Snap
from kortbord.games.golf.view import GolfView

_LARGEST_SLIP = 3.0


@dataclass(frozen=True, kw_only=True)
class Habits:
    weights: Weights
    own_memory: int = 4  # rounds for which it remembers a face-down card of its own
    rival_memory: int = 2
    slip_chance: float = 0.0  # of making the second best move, unless that is far worse
    snap_chance: float = 1.0  # of noticing a snap
    muddle_chance: float = 0.0  # of snapping a card that it saw, and that is one rank off

    def choose(self, view: GolfView, dice: Dice) -> Move | None:
        adviser = Adviser(self.remembered(view), self.weights)
        snap = adviser.best_snap()
        if snap is not None and dice.fraction() < self.snap_chance:
            return snap
        near_misses = _near_misses(view)
        if near_misses and dice.fraction() < self.muddle_chance:
            return near_misses[dice.below(len(near_misses))]
        rated = adviser.rated_moves()
        can_slip = len(rated) > 1 and rated[1][0] > rated[0][0] - _LARGEST_SLIP
        if can_slip and dice.fraction() < self.slip_chance:
            return rated[1][1]
        return rated[0][1] if rated else None

    def remembered(self, view: GolfView) -> GolfView:
        """The view less the face-down cards that were last seen too long ago."""
        if not view.rules.is_face_down or view.seat is None:
            return view
        memory = Memory(view, view.seat)

        def is_fresh(seat: int, slot: int) -> bool:
            rounds = self.own_memory if seat == view.seat else self.rival_memory
            return memory.turns - memory.layouts[seat][slot].seen_at <= rounds * view.players

        known = tuple(
            tuple(card if is_fresh(seat, slot) else None for slot, card in enumerate(cards))
            for seat, cards in enumerate(view.known)
        )
        return replace(view, known=known)


def _near_misses(view: GolfView) -> list[Move]:
    snaps = {m: view.known[m.seat][m.slot] for m in view.legal_moves if isinstance(m, Snap)}
    return [
        snap
        for snap, card in snaps.items()
        if card is not None and abs(rank_of(card) - rank_of(view.pile[-1])) == 1
    ]
