"""Hidden cards that fit all that a seat has seen of a deal of rummy.

The cards come from *batches*: the pack as it was dealt, and then each reshuffled pile. A card that
a seat is seen to hold must have reached it earlier, in a *gap*: a card dealt or drawn unseen.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from kortbord.core.cards import JOKER, NO_CARD, Card, full_packs
from kortbord.core.dealing import Dealt
from kortbord.core.errors import InvalidRules
from kortbord.core.past import Past
from kortbord.core.text import Text
from kortbord.games.rummy.duty import is_free_take
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.moves import Call, Discard, Draw, Swap, Take, cards_played
from kortbord.games.rummy.pile import can_meet
from kortbord.games.rummy.view import RummyView

_FILLS_PER_MATCHING = 100
_STEPS_PER_SIGHTING = 50
"""One pack needs one step. Several need a few, until they have been reshuffled dozens of times."""


class Gap(NamedTuple):
    batch: int
    place: int
    time: int


class Sighting(NamedTuple):
    seat: int
    card: Card
    time: int


def sample_past(view: RummyView, random: Random) -> Past:
    trace = Trace(view)
    while True:
        matching = Matching(trace, random)
        for _ in range(_FILLS_PER_MATCHING):
            batches = matching.filled()
            if _can_pay(view, trace, matching, batches):
                cards = iter(batches[0])
                hands = [[next(cards) for _ in range(size)] for size in trace.dealt_sizes]
                dealt = Dealt(hands, list(view.first_pile), list(cards), [])
                return Past(dealt, batches[1:], [(event.seat, event.move) for event in view.log])


class Trace:
    """What the log says. `batches` has each batch in order, with NO_CARD where it was not seen,
    and `unseen` has the cards for those places. `held` is what each seat is known to hold.
    """

    def __init__(self, view: RummyView) -> None:
        seats = range(view.players)
        self.batches: list[list[Card]] = [[]]
        self.unseen = [full_packs(view.rules.packs_for(view.players), view.rules.jokers)]
        self.gaps: list[list[Gap]] = [[] for _ in seats]
        self.held: list[list[Card]] = [[] for _ in seats]
        self.sightings: list[Sighting] = []
        self.dealt_sizes = _dealt_sizes(view)
        self._hidden = [0] * view.players
        self._pile = list(view.first_pile)
        for card in self._pile:
            self.unseen[0].remove(card)
        for seat in seats:
            for _ in range(self.dealt_sizes[seat]):
                self._receive(seat, NO_CARD, -1)
        self._read_log(view)
        for seat in seats:
            hand = view.open_hands[seat] if view.open_hands else view.hand
            if view.open_hands or seat == view.seat:
                for card in (Counter(hand) - Counter(self.held[seat])).elements():
                    self._sight(seat, card, len(view.log))

    def _read_log(self, view: RummyView) -> None:
        locked = NO_CARD
        for time, event in enumerate(view.log):
            seat, move = event.seat, event.move
            if time in view.reshuffles:
                self.batches.append([])
                self.unseen.append(self._pile[:-1])
                del self._pile[:-1]
            if isinstance(move, Draw | Take | Call):
                is_free = isinstance(move, Take) and is_free_take(view.rules, move.count)
                locked = event.cards[0] if is_free else NO_CARD
            if isinstance(move, Draw):
                self._receive(seat, event.cards[0] if event.cards else NO_CARD, time)
            elif isinstance(move, Take | Call):
                self.held[seat] += event.cards
                del self._pile[-move.count :]
            elif isinstance(move, Discard):
                self._pile.append(move.card)
                # Only a hand of nothing else may discard the card that it has just taken.
                for _ in range(self._hidden[seat] if move.card == locked else 0):
                    self._sight(seat, locked, time)
            self._part_with(seat, cards_played(move), time)
            if isinstance(move, Swap):
                self.held[seat].append(JOKER)

    def _receive(self, seat: int, card: Card, time: int) -> None:
        if card == NO_CARD:
            self.gaps[seat].append(Gap(len(self.batches) - 1, len(self.batches[-1]), time))
            self._hidden[seat] += 1
        else:
            self.unseen[-1].remove(card)
            self.held[seat].append(card)
        self.batches[-1].append(card)

    def _part_with(self, seat: int, cards: list[Card], time: int) -> None:
        for card in cards:
            if card not in self.held[seat]:
                self._sight(seat, card, time)
            self.held[seat].remove(card)

    def _sight(self, seat: int, card: Card, time: int) -> None:
        self.sightings.append(Sighting(seat, card, time))
        self.held[seat].append(card)
        self._hidden[seat] -= 1


class Matching:
    """A gap for each sighting, in a batch that has the card.

    With several packs a card can have come from more than one batch. A sighting that finds its
    gaps or copies taken evicts another, which then looks again. Evicting the same one costs more
    each time, so that they do not go round in circles.
    """

    def __init__(self, trace: Trace, random: Random) -> None:
        self.found: dict[Gap, Sighting] = {}
        self._trace = trace
        self._random = random
        self._evictions: Counter[Sighting] = Counter()
        self._copies: list[dict[Card, list[Gap]]] = [
            {card: [] for card in cards} for cards in trace.unseen
        ]
        waiting = trace.sightings[::-1]
        for _ in range(_STEPS_PER_SIGHTING * (len(waiting) + 100)):
            if not waiting:
                return
            waiting += self._place(waiting.pop())
        raise InvalidRules(
            "too_many_reshuffles",
            Text("These packs have been reshuffled too often for their cards to be traced."),
        )

    def filled(self) -> list[list[Card]]:
        """Every batch in full, with the cards that were never sighted in a fresh order."""
        batches = [batch.copy() for batch in self._trace.batches]
        for gap, sighting in self.found.items():
            batches[gap.batch][gap.place] = sighting.card
        for index, batch in enumerate(batches):
            rest = self._trace.unseen[index].copy()
            for card, gaps in self._copies[index].items():
                for _ in gaps:
                    rest.remove(card)
            self._random.shuffle(rest)
            batches[index] = [rest.pop() if card == NO_CARD else card for card in batch] + rest
        return batches

    def _place(self, sighting: Sighting) -> list[Sighting]:
        """Give the sighting a gap, and return those that had to make way."""
        card = sighting.card
        ways = {
            gap: self._in_the_way(gap, card)
            for gap in self._trace.gaps[sighting.seat]
            if gap.time < sighting.time and card in self._copies[gap.batch]
        }
        gap = min(ways, key=lambda gap: (sum(map(self._cost, ways[gap])), -gap.batch))
        evicted = [self._evict(other) for other in ways[gap]]
        self.found[gap] = sighting
        self._copies[gap.batch][card].append(gap)
        return evicted

    def _in_the_way(self, gap: Gap, card: Card) -> list[Gap]:
        taken = [gap] if gap in self.found else []
        users = self._copies[gap.batch][card]
        if gap not in users and len(users) == self._trace.unseen[gap.batch].count(card):
            taken.append(min(users, key=self._cost))
        return taken

    def _cost(self, gap: Gap) -> float:
        return 1 + self._evictions[self.found[gap]] + self._random.random()

    def _evict(self, gap: Gap) -> Sighting:
        sighting = self.found.pop(gap)
        self._copies[gap.batch][sighting.card].remove(gap)
        self._evictions[sighting] += 1
        return sighting


def _can_pay(view: RummyView, trace: Trace, matching: Matching, batches: list[list[Card]]) -> bool:
    """Whether a seat that has just taken the pile would have been allowed to, with these cards."""
    seat, duty = view.turn, view.duty
    if seat is None or duty is None or not duty.is_forced or view.log[-1].move.is_call:
        return True
    hidden = [batches[g.batch][g.place] for g in trace.gaps[seat] if g not in matching.found]
    return can_meet(view.rules, hand_of(trace.held[seat] + hidden), view.targets(seat), duty)


def _dealt_sizes(view: RummyView) -> list[int]:
    """An arranged deal can begin with hands of any size."""
    sizes = list(view.hand_sizes)
    for event in view.log:
        gained = 1 if isinstance(event.move, Draw | Swap) else len(event.cards)
        sizes[event.seat] += len(cards_played(event.move)) - gained
    return sizes
