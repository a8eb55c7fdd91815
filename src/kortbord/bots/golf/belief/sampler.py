"""The cards that a seat has not seen, and ways to deal them that fit all that it has."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.golf.belief.memory import Memory, TrackedCard
from kortbord.bots.golf.model.kinds import KINDS, kind_of, pack_counts, points_by_kind
from kortbord.bots.golf.model.position import Position
from kortbord.games.golf.view import GolfView

_TRICKLE: Final = 0.01
"""The weight of the whole pack in any odds, which stands for cards to come from a reshuffle."""


@final
class UnknownSlot:
    """A slot whose card the seat does not know."""

    def __init__(self, seat: int, slot: int, tracked: TrackedCard, points: vec[float]) -> None:
        self.seat: Final[i64] = seat
        self.slot: Final[i64] = slot
        self.tracked: Final = tracked
        self.likelihoods: Final = vec[float]([tracked.likelihood(value) for value in points])


@final
class Shuffle:
    """The unseen cards of one shuffle of the stock, by kind, and the slots filled from it."""

    def __init__(self, counts: list[int], unknowns: list[UnknownSlot]) -> None:
        self.counts: Final = vec[i64](counts)
        # Those with clues choose first, or the cards that fit them would go to the others.
        self.unknowns: Final = sorted(unknowns, key=lambda each: not each.tracked.has_clues())


@final
class Sampler:
    def __init__(self, view: GolfView, memory: Memory) -> None:
        self._points: Final = points_by_kind(view.rules)
        self._pack: Final = pack_counts(view.rules, view.players)
        self._pile: Final = [kind_of(card) for card in view.pile]
        unknowns = [
            UnknownSlot(seat, slot, memory.layouts[seat][slot], self._points)
            for seat, cards in enumerate(view.known)
            for slot in view.filled_slots(seat)
            if cards[slot] is None
        ]
        self._shuffles: Final = [
            Shuffle(counts, [unknown for unknown in unknowns if unknown.tracked.shuffle == shuffle])
            for shuffle, counts in enumerate(self._counts_by_shuffle(view, memory))
        ]
        self._spare: Final = [self._spare_in(shuffle) for shuffle in self._shuffles]
        self._left: Final = vec[i64]([0] * KINDS)
        self._deck: Final = vec[i64]([0] * (view.stock_size + len(view.pile)))

    def odds(self) -> list[float]:
        """The chance of drawing each kind."""
        return _shares(self._spare[-1])

    def estimate(self, tracked: TrackedCard) -> float:
        """The points to expect of a card from its clues alone."""
        spare = self._spare[tracked.shuffle]
        odds = _shares([spare[k] * tracked.likelihood(self._points[k]) for k in range(KINDS)])
        return sum([odds[kind] * self._points[kind] for kind in range(KINDS)])

    def resample(self, position: Position, dice: Dice) -> None:
        """Fill the unknown slots, and give the position a deck: the stock, then the pile."""
        left = self._left
        for shuffle in self._shuffles:
            for kind in range(i64(KINDS)):
                left[kind] += shuffle.counts[kind]
            for unknown in shuffle.unknowns:
                hand = position.hands[unknown.seat]
                hand.kinds[unknown.slot] = self._pick(unknown, dice)
                hand.show(unknown.slot, hand.knowers[unknown.slot])
        size: i64 = 0
        for kind in range(i64(KINDS)):
            while left[kind]:
                left[kind] -= 1
                self._shuffle_in(kind, 0, size, dice)
                size += 1
        stock_size = size
        for kind in self._pile:
            self._shuffle_in(kind, stock_size, size, dice)
            size += 1
        position.deck = self._deck

    def _shuffle_in(self, kind: i64, start: i64, end: i64, dice: Dice) -> None:
        place = start + i64(dice.below(end - start + 1))
        self._deck[end] = self._deck[place]
        self._deck[place] = kind

    def _pick(self, unknown: UnknownSlot, dice: Dice) -> i64:
        left = self._left
        total = 0.0
        for kind in range(i64(KINDS)):
            total += float(left[kind]) * unknown.likelihoods[kind]
        mark = total * dice.fraction()
        picked: i64 = 0
        for kind in range(i64(KINDS)):
            if left[kind]:
                picked = kind
                mark -= float(left[kind]) * unknown.likelihoods[kind]
                if mark < 0.0:
                    break
        left[picked] -= 1
        return picked

    def _counts_by_shuffle(self, view: GolfView, memory: Memory) -> list[list[int]]:
        """Cards that the log does not place in a later stock count as part of the first."""
        counts = self._pack.copy()
        for card in [*view.pile, view.drawn, *[card for cards in view.known for card in cards]]:
            if card is not None:
                counts[kind_of(card)] -= 1
        for stock in memory.stocks[1:]:
            for kind in range(KINDS):
                counts[kind] -= stock[kind]
        return [counts, *memory.stocks[1:]]

    def _spare_in(self, shuffle: Shuffle) -> list[float]:
        """The shuffle's counts, less the share of each kind that slots with clues should hold."""
        spare = [float(shuffle.counts[kind]) + _TRICKLE * self._pack[kind] for kind in range(KINDS)]
        for unknown in shuffle.unknowns:
            if unknown.tracked.has_clues():
                held = _shares([spare[kind] * unknown.likelihoods[kind] for kind in range(KINDS)])
                spare = [max(spare[k] - held[k], _TRICKLE * self._pack[k]) for k in range(KINDS)]
        return spare


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
