"""What stays fixed while the tricks are played, in the terms of `masks`.

A *play* is a card's bit, except that the lone joker led to name suit `s` is `LONE_JOKER + s`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import LONE_JOKER, PLAIN_STARTS, WIDEST, plain_set
from kortbord.games.five_hundred.moves import DOUBLE_MISERE, OPEN_MISERE, Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.seating import side_count
from kortbord.games.five_hundred.tricks import NO_SUIT, pack_cards


@final
class Form:
    """The options that matter to play, for one number of players. Teams are sets of seats."""

    def __init__(self, rules: FiveHundredRules, players: int) -> None:
        self.players: Final[i64] = players
        self.sides: Final[i64] = side_count(rules, players)
        self.kitty_size: Final[i64] = rules.kitty_size(players)
        self.pack: Final[i64] = plain_set(pack_cards(players, rules.big_kitty))
        self.is_australian: Final[bool] = rules.joker_rules == "australian"

    def side_of(self, seat: i64) -> i64:
        team: i64 = 0
        member = seat % self.sides
        while member < self.players:
            team |= 1 << member
            member += self.sides
        return team


@final
class CompiledRules:
    """`declarer` is the contractor or, when all passed, the seat whose tricks are counted.

    `joker_suit` is for a joker that was given a suit. `lone_joker` is its bit while it has none.
    """

    def __init__(
        self, form: Form, declarer: i64, bid: Bid | None, joker_suit: i64 = NO_SUIT
    ) -> None:
        self.form: Final = form
        self.players: Final = form.players
        self.declarer: Final = declarer
        self.bid: Final = bid
        self.trumps: Final[i64] = NO_SUIT if bid is None else bid.trumps
        self.joker_suit: Final = joker_suit if self.trumps == NO_SUIT else self.trumps
        self.lone_joker: Final[i64] = LONE_JOKER if self.joker_suit == NO_SUIT else 0
        self.is_misere: Final = bid is not None and bid.is_misere
        self.is_open: Final = bid is OPEN_MISERE
        self.has_call: Final = form.players == 5 and bid is not None and not self.is_misere
        self.last_to_bury: Final = declarer ^ 2 if bid is DOUBLE_MISERE else declarer
        is_solo = self.is_misere and bid is not DOUBLE_MISERE
        self.team: Final[i64] = 1 << declarer if is_solo else form.side_of(declarer)
        self.sitting_out: Final = form.side_of(declarer) ^ self.team
        self.trick_size: Final = form.players - (form.players // form.sides - 1 if is_solo else 0)
        self._starts = vec[i64]([0] * (NO_SUIT + 1))
        self._masks = vec[i64]([0] * (NO_SUIT + 1))
        for suit in range(i64(4)):
            width = PLAIN_STARTS[suit + 1] - PLAIN_STARTS[suit]
            width += 1 if suit == self.trumps else -1 if suit == 3 - self.trumps else 0
            width += 1 if suit == self.joker_suit else 0
            self._masks[suit] = (1 << width) - 1
            self._starts[suit + 1] = self._starts[suit] + width

    def holding(self, cards: i64, suit: i64) -> i64:
        """A lane of a ranked set. NO_SUIT has none."""
        return cards >> self._starts[suit] & self._masks[suit]

    def placed(self, held: i64, suit: i64) -> i64:
        """A holding as a ranked set."""
        return held << self._starts[suit]

    def trumps_in(self, cards: i64) -> i64:
        return self.holding(cards, self.trumps)

    def suit_of(self, play: i64) -> i64:
        """The suit that a card follows, or that the lone joker names."""
        if play & self.lone_joker:
            return play ^ LONE_JOKER
        suit: i64 = 0
        while play >> self._starts[suit + 1]:
            suit += 1
        return suit

    def ranked(self, plain: i64) -> i64:
        """A plain set with its bowers and joker moved into the lanes that they follow."""
        if self.lone_joker:
            return plain
        cards: i64 = 0
        highest = self._starts[self.joker_suit + 1] - 1
        for suit in range(i64(4)):
            width = PLAIN_STARTS[suit + 1] - PLAIN_STARTS[suit]
            held = plain >> PLAIN_STARTS[suit] & (1 << width) - 1
            if suit == self.trumps or suit == 3 - self.trumps:
                jack: i64 = 1 << width - 4
                if held & jack:
                    cards |= 1 << highest - (1 if suit == self.trumps else 2)
                held = held & jack - 1 | held >> 1 & -jack
            cards |= self.placed(held, suit)
        return cards | 1 << highest if plain & LONE_JOKER else cards

    def after(self, seat: i64) -> i64:
        seat += 1
        if seat == self.players:
            seat = 0
        return self.after(seat) if self.sitting_out >> seat & 1 else seat

    def power(self, play: i64, led: i64) -> i64:
        """The strongest takes the trick. In the suit led, it is the card's bit in its holding."""
        if play & self.lone_joker:
            return 1 << 2 * WIDEST
        return self.trumps_in(play) << WIDEST or self.holding(play, led)
