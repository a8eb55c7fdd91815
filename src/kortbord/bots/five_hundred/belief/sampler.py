"""Imagining the hidden cards: they fit all that the seat has seen, and lean to fit the bids."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.likelihood import HandLikelihood
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import plain_bit, plain_set
from kortbord.games.five_hundred.inference import PLACES, HiddenCards

_SETTLING_ROUNDS: Final = 10


@final
class Sampler:
    """A Metropolis walk that swaps hidden cards. `places` has a plain set for each place."""

    def __init__(self, memory: Memory, dice: Dice) -> None:
        hidden = HiddenCards(memory.view)
        order = hidden.cards.copy()
        dice.shuffle(order)
        self._dice = dice
        self._likelihood = HandLikelihood(memory)
        self._slots = vec[i64](hidden.slots)
        self._cards = vec[i64]([plain_bit(card) for card in hidden.seated(order)])
        self._allowed = vec[i64]([plain_set(cards) for cards in hidden.allowed])
        self.places = vec[i64]([plain_set(cards) for cards in hidden.known])
        for slot in range(len(self._slots)):
            self.places[self._slots[slot]] |= self._cards[slot]
        self._weights = vec[float](
            [self._likelihood.of(place, self.places[place]) for place in range(PLACES)]
        )
        for _ in range(_SETTLING_ROUNDS):
            self.resample()

    def resample(self) -> None:
        """A few swaps are enough to make the play of one deal say little about the next."""
        count = len(self._cards)
        for _ in range(count // 3 + 1):
            self._try_swap(self._dice.below(count), self._dice.below(count))

    def _try_swap(self, first: i64, second: i64) -> None:
        here, there = self._slots[first], self._slots[second]
        card, other = self._cards[first], self._cards[second]
        if here == there or not card & self._allowed[there] or not other & self._allowed[here]:
            return
        both = card | other
        here_weight = self._likelihood.of(here, self.places[here] ^ both)
        there_weight = self._likelihood.of(there, self.places[there] ^ both)
        before = self._weights[here] * self._weights[there]
        if here_weight * there_weight > self._dice.fraction() * before:
            self.places[here] ^= both
            self.places[there] ^= both
            self._weights[here] = here_weight
            self._weights[there] = there_weight
            self._cards[first] = other
            self._cards[second] = card
