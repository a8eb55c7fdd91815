"""The tricks of one imagined deal, played out quickly."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import (
    PLAIN_PACKS,
    CompiledRules,
    card_of_play,
    suit_led_by,
)
from kortbord.bots.five_hundred.model.masks import holding
from kortbord.games.five_hundred.tricks import HAND_SIZE


@final
class Position:
    """Everything but `hands` and `buried` is public, and is all that tactics see of other seats."""

    def __init__(self, contract: CompiledRules, leader: i64) -> None:
        self.contract = contract
        self.hands = vec[i64]([0, 0, 0, 0])
        self.buried: i64 = 0
        self.unplayed: i64 = 0
        self.turn = leader
        self.tricks_left: i64 = HAND_SIZE
        self.won: i64 = 0  # tricks taken by the declarer's side
        self.voids: i64 = 0  # four bits a seat, for the suits it has failed to follow
        self.suits_led: i64 = 0
        # The trick on the table.
        self.played: i64 = 0
        self.trick: i64 = 0
        self.leader = leader
        self.led: i64 = 0
        self.best_seat: i64 = 0
        self.best_power: i64 = 0

    def copy(self) -> "Position":
        twin = Position(self.contract, self.leader)
        for seat in range(i64(4)):
            twin.hands[seat] = self.hands[seat]
        twin.buried = self.buried
        twin.unplayed = self.unplayed
        twin.turn = self.turn
        twin.tricks_left = self.tricks_left
        twin.won = self.won
        twin.voids = self.voids
        twin.suits_led = self.suits_led
        twin.played = self.played
        twin.trick = self.trick
        twin.led = self.led
        twin.best_seat = self.best_seat
        twin.best_power = self.best_power
        return twin

    def is_over(self) -> bool:
        return self.tricks_left == 0 or (self.contract.is_misere and self.won > 0)

    def hand(self) -> i64:
        return self.hands[self.turn]

    def unseen(self) -> i64:
        """The cards that, for all the seat on turn knows, others may hold."""
        hidden = self.unplayed & ~self.hand()
        return hidden & ~self.buried if self.turn == self.contract.declarer else hidden

    def is_void(self, seat: i64, suit: i64) -> bool:
        return self.voids >> seat * 4 + suit & 1 != 0

    def are_allies(self, seat: i64, other: i64) -> bool:
        return self.contract.declares(seat) == self.contract.declares(other)

    def legal(self) -> i64:
        if self.played == 0:
            return self.contract.leads(self.hand(), self.suits_led)
        return self.contract.follows(self.hand(), self.led)

    def play(self, play: i64) -> None:
        seat = self.turn
        card = card_of_play(play)
        if self.played == 0:
            self.led = suit_led_by(play)
            self.suits_led |= 1 << self.led
        elif not holding(card, self.led):
            self.voids |= 1 << seat * 4 + self.led
        self.hands[seat] &= ~card
        self.unplayed &= ~card
        self.trick |= card
        power = self.contract.power(play, self.led)
        if power > self.best_power:
            self.best_seat, self.best_power = seat, power
        self.played += 1
        self.turn = self.contract.after(seat)
        if self.played == self.contract.trick_size:
            self._finish_trick()

    def _finish_trick(self) -> None:
        if self.contract.declares(self.best_seat):
            self.won += 1
        self.turn = self.leader = self.best_seat
        self.tricks_left -= 1
        self.played = self.trick = self.best_power = 0


def first_position(contract: CompiledRules, leader: i64) -> Position:
    """The position before the first lead, with the hands still to be filled in."""
    position = Position(contract, leader)
    position.unplayed = contract.ranked(PLAIN_PACKS[contract.players])
    return position
