"""Imagining the hidden cards: they fit all that the seat has seen, and lean to fit the bids."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.compiled_rules import PLAIN_PACKS
from kortbord.bots.five_hundred.model.masks import (
    ACE_BIT,
    KING_BIT,
    LONE_JOKER_BIT,
    cards_in,
    holding,
    lane_of,
    plain_bit,
    plain_set,
    size,
)
from kortbord.bots.five_hundred.policy.appraisal import MISERE_STRAIN, STRAIN_COUNT
from kortbord.bots.five_hundred.policy.bidding import appraise
from kortbord.games.five_hundred.tricks import NO_SUIT

KITTY: Final = 4
_SWAPS: Final = 40
_KITTY_GAIN: Final = 0.9
"""About how many tricks better a contractor's hand is after burying than when it bid."""


@final
class Sampler:
    """A Metropolis walk that swaps hidden cards. `hands` has each seat's, then the kitty."""

    def __init__(self, memory: Memory, dice: Dice) -> None:
        self._memory = memory
        self._dice = dice
        view = memory.view
        self._contractor: i64 = -1 if view.contractor is None else view.contractor
        self.hands = vec[i64]([0] * (KITTY + 1))
        self._weights = vec[float]([1.0] * (KITTY + 1))
        self._worths = vec[float]([0.0] * STRAIN_COUNT)
        self._cards: list[int] = []
        self._places: list[int] = []
        self._jokerless = _places_without_joker(memory)
        self._deal_hidden_cards()
        for place in range(i64(KITTY + 1)):
            self._weights[place] = self._weight(place)
        for _ in range(3):
            self.resample()

    def resample(self) -> None:
        for _ in range(_SWAPS if self._cards else 0):
            count = len(self._cards)
            self._try_swap(self._dice.below(count), self._dice.below(count))

    def _deal_hidden_cards(self) -> None:
        memory = self._memory
        view = memory.view
        self.hands[memory.seat] = memory.hand
        self.hands[KITTY] = plain_set(view.buried)
        if view.open_hand is not None:
            self.hands[self._contractor] = plain_set(view.open_hand)
        hidden: int = PLAIN_PACKS[view.players] & ~sum(memory.played)
        for place in range(KITTY + 1):
            hidden &= ~int(self.hands[place])
        cards = [plain_bit(card) for card in cards_in(hidden)]
        self._dice.shuffle(cards)
        for seat, held in enumerate(view.hand_sizes):
            self._places += [] if self.hands[seat] else [seat] * held
        self._places += [KITTY] * (len(cards) - len(self._places))
        self._cards = [0] * len(cards)
        for card in cards:
            self._fit(card, set())
        for index, card in enumerate(self._cards):
            self.hands[self._places[index]] |= card

    def _fit(self, card: int, tried: set[int]) -> bool:
        """Find the card a slot that its suit allows, moving others along if need be."""
        slots = [slot for slot, place in enumerate(self._places) if self._allows(place, card)]
        for slot in [slot for slot in slots if not self._cards[slot]] or slots:
            if slot not in tried:
                tried.add(slot)
                if not self._cards[slot] or self._fit(self._cards[slot], tried):
                    self._cards[slot] = card
                    return True
        return False

    def _allows(self, place: i64, card: i64) -> bool:
        position = self._memory.position
        suit = lane_of(position.contract.ranked(card))
        if card == LONE_JOKER_BIT and self._jokerless >> place & 1:
            return False
        return suit == NO_SUIT or not position.is_void(place, suit)

    def _try_swap(self, first: int, second: int) -> None:
        here: i64 = self._places[first]
        there: i64 = self._places[second]
        card: i64 = self._cards[first]
        other: i64 = self._cards[second]
        if here == there or not self._allows(there, card) or not self._allows(here, other):
            return
        self.hands[here] ^= card | other
        self.hands[there] ^= card | other
        here_weight, there_weight = self._weight(here), self._weight(there)
        before = self._weights[here] * self._weights[there]
        if here_weight * there_weight > self._dice.fraction() * before:
            self._weights[here] = here_weight
            self._weights[there] = there_weight
            self._cards[first], self._cards[second] = other, card
        else:
            self.hands[here] ^= card | other
            self.hands[there] ^= card | other

    def _weight(self, place: i64) -> float:
        """How well the cards now in a place explain what was done with them."""
        memory = self._memory
        if place == KITTY:
            return self._burial_weight() if self._contractor >= 0 else 1.0
        if place == memory.seat or place >= len(memory.played):
            return 1.0
        if not memory.talk.strains[place] and not memory.talk.levels[place]:
            return 1.0
        hand = self.hands[place] | memory.played[place]
        appraise(memory.appraiser, hand, self._worths)
        weight = self._contractor_weight(hand) if place == self._contractor else 1.0
        for choice, said in memory.calls:
            if choice.seat == place:
                choice.consider(hand, self._worths)
                weight *= choice.likelihood(said)
        return weight

    def _contractor_weight(self, hand: i64) -> float:
        """Allow for the kitty, with which a contractor makes voids or sheds its high cards."""
        contract = self._memory.position.contract
        if contract.is_misere:
            self._worths[MISERE_STRAIN] -= 3.0
            return 0.001 if hand & LONE_JOKER_BIT and contract.joker_suit == NO_SUIT else 1.0
        self._worths[contract.trumps] -= _KITTY_GAIN
        weight = 1.0
        for suit in range(i64(4)):
            if contract.trumps != NO_SUIT and not holding(contract.ranked(hand), suit):
                weight *= 3.0
        return weight

    def _burial_weight(self) -> float:
        contract = self._memory.position.contract
        buried = contract.ranked(self.hands[KITTY])
        if contract.is_misere:
            return 1.0
        weight = 0.005 if buried & LONE_JOKER_BIT else 1.0
        for suit in range(i64(4)):
            held = holding(buried, suit)
            if suit == contract.trumps:
                weight *= 0.01 ** float(size(held))
            else:
                weight *= (0.02 if held & ACE_BIT else 1.0) * (0.25 if held & KING_BIT else 1.0)
        return weight


def _places_without_joker(memory: Memory) -> int:
    """A bit for each place that the Australian rules have shown not to hold the joker."""
    position = memory.position
    contract = position.contract
    if contract.joker_suit != contract.trumps:
        return ~(1 << int(contract.declarer))
    if not (contract.is_misere and contract.is_australian):
        return 0
    seats = range(memory.view.players)
    return sum([1 << seat for seat in seats if position.voids >> seat * 4 & 15])
