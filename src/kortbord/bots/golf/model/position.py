"""A deal as a bot imagines it: the cards, who knows each, and what the others take it to be."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import KINDS, UNKNOWN, example_of, rank_of_kind
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER
from kortbord.games.golf.layout import ALL_SEATS
from kortbord.games.golf.phases import Power
from kortbord.games.golf.powers import power_of
from kortbord.games.golf.rules import MOST_CARDS, GolfRules

PEEK_OWN: Final = 1
PEEK_OTHER: Final = 2
TRADE: Final = 3
PEEK_AND_TRADE: Final = 4
POWERS: Final = [None, *Power]
"""Each power, by its number."""
_SOON: Final = 2
"""The horizon at which a layout's slack is measured."""


@final
class Hand:
    """One seat's layout.

    `kinds` is the truth and `shown` what the owner knows of it. `knowers` has a bit for each seat
    that has seen the card, and `estimate` is what the other seats would guess that it is worth.
    `slots` lists those that hold a card; the others are UNKNOWN and known to nobody.
    """

    def __init__(self, seat: i64, rules: GolfRules, evaluator: Evaluator) -> None:
        self.seat: Final = seat
        self.evaluator: Final = evaluator
        self.slots = vec[i64](range(rules.cards))  # replaced, never changed, so copies can share it
        self.kinds: Final = vec[i64]([UNKNOWN] * rules.most_cards)
        self.shown: Final = vec[i64]([UNKNOWN] * rules.most_cards)
        self.knowers: Final = vec[i64]([0] * rules.most_cards)
        self.estimate: Final = vec[float]([evaluator.mean] * rules.most_cards)
        self.unknown: i64 = rules.cards
        self.standing = evaluator.mean * float(rules.cards)  # the score that the owner expects now
        self.outlook = 0.0  # and after a few more turns, give or take a constant

    def become(self, other: "Hand") -> None:
        self.slots = other.slots
        for slot in range(i64(len(self.kinds))):
            self.kinds[slot] = other.kinds[slot]
            self.shown[slot] = other.shown[slot]
            self.knowers[slot] = other.knowers[slot]
            self.estimate[slot] = other.estimate[slot]
        self.unknown = other.unknown
        self.standing = other.standing
        self.outlook = other.outlook

    def put(self, slot: i64, kind: i64, knowers: i64, estimate: float) -> None:
        self.kinds[slot] = kind
        self.estimate[slot] = estimate
        self.show(slot, knowers)

    def show(self, slot: i64, knowers: i64) -> None:
        self.knowers[slot] = knowers
        kind = self.kinds[slot] if knowers >> self.seat & 1 else UNKNOWN
        if kind != self.shown[slot]:
            self.standing -= self.evaluator.gain(self.shown, slot, kind, 0)
            self.outlook -= self.evaluator.gain(self.shown, slot, kind, _SOON)
            self.unknown += i64(kind == UNKNOWN) - i64(self.shown[slot] == UNKNOWN)
            self.shown[slot] = kind

    def resize(self, slots: list[int]) -> None:
        """Have cards in these slots. Those that come or go are known to nobody."""
        added: i64 = len(slots) - len(self.slots)
        self.slots = vec[i64](slots)
        self.unknown += added
        self.standing += self.evaluator.mean * float(added)

    def add(self, slot: i64, kind: i64, knowers: i64, estimate: float) -> None:
        self.resize([other for other in range(MOST_CARDS) if other == slot or other in self.slots])
        self.put(slot, kind, knowers, estimate)

    def remove(self, slot: i64) -> None:
        self.put(slot, UNKNOWN, 0, self.evaluator.mean)
        self.resize([other for other in self.slots if other != slot])

    def first_empty(self) -> i64:
        slot: i64 = 0
        while slot < len(self.slots) and self.slots[slot] == slot:
            slot += 1
        return slot

    def slack(self) -> float:
        """How far the score should still fall, more than that of a layout of unknown cards."""
        return self.standing - self.evaluator.mean * float(len(self.slots)) - self.outlook

    def is_known_to(self, seat: i64, slot: i64) -> bool:
        return self.knowers[slot] >> seat & 1 != 0

    def guess(self, seat: i64, slot: i64) -> float:
        """What that seat takes the card to be worth."""
        if self.is_known_to(seat, slot):
            return self.evaluator.points[self.kinds[slot]]
        return self.estimate[slot]

    def guess_total(self, seat: i64) -> float:
        total = 0.0
        for slot in self.slots:
            total += self.guess(seat, slot)
        return total

    def luck(self) -> float:
        """How much more than expected the cards are worth that nobody has seen."""
        luck = 0.0
        for slot in self.slots:
            if self.knowers[slot] == 0:
                luck += self.evaluator.points[self.kinds[slot]] - self.estimate[slot]
        return luck


@final
class Position:
    """Moves are not checked, and whoever makes a turn's last move calls `end_turn`.

    Each turn uses up one card of `deck`, drawn or not, so that two lines of play from one position
    keep meeting the same cards. `untried` has a bit for each seat with a try left at a snap.
    """

    def __init__(self, rules: GolfRules, players: int, evaluator: Evaluator) -> None:
        self.evaluator: Final = evaluator
        self.players: Final[i64] = players
        self.is_face_down: Final = rules.is_face_down
        self.has_last_lap: Final = rules.is_face_down or rules.last_lap
        self.knock_matters: Final = rules.knock_matters
        self.has_snaps: Final = rules.snap != "off"
        self.hands: Final = [Hand(seat, rules, evaluator) for seat in range(players)]
        self.powers: Final = vec[i64](
            [POWERS.index(power_of(rules, example_of(kind))) for kind in range(KINDS)]
        )
        self._flips_on_discard: Final = rules.flip_on_discard
        self._snaps_any: Final = rules.snap == "any"
        self._knock_penalty: Final = float(rules.knock_penalty)
        self._is_doubled: Final = rules.wrong_knock == "double"
        self._is_raised: Final = rules.wrong_knock == "highest"
        self._is_forgiven: Final = rules.right_knock == "zero"
        self._below: Final = vec[float](
            [evaluator.mean_below(evaluator.points[kind]) for kind in range(KINDS + 1)]
        )
        self.deck = vec[i64]()
        self.next_card: i64 = 0
        self.top: i64 = UNKNOWN
        self.held: i64 = UNKNOWN
        self.is_taken = False
        self.starter: i64 = 0
        self.turn: i64 = 0
        self.turns_played: i64 = 0
        self.ender: i64 = NO_SEAT
        self.untried: i64 = 0
        self.is_over = False

    def become(self, other: "Position") -> None:
        for seat in range(self.players):
            self.hands[seat].become(other.hands[seat])
        self.deck = other.deck
        self.next_card = other.next_card
        self.top = other.top
        self.held = other.held
        self.is_taken = other.is_taken
        self.starter = other.starter
        self.turn = other.turn
        self.turns_played = other.turns_played
        self.ender = other.ender
        self.untried = other.untried
        self.is_over = other.is_over

    def next_seat(self) -> i64:
        return self.turn + 1 if self.turn + 1 < self.players else 0

    def rounds(self) -> float:
        return float(self.turns_played) / float(self.players)

    def draw(self) -> None:
        self.held = self.deck[self.next_card]
        self.is_taken = False
        self.untried = 0

    def take(self) -> None:
        self.held = self.top
        self.is_taken = True
        self.untried = 0

    def swap(self, slot: i64) -> None:
        hand = self.hands[self.turn]
        self.top = hand.kinds[slot]
        if self.is_face_down:
            estimate = self._below[hand.shown[slot]]
            self._note_content(hand, estimate)
            hand.put(slot, self.held, ALL_SEATS if self.is_taken else 1 << self.turn, estimate)
        else:
            hand.put(slot, self.held, ALL_SEATS, 0.0)

    def discard(self) -> None:
        self.top = self.held
        if self.is_face_down:
            self._note_content(self.hands[self.turn], self._below[self.held])

    def flip_follows(self) -> bool:
        """Whether the seat that has just discarded turns up a card."""
        return self._flips_on_discard and self.hands[self.turn].unknown >= 2

    def is_target(self, hand: Hand) -> bool:
        """Whether a power over other seats' cards reaches this hand."""
        return hand.seat != self.turn and hand.seat != self.ender

    def peek(self, hand: Hand, slot: i64) -> None:
        hand.show(slot, hand.knowers[slot] | 1 << self.turn)

    def trade(self, own: i64, other: Hand, slot: i64) -> None:
        hand = self.hands[self.turn]
        kind, knowers, estimate = hand.kinds[own], hand.knowers[own], hand.estimate[own]
        hand.put(own, other.kinds[slot], other.knowers[slot], other.estimate[slot])
        other.put(slot, kind, knowers, max(estimate, self.evaluator.mean) if knowers else estimate)

    def knock(self) -> None:
        self.ender = self.turn

    def can_snap(self, hand: Hand) -> bool:
        has_try = self.untried >> hand.seat & 1 != 0
        return has_try and hand.seat != self.ender and len(hand.slots) < MOST_CARDS

    def can_reach(self, hand: Hand, owner: Hand) -> bool:
        """Whether a snap by `hand` may be of one of `owner`'s cards."""
        return owner.seat != self.ender and (self._snaps_any or owner is hand)

    def snap(self, hand: Hand, owner: Hand, slot: i64) -> bool:
        """Whether it was right. A right snap of another's card is to be followed by `give`."""
        if rank_of_kind(owner.kinds[slot]) != rank_of_kind(self.top):
            owner.show(slot, ALL_SEATS)
            hand.add(hand.first_empty(), self.deck[self.next_card], 0, self.evaluator.mean)
            self._use_up_card()
            self.untried &= ~(1 << hand.seat)
            return False
        self.top = owner.kinds[slot]
        self.untried = 0
        owner.remove(slot)
        self.is_over = owner is hand and len(hand.slots) == 0
        return True

    def give(self, hand: Hand, own: i64, owner: Hand, slot: i64) -> None:
        owner.add(slot, hand.kinds[own], hand.knowers[own], hand.estimate[own])
        hand.remove(own)
        self.is_over = len(hand.slots) == 0

    def end_turn(self) -> None:
        if self.ender == NO_SEAT and not self.is_face_down and self.hands[self.turn].unknown == 0:
            self.ender = self.turn
            self.is_over = not self.has_last_lap
        has_knocked = self.turn == self.ender
        self.turn = self.next_seat()
        self.turns_played += 1
        self._use_up_card()
        if self.turn == self.ender or self.turns_played >= TURNS_PER_PLAYER * self.players:
            self.is_over = True
        is_open = self.has_snaps and not has_knocked and not self.is_over
        self.untried = (1 << self.players) - 1 if is_open else 0

    def count(self, hand: Hand) -> float:
        return self.evaluator.counter.score(hand.kinds)

    def score(self, hand: Hand) -> float:
        count = self.count(hand)
        if hand.seat != self.ender or not self.knock_matters:
            return count
        counts = [self.count(other) for other in self.hands]
        if min(counts) < count:
            return self.if_beaten(count, max(counts))
        return self.if_unbeaten(count)

    def if_beaten(self, count: float, highest: float) -> float:
        """What a knocker scores when someone counts less."""
        if self._is_doubled:
            count += max(count, 0.0)
        return self._knock_penalty + (max(count, highest) if self._is_raised else count)

    def if_unbeaten(self, count: float) -> float:
        return min(count, 0.0) if self._is_forgiven else count

    def lead(self, seat: i64) -> float:
        """The rivals' mean score less the seat's.

        The luck of cards that nobody saw is left out. It averages nothing, and is only noise.
        """
        lead = 0.0
        for hand in self.hands:
            score = self.score(hand) - hand.luck()
            lead += -score if hand.seat == seat else score / float(self.players - 1)
        return lead

    def _use_up_card(self) -> None:
        self.next_card = self.next_card + 1 if self.next_card + 1 < len(self.deck) else 0

    def _note_content(self, hand: Hand, estimate: float) -> None:
        """The others see that the owner prefers the cards it knows to the one it gave up."""
        for slot in hand.slots:
            if hand.shown[slot] != UNKNOWN and hand.estimate[slot] > estimate:
                hand.estimate[slot] = estimate
