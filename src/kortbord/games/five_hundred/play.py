"""The ten tricks: which cards may be played, and who takes them."""

from typing import final

from kortbord.core.cards import JOKER, Card, Suit
from kortbord.core.errors import IllegalMove
from kortbord.core.moves import Move
from kortbord.core.names import card_text, suit_text
from kortbord.core.state import not_held
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import JOKER_LEADS, PLAYS, Play
from kortbord.games.five_hundred.tricks import (
    NO_SUIT,
    effective_suit,
    is_left_bower,
    winning_position,
)


@final
class CardPlay:
    """The trick on the table and the tricks taken, under one contract.

    `sitting_out` has a bit for each seat that does not play.
    """

    def __init__(
        self, players: int, trumps: Suit, is_misere: bool, is_australian: bool, sitting_out: int
    ) -> None:
        self.trumps = trumps
        self.joker_suit = trumps
        self.is_misere = is_misere
        self.is_australian = is_australian
        self.sitting_out = sitting_out
        self.tricks = [0] * players
        self.winners: list[int] = []
        self.seats: list[int] = []
        self.cards: list[Card] = []
        self.led = NO_SUIT
        self.suits_led = 0  # a bit for each suit that has been led in this deal
        self.last_seats: list[int] = []
        self.last_cards: list[Card] = []

    def copy(self) -> "CardPlay":
        twin = CardPlay(0, self.trumps, self.is_misere, self.is_australian, self.sitting_out)
        twin.joker_suit = self.joker_suit
        twin.tricks = self.tricks.copy()
        twin.winners = self.winners.copy()
        twin.seats = self.seats.copy()
        twin.cards = self.cards.copy()
        twin.led = self.led
        twin.suits_led = self.suits_led
        twin.last_seats = self.last_seats
        twin.last_cards = self.last_cards
        return twin

    def suit(self, card: Card) -> Suit:
        return effective_suit(card, self.trumps, self.joker_suit)

    def has_begun(self) -> bool:
        return len(self.winners) > 0 or len(self.cards) > 0

    def legal_moves(self, hand: list[Card]) -> list[Move]:
        if not self.cards:
            return self._leads(hand)
        moves: list[Move] = [PLAYS[card] for card in hand if self.suit(card) == self.led]
        if moves:
            return moves
        if self._must_play_joker(hand):
            return [PLAYS[JOKER]]
        return [PLAYS[card] for card in hand]

    def _leads(self, hand: list[Card]) -> list[Move]:
        moves: list[Move] = []
        for card in hand:
            if self._names_a_suit(card, hand):
                moves += [move for move in JOKER_LEADS if self._can_name(move.suit)]
            else:
                moves.append(PLAYS[card])
        return moves

    def _names_a_suit(self, card: Card, hand: list[Card]) -> bool:
        return card == JOKER and self.joker_suit == NO_SUIT and len(hand) > 1 and not self.cards

    def _can_name(self, suit: Suit) -> bool:
        return not (self.is_australian and self.suits_led >> suit & 1)

    def _must_play_joker(self, hand: list[Card]) -> bool:
        """Whether a seat that is void has to part with the joker."""
        return (
            self.is_australian and self.is_misere and self.joker_suit == NO_SUIT and JOKER in hand
        )

    def _check(self, hand: list[Card], move: Play) -> None:
        if move.card not in hand:
            raise not_held(move.card)
        if self._names_a_suit(move.card, hand):
            self._check_joker_lead(move.suit)
        elif move.suit != NO_SUIT:
            raise IllegalMove(
                "joker_names_nothing",
                Text("The joker names a suit only when it has none and leads to an early trick."),
            )
        elif self.cards and self.suit(move.card) != self.led:
            if any(self.suit(card) == self.led for card in hand):
                raise IllegalMove("follow_suit", self._why_follow(move.card, hand))
            if move.card != JOKER and self._must_play_joker(hand):
                raise IllegalMove(
                    "joker_when_void",
                    Text("In misère you must play the joker when you cannot follow suit."),
                )

    def _check_joker_lead(self, suit: Suit) -> None:
        if self.is_australian and self.suits_led == 0b1111:
            raise IllegalMove(
                "joker_suit_led",
                Text("Every suit has been led, so the joker can lead only to the last trick."),
            )
        if suit == NO_SUIT:
            raise IllegalMove(
                "joker_needs_suit", Text("When you lead the joker, name the suit to follow.")
            )
        if not self._can_name(suit):
            raise IllegalMove(
                "joker_suit_led", Text("The joker can name only a suit that has not been led yet.")
            )

    def _why_follow(self, card: Card, hand: list[Card]) -> Text:
        suit = suit_text(self.led)
        if card == JOKER and self.joker_suit == NO_SUIT:
            return Text("You can play the joker only when you have no {suit}.", suit=suit)
        if is_left_bower(card, self.trumps):
            return Text(
                "{card} counts as a trump, and you must follow {suit}.",
                card=card_text(card),
                suit=suit,
            )
        lowest = min([own for own in hand if self.suit(own) == self.led])
        if lowest == JOKER or is_left_bower(lowest, self.trumps):
            return Text(
                "You must follow {suit}, and {card} counts as one.",
                suit=suit,
                card=card_text(lowest),
            )
        return Text("You must follow {suit}.", suit=suit)

    def play(self, seat: int, hand: list[Card], move: Play) -> int:
        """Move a card from the hand to the trick, and return the seat that plays next."""
        self._check(hand, move)
        hand.remove(move.card)
        if not self.cards:
            self.led = self.suit(move.card) if move.suit == NO_SUIT else move.suit
            self.suits_led |= 1 << self.led
        self.seats.append(seat)
        self.cards.append(move.card)
        seat = self._after(seat)
        return self._finish_trick() if seat == self.seats[0] else seat

    def _after(self, seat: int) -> int:
        seat = (seat + 1) % len(self.tricks)
        return self._after(seat) if self.sitting_out >> seat & 1 else seat

    def _finish_trick(self) -> int:
        winner = self.seats[winning_position(self.cards, self.led, self.trumps, self.joker_suit)]
        self.tricks[winner] += 1
        self.winners.append(winner)
        self.last_seats, self.last_cards = self.seats, self.cards
        self.seats, self.cards, self.led = [], [], NO_SUIT
        return winner
