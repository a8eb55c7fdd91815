"""Perfect play with open cards, by alpha-beta on the question "can they take this many?"."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules, card_of_play, suit_led_by
from kortbord.bots.five_hundred.model.masks import (
    LANE,
    LONE_JOKER,
    LONE_JOKER_BIT,
    above,
    below,
    bottom,
    holding,
    size,
    top,
)
from kortbord.bots.five_hundred.model.position import Position
from kortbord.games.five_hundred.tricks import HAND_SIZE, NO_SUIT

_SLOTS: Final = 32749
_MOST_PLAYS: Final = 14  # nine cards, and the joker naming each suit


@final
class Solver:
    """Solves positions of one contract, with the two defenders of a three-handed game as a side.

    Positions are remembered by who holds each suit's cards in order, whatever their ranks, so one
    imagined deal profits from the ones before it.
    """

    def __init__(self, contract: CompiledRules) -> None:
        self.contract: Final = contract
        self._hands = vec[i64]([0] * 4)
        self._tricks_left: i64 = 0
        self._suits_led: i64 = 0
        self._guess: i64 = 0
        self._leaders = vec[i64]([0] * (HAND_SIZE + 1))  # by tricks left
        # Each depth's plays in the order to try them, with their merits.
        self._plays = vec[i64]([0] * (_MOST_PLAYS * 4 * (HAND_SIZE + 1)))
        self._merits = vec[i64]([0] * (_MOST_PLAYS * 4 * (HAND_SIZE + 1)))
        # Four words a slot: two of key, then the least and the most that can be gained.
        self._memory = vec[i64]([0] * (4 * _SLOTS))

    def tricks(self, position: Position) -> i64:
        """The declaring side's tricks at the end. In a misère, 0 if it is made and otherwise 1."""
        if position.is_over():
            return position.won
        if self.contract.is_misere:
            return 0 if self._can_gain_from(position, 1) else 1
        least: i64 = 0
        most = position.tricks_left
        need = self._guess - position.won
        while least < most:
            need = min(max(need, least + 1), most)
            if self._can_gain_from(position, need):
                least = need
            else:
                most = need - 1
        self._guess = position.won + least
        return self._guess

    def _can_gain_from(self, position: Position, need: i64) -> bool:
        """To gain is to take `need` more tricks or, in a misère, to take none."""
        for seat in range(i64(4)):
            self._hands[seat] = 0 if seat == self.contract.sitting_out else position.hands[seat]
        self._tricks_left = position.tricks_left
        self._suits_led = position.suits_led
        self._leaders[self._tricks_left] = position.leader
        if position.played == 0:
            return self._from_lead(position.turn, need)
        return self._from_follow(
            position.turn,
            need,
            position.played,
            position.led,
            position.trick,
            position.best_seat,
            position.best_power,
        )

    def _from_lead(self, leader: i64, need: i64) -> bool:
        if not self.contract.is_misere:
            sure = self._sure_trump_tricks()
            if need <= max(sure, 0):
                return True
            if need > self._tricks_left + min(sure, 0):
                return False
        elif self._tricks_left == 0:
            return True
        if self._tricks_left == 1:
            return self._try_leads(leader, need)
        high = (self._suit_key(0) << 27 | self._suit_key(1)) << 4 | self._joker_limits()
        low = (
            (self._suit_key(2) << 27 | self._suit_key(3)) << 5 | self._joker_holder() << 2 | leader
        )
        slot = (high + 5 * low) % _SLOTS * 4
        is_known = self._memory[slot] == high and self._memory[slot + 1] == low
        if is_known and not self._memory[slot + 2] < need <= self._memory[slot + 3]:
            return need <= self._memory[slot + 2]
        gains = self._try_leads(leader, need)
        self._remember(slot, high, low, need, gains)
        return gains

    def _remember(self, slot: i64, high: i64, low: i64, need: i64, gains: bool) -> None:
        if self._memory[slot] != high or self._memory[slot + 1] != low:
            self._memory[slot] = high
            self._memory[slot + 1] = low
            self._memory[slot + 2] = 0
            self._memory[slot + 3] = HAND_SIZE
        if gains:
            self._memory[slot + 2] = need
        else:
            self._memory[slot + 3] = need - 1

    def _held(self) -> i64:
        return self._hands[0] | self._hands[1] | self._hands[2] | self._hands[3]

    def _suit_key(self, suit: i64) -> i64:
        """The holders of a suit's cards in order, two bits each, after a leading one."""
        odd = holding(self._hands[1] | self._hands[3], suit)
        far = holding(self._hands[2] | self._hands[3], suit)
        rest = holding(self._held(), suit)
        key: i64 = 1
        while rest:
            card = bottom(rest)
            rest ^= card
            key = key << 2 | (2 if far & card else 0) | (1 if odd & card else 0)
        return key

    def _joker_holder(self) -> i64:
        for seat in range(i64(4)):
            if self._hands[seat] & LONE_JOKER_BIT:
                return seat
        return 4

    def _joker_limits(self) -> i64:
        is_limited = self.contract.is_australian and self._held() & LONE_JOKER_BIT != 0
        return self._suits_led if is_limited else 0

    def _sure_trump_tricks(self) -> i64:
        """Top trumps in one hand take a trick each: positive for the declarer's side."""
        trumps = self.contract.trumps_in(self._held())
        for seat in range(self.contract.players):
            own = self.contract.trumps_in(self._hands[seat])
            if own & top(trumps):
                sure = size(above(own, top(trumps ^ own)))
                return sure if self.contract.declares(seat) else -sure
        return 0

    def _try_leads(self, seat: i64, need: i64) -> bool:
        contract = self.contract
        wants = contract.declares(seat)
        hand = self._hands[seat]
        suits_led = self._suits_led
        self._leaders[self._tricks_left] = seat
        first = self._tricks_left * 4 * _MOST_PLAYS
        last = self._order(seat, contract.leads(hand, suits_led), first, 0, -1, seat, 0)
        result = not wants
        for index in range(first, last):
            play = self._plays[index]
            card, led = card_of_play(play), suit_led_by(play)
            self._hands[seat] = hand ^ card
            self._suits_led = suits_led | 1 << led
            power = contract.power(play, led)
            if self._from_follow(contract.after(seat), need, 1, led, card, seat, power) == wants:
                result = wants
                break
        self._hands[seat] = hand
        self._suits_led = suits_led
        return result

    def _from_follow(
        self, seat: i64, need: i64, played: i64, led: i64, trick: i64, winner: i64, to_beat: i64
    ) -> bool:
        contract = self.contract
        if played == contract.trick_size:
            return self._after_trick(winner, need)
        wants = contract.declares(seat)
        hand = self._hands[seat]
        first = (self._tricks_left * 4 + played) * _MOST_PLAYS
        last = self._order(seat, contract.follows(hand, led), first, trick, led, winner, to_beat)
        following = contract.after(seat)
        result = not wants
        for index in range(first, last):
            card = self._plays[index]
            power = contract.power(card, led)
            ahead = seat if power > to_beat else winner
            self._hands[seat] = hand ^ card
            best = max(power, to_beat)
            if (
                self._from_follow(following, need, played + 1, led, trick | card, ahead, best)
                == wants
            ):
                result = wants
                break
        self._hands[seat] = hand
        return result

    def _after_trick(self, winner: i64, need: i64) -> bool:
        if self.contract.declares(winner):
            if self.contract.is_misere:
                return False
            need -= 1
        self._tricks_left -= 1
        gains = self._from_lead(winner, need)
        self._tricks_left += 1
        return gains

    def _order(
        self, seat: i64, legal: i64, first: i64, trick: i64, led: i64, winner: i64, to_beat: i64
    ) -> i64:
        """Sort one play of each run of equals into `_plays` from `first`; return where they end."""
        others = self._held() & ~self._hands[seat] | trick
        last = first
        for suit in range(i64(5)):
            rest = holding(legal, suit) if suit != NO_SUIT else legal >> LONE_JOKER
            while rest:
                card = bottom(rest)
                stop = bottom(above(holding(others, suit), card))
                rest = rest ^ card if suit == NO_SUIT else above(rest, stop) if stop else 0
                play = card << suit * LANE
                merit = self._merit(seat, play, suit, led, winner, to_beat)
                at = last
                while at > first and self._merits[at - 1] < merit:
                    self._plays[at] = self._plays[at - 1]
                    self._merits[at] = self._merits[at - 1]
                    at -= 1
                self._plays[at] = play
                self._merits[at] = merit
                last += 1
        return last

    def _merit(self, seat: i64, play: i64, suit: i64, led: i64, winner: i64, to_beat: i64) -> i64:
        """A guess at how good a play is. It affects only the speed."""
        contract = self.contract
        if suit == NO_SUIT:
            return -50 if contract.is_misere else 20
        height = size(below(holding(self._held(), suit), holding(play, suit)))
        if contract.is_misere:
            return height if led >= 0 and contract.power(play, led) < to_beat else -height
        cost = height + (15 if suit == contract.trumps and led >= 0 and suit != led else 0)
        led = suit if led < 0 else led
        power = contract.power(play, led)
        if power > to_beat:
            winner, to_beat = seat, power
        return (50 if self._side_takes(seat, led, winner, to_beat) else 0) - cost

    def _side_takes(self, seat: i64, led: i64, winner: i64, to_beat: i64) -> bool:
        """Whether the seat's side would take the trick if all after it played their strongest."""
        contract = self.contract
        later = contract.after(seat)
        while later != self._leaders[self._tricks_left]:
            hand = self._hands[later]
            suit = led if holding(hand, led) else contract.trumps
            power = contract.power(top(holding(hand, suit)) << suit * LANE, led)
            if power > to_beat:
                winner, to_beat = later, power
            later = contract.after(later)
        return contract.declares(winner) == contract.declares(seat)
