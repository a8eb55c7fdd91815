"""One imagined deal from the end of its auction, played out quickly."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.games.five_hundred.inference import KITTY
from kortbord.games.five_hundred.tricks import HAND_SIZE


@final
class Position:
    """All but `hands`, `buried` and `team` is public, and is all that a policy sees of others."""

    def __init__(self, rules: CompiledRules, leader: i64) -> None:
        self.rules = rules
        self.hands = vec[i64]([0, 0, 0, 0, 0, 0])
        self.buried: i64 = 0
        self.team = rules.team
        self.called: i64 = 0  # the card whose holder joins the team
        self.unplayed = rules.ranked(rules.form.pack)
        self.turn = leader
        self.tricks_left: i64 = HAND_SIZE
        self.tricks: i64 = 0  # four bits a seat
        self.is_over = False
        self.voids: i64 = 0  # four bits a seat, for the suits it has failed to follow
        self.suits_led: i64 = 0
        # The trick on the table.
        self.played: i64 = 0
        self.trick: i64 = 0
        self.leader = leader
        self.led: i64 = 0
        self.best_seat: i64 = 0
        self.best_power: i64 = 0

    def become(self, other: "Position") -> None:
        """Take on another position under the same rules."""
        for seat in range(self.rules.players):
            self.hands[seat] = other.hands[seat]
        self.buried = other.buried
        self.team = other.team
        self.called = other.called
        self.unplayed = other.unplayed
        self.turn = other.turn
        self.tricks_left = other.tricks_left
        self.tricks = other.tricks
        self.is_over = other.is_over
        self.voids = other.voids
        self.suits_led = other.suits_led
        self.played = other.played
        self.trick = other.trick
        self.leader = other.leader
        self.led = other.led
        self.best_seat = other.best_seat
        self.best_power = other.best_power

    def fill(self, places: vec[i64]) -> None:
        """Take the hands and the buried cards from plain sets, by place."""
        for seat in range(self.rules.players):
            self.hands[seat] = self.rules.ranked(places[seat])
        self.buried = 0 if self.rules.bid is None else self.rules.ranked(places[KITTY])
        self.call(self.called)

    # What the seat on turn knows

    def hand(self) -> i64:
        return self.hands[self.turn]

    def held(self, suit: i64) -> i64:
        return self.rules.holding(self.hand(), suit)

    def unseen(self) -> i64:
        """The cards that, for all the seat on turn knows, others may hold."""
        hidden = self.unplayed & ~self.hand()
        return hidden & ~self.buried if self.turn == self.rules.last_to_bury else hidden

    def out(self, suit: i64) -> i64:
        return self.rules.holding(self.unseen(), suit)

    def is_void(self, seat: i64, suit: i64) -> bool:
        return self.voids >> seat * 4 + suit & 1 != 0

    def shown(self) -> i64:
        """The declarer's hand if it lies open, and otherwise 0."""
        is_open = self.rules.is_open and self.tricks_left < HAND_SIZE
        return self.hands[self.rules.declarer] if is_open else 0

    def declares(self, seat: i64) -> bool:
        """Whether the seat on turn knows this one to be of the declarer's team."""
        is_secret = self.called & self.unplayed & ~self.hand()
        return (self.rules.team if is_secret else self.team) >> seat & 1 != 0

    def is_ally(self, seat: i64) -> bool:
        return self.declares(seat) == self.declares(self.turn)

    def tricks_of(self, seat: i64) -> i64:
        return self.tricks >> seat * 4 & 15

    def nameable_suits(self) -> i64:
        """A bit for each suit that the lone joker may be led to name."""
        return 15 & ~self.suits_led if self.rules.form.is_australian else 15

    def legal(self) -> i64:
        """The cards that may be played."""
        hand, rules = self.hand(), self.rules
        if self.played == 0:
            may_lead_joker = self.tricks_left == 1 or self.nameable_suits() != 0
            return hand if may_lead_joker else hand & ~rules.lone_joker
        held = self.held(self.led)
        if held:
            return rules.placed(held, self.led)
        must_play_joker = rules.is_misere and rules.form.is_australian
        return rules.lone_joker if must_play_joker and hand & rules.lone_joker else hand

    # Moves

    def take_kitty(self) -> None:
        self.hands[self.turn] |= self.buried
        self.buried = 0

    def bury(self, cards: i64) -> None:
        self.hands[self.turn] ^= cards
        if self.turn == self.rules.last_to_bury:
            self.buried = cards
            self.turn = self.rules.declarer
        else:
            self.turn = self.rules.last_to_bury
            self.hands[self.turn] |= cards

    def call(self, card: i64) -> None:
        """Take the card's holder for a partner. With no card, the declarer plays alone."""
        self.called = card
        for seat in range(self.rules.players):
            if self.hands[seat] & card:
                self.team = self.rules.team | 1 << seat

    def play(self, play: i64) -> None:
        seat, rules = self.turn, self.rules
        card = play & rules.lone_joker or play
        if self.played == 0:
            self.led = rules.suit_of(play)
            self.suits_led |= 1 << self.led
        elif not rules.holding(card, self.led):
            self.voids |= 1 << seat * 4 + self.led
        if card == self.called:
            self.team |= 1 << seat
        self.hands[seat] &= ~card
        self.unplayed &= ~card
        self.trick |= card
        power = rules.power(play, self.led)
        if power > self.best_power:
            self.best_seat, self.best_power = seat, power
        self.played += 1
        self.turn = rules.after(seat)
        if self.played == rules.trick_size:
            self._finish_trick()

    def _finish_trick(self) -> None:
        self.tricks += 1 << self.best_seat * 4
        self.turn = self.leader = self.best_seat
        self.tricks_left -= 1
        self.played = self.trick = self.best_power = 0
        is_lost_misere = self.rules.is_misere and self.team >> self.best_seat & 1 != 0
        self.is_over = self.tricks_left == 0 or is_lost_misere
