"""A deal as a bot imagines it: the cards, who knows each, and what the others take it to be."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model.evaluator import Evaluator
from kortbord.bots.golf.model.kinds import KINDS, UNKNOWN
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER
from kortbord.games.golf.layout import ALL_SEATS
from kortbord.games.golf.rules import GolfRules

_SOON: Final = 2
"""The horizon at which a layout's slack is measured."""


@final
class Hand:
    """One seat's layout.

    `kinds` is the truth and `shown` what the owner knows of it. `knowers` has a bit for each seat
    that has seen the card, and `estimate` is what the other seats would guess that it is worth.
    """

    def __init__(self, seat: i64, size: i64, evaluator: Evaluator) -> None:
        self.seat: Final = seat
        self.size: Final = size
        self.evaluator: Final = evaluator
        self.kinds: Final = vec[i64]([UNKNOWN] * size)
        self.shown: Final = vec[i64]([UNKNOWN] * size)
        self.knowers: Final = vec[i64]([0] * size)
        self.estimate: Final = vec[float]([evaluator.mean] * size)
        self.unknown: i64 = size
        self.standing = evaluator.mean * float(size)  # the score that the owner expects as it is
        self.outlook = 0.0  # and after a few more turns, give or take a constant

    def become(self, other: "Hand") -> None:
        for slot in range(self.size):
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

    def slack(self) -> float:
        """How far the score should still fall, more than that of a layout of unknown cards."""
        return self.standing - self.evaluator.mean * float(self.size) - self.outlook

    def is_known_to(self, seat: i64, slot: i64) -> bool:
        return self.knowers[slot] >> seat & 1 != 0

    def guess(self, seat: i64, slot: i64) -> float:
        """What that seat takes the card to be worth."""
        if self.is_known_to(seat, slot):
            return self.evaluator.points[self.kinds[slot]]
        return self.estimate[slot]

    def guess_total(self, seat: i64) -> float:
        total = 0.0
        for slot in range(self.size):
            total += self.guess(seat, slot)
        return total

    def luck(self) -> float:
        """How much more than expected the cards are worth that nobody has seen."""
        luck = 0.0
        for slot in range(self.size):
            if self.knowers[slot] == 0:
                luck += self.evaluator.points[self.kinds[slot]] - self.estimate[slot]
        return luck


@final
class Position:
    """Moves are not checked, and whoever makes a turn's last move calls `end_turn`.

    Each turn uses up one card of `deck`, drawn or not, so that two lines of play from one position
    keep meeting the same cards.
    """

    def __init__(self, rules: GolfRules, players: int, evaluator: Evaluator) -> None:
        self.evaluator: Final = evaluator
        self.players: Final[i64] = players
        self.is_face_down: Final = rules.is_face_down
        self.has_last_lap: Final = rules.is_face_down or rules.last_lap
        self.knock_penalty: Final = float(rules.knock_penalty if rules.is_face_down else 0)
        self.hands: Final = [Hand(seat, rules.cards, evaluator) for seat in range(players)]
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
        self.is_over = other.is_over

    def next_seat(self) -> i64:
        return self.turn + 1 if self.turn + 1 < self.players else 0

    def rounds(self) -> float:
        return float(self.turns_played) / float(self.players)

    def draw(self) -> None:
        self.held = self.deck[self.next_card]
        self.is_taken = False

    def take(self) -> None:
        self.held = self.top
        self.is_taken = True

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

    def peek(self, hand: Hand, slot: i64) -> None:
        hand.show(slot, hand.knowers[slot] | 1 << self.turn)

    def trade(self, own: i64, other: Hand, slot: i64) -> None:
        hand = self.hands[self.turn]
        kind, knowers, estimate = hand.kinds[own], hand.knowers[own], hand.estimate[own]
        hand.put(own, other.kinds[slot], other.knowers[slot], other.estimate[slot])
        other.put(slot, kind, knowers, max(estimate, self.evaluator.mean) if knowers else estimate)

    def knock(self) -> None:
        self.ender = self.turn

    def end_turn(self) -> None:
        if self.ender == NO_SEAT and not self.is_face_down and self.hands[self.turn].unknown == 0:
            self.ender = self.turn
            self.is_over = not self.has_last_lap
        self.turn = self.next_seat()
        self.turns_played += 1
        self.next_card = self.next_card + 1 if self.next_card + 1 < len(self.deck) else 0
        if self.turn == self.ender or self.turns_played >= TURNS_PER_PLAYER * self.players:
            self.is_over = True

    def lead(self, seat: i64) -> float:
        """The rivals' mean score less the seat's.

        The luck of cards that nobody saw is left out. It averages nothing, and is only noise.
        """
        lead = 0.0
        for hand in self.hands:
            score = self.evaluator.counter.score(hand.kinds)
            if hand.seat == self.ender and self.knock_penalty and self._is_beaten(score):
                score += self.knock_penalty
            score -= hand.luck()
            lead += -score if hand.seat == seat else score / float(self.players - 1)
        return lead

    def _is_beaten(self, score: float) -> bool:
        return any(self.evaluator.counter.score(hand.kinds) < score for hand in self.hands)

    def _note_content(self, hand: Hand, estimate: float) -> None:
        """The others see that the owner prefers the cards it knows to the one it gave up."""
        for slot in range(hand.size):
            if hand.shown[slot] != UNKNOWN and hand.estimate[slot] > estimate:
                hand.estimate[slot] = estimate
