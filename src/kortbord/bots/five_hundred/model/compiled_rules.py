"""What stays fixed while the tricks are played, in the terms of `bits`.

A *play* is a card's bit, except that the lone joker led to name suit `s` is `LONE_JOKER_BIT << s`.
"""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import (
    HOLDING,
    JACK_BIT,
    JOKER_BIT,
    LANE,
    LEFT_BIT,
    LONE_JOKER,
    LONE_JOKER_BIT,
    RIGHT_BIT,
    holding,
    lane_of,
    plain_set,
)
from kortbord.games.five_hundred.tricks import NO_SUIT, pack_for

PLAIN_PACKS: Final = {players: plain_set(pack_for(players, False)) for players in (3, 4)}


@final
class CompiledRules:
    """`declarer` is the contractor or, when all passed, the seat whose tricks are counted."""

    def __init__(
        self, players: i64, declarer: i64, trumps: i64, is_misere: bool, is_australian: bool
    ) -> None:
        self.players: Final = players
        self.declarer: Final = declarer
        self.trumps: Final = trumps
        self.is_misere: Final = is_misere
        self.is_australian: Final = is_australian
        self.joker_suit = trumps
        partner: i64 = declarer ^ 2 if players == 4 else -1
        self.sitting_out: Final[i64] = partner if is_misere else -1
        self.partner: Final[i64] = -1 if is_misere else partner
        self.trick_size: Final[i64] = players - 1 if self.sitting_out >= 0 else players

    def declares(self, seat: i64) -> bool:
        return seat == self.declarer or seat == self.partner

    def after(self, seat: i64) -> i64:
        seat = seat + 1 if seat + 1 < self.players else 0
        return self.after(seat) if seat == self.sitting_out else seat

    def ranked(self, plain: i64) -> i64:
        """A plain set with its bowers and joker moved into the lanes that they follow."""
        if self.joker_suit != NO_SUIT:
            plain = _moved(plain, LONE_JOKER_BIT, JOKER_BIT << self.joker_suit * LANE)
        if self.trumps != NO_SUIT:
            lane = self.trumps * LANE
            plain = _moved(plain, JACK_BIT << lane, RIGHT_BIT << lane)
            plain = _moved(plain, JACK_BIT << (3 - self.trumps) * LANE, LEFT_BIT << lane)
        return plain

    def trumps_in(self, cards: i64) -> i64:
        return 0 if self.trumps == NO_SUIT else holding(cards, self.trumps)

    def leads(self, hand: i64, suits_led: i64) -> i64:
        if not hand & LONE_JOKER_BIT or hand == LONE_JOKER_BIT:
            return hand
        names: i64 = 15 & ~suits_led if self.is_australian else 15
        return hand ^ LONE_JOKER_BIT | names << LONE_JOKER

    def follows(self, hand: i64, led: i64) -> i64:
        suit = hand & HOLDING << led * LANE
        if suit:
            return suit
        if hand & LONE_JOKER_BIT and self.is_misere and self.is_australian:
            return LONE_JOKER_BIT
        return hand

    def power(self, play: i64, led: i64) -> i64:
        """The strongest takes the trick. In the suit led, it is the card's bit in its holding."""
        if play >= LONE_JOKER_BIT:
            return LONE_JOKER_BIT
        return self.trumps_in(play) << LANE or holding(play, led)


def card_of_play(play: i64) -> i64:
    return LONE_JOKER_BIT if play > LONE_JOKER_BIT else play


def suit_led_by(play: i64) -> i64:
    if play < LONE_JOKER_BIT:
        return lane_of(play)
    suit: i64 = 0
    while play != LONE_JOKER_BIT << suit:
        suit += 1
    return suit


def _moved(cards: i64, source: i64, target: i64) -> i64:
    return cards ^ source | target if cards & source else cards
