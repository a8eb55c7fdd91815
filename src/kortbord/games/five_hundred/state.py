"""A deal of Five Hundred in play: the auction, the kitty and the tricks."""

from typing import Any, Final, final

from kortbord.core.cards import JOKER, Card, Suit, texts_of
from kortbord.core.dealing import Dealt
from kortbord.core.errors import IllegalMove
from kortbord.core.events import EVERYONE, NO_CARDS, Event
from kortbord.core.moves import Move
from kortbord.core.scores import Outcome, ScoreLine, total
from kortbord.core.state import NO_SEAT, State, not_held, seat_or_none
from kortbord.core.text import Text
from kortbord.core.view import Basics
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.moves import (
    NAMES,
    OPEN_MISERE,
    Bid,
    Bury,
    Name,
    Pass,
    Play,
    bury_of,
)
from kortbord.games.five_hundred.play import CardPlay
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines, is_made
from kortbord.games.five_hundred.seating import partner_of, side_count, side_of
from kortbord.games.five_hundred.tricks import HAND_SIZE, KITTY_SIZE, NO_SUIT, sorted_hand
from kortbord.games.five_hundred.view import FiveHundredPhase, FiveHundredView

AUCTION: Final = FiveHundredPhase.AUCTION
BURY: Final = FiveHundredPhase.BURY
PLAY: Final = FiveHundredPhase.PLAY
_WAITING_FOR: Final = {
    AUCTION: Text("The auction is on: bid or pass."),
    BURY: Text("Bury three cards first."),
    PLAY: Text("It is time to play a card."),
}


@final
class FiveHundredState(State):
    def __init__(self, rules: FiveHundredRules, dealt: Dealt, number: int) -> None:
        super().__init__(len(dealt.hands), number % len(dealt.hands))
        self.rules = rules
        self.starter = self.turn
        self.hands = [sorted(cards) for cards in dealt.hands]
        self.kitty = dealt.kitty
        self.buried = NO_CARDS
        self.phase = AUCTION
        self.auction = Auction(rules, self.players)
        self.contract: Bid | None = None
        self.contractor = NO_SEAT
        self.table = CardPlay(self.players, NO_SUIT, False, False, NO_SEAT)

    def become(self, other: State) -> None:
        assert isinstance(other, FiveHundredState)
        super().become(other)
        self.hands = [hand.copy() for hand in other.hands]
        self.buried = other.buried
        self.phase = other.phase
        self.auction = other.auction.copy()
        self.contract = other.contract
        self.contractor = other.contractor
        self.table = other.table.copy()

    # What may be done

    def to_act(self) -> list[int]:
        return [self.turn]

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return []
        if self.phase is AUCTION:
            return self.auction.legal_moves()
        if self.phase is BURY:
            return _burials(self.hands[seat])
        moves = self.table.legal_moves(self.hands[seat])
        if self._can_name_joker():
            moves.extend(NAMES)
        return moves

    def _can_name_joker(self) -> bool:
        return (
            self.table.is_australian
            and self.table.joker_suit == NO_SUIT
            and self.turn == self.contractor
            and not self.table.has_begun()
            and JOKER in self.hands[self.turn]
        )

    # Doing it

    def play(self, seat: int, move: Move) -> Event:
        if seat == self.table.sitting_out:
            raise IllegalMove("sitting_out", Text("You sit out while your partner plays misère."))
        self.check_turn(seat)
        if self.phase is PLAY and isinstance(move, Play):
            return self._play_card(seat, move)
        if self.phase is AUCTION and isinstance(move, Bid | Pass):
            return self._speak(seat, move)
        if self.phase is BURY and isinstance(move, Bury):
            return self._bury(seat, move)
        if self.phase is PLAY and isinstance(move, Name):
            self._name_joker(move.suit)
            return Event(seat, move)
        raise IllegalMove("wrong_phase", _WAITING_FOR[self.phase])

    def _speak(self, seat: int, move: Move) -> Event:
        if isinstance(move, Bid):
            self.auction.bid(seat, move)
        else:
            self.auction.pass_(seat)
        if not self.auction.is_finished():
            self.turn = self.auction.next_speaker(seat)
            return Event(seat, move)
        contract = self.auction.standing()
        if contract is None:
            self._play_without_contract()
            return Event(seat, move)
        self._award(contract, self.auction.bidder)
        return Event(seat, move, tuple(self.kitty), self.contractor, True)

    def _play_without_contract(self) -> None:
        self.is_over = self.rules.all_pass == "redeal"
        self.table.is_australian = self.rules.joker_rules == "australian"
        self.phase = PLAY
        self.turn = self.starter

    def _award(self, contract: Bid, contractor: int) -> None:
        self.contract = contract
        self.contractor = self.turn = contractor
        self.hands[contractor] = sorted(self.hands[contractor] + self.kitty)
        self.table = CardPlay(
            self.players,
            contract.trumps,
            contract.is_misere,
            self.rules.joker_rules == "australian",
            partner_of(contractor, self.players) if contract.is_misere else NO_SEAT,
        )
        self.phase = BURY

    def _bury(self, seat: int, move: Bury) -> Event:
        for card in move.cards:
            if card not in self.hands[seat]:
                raise not_held(card)
        kept = [card for card in self.hands[seat] if card not in move.cards]
        if len(move.cards) != KITTY_SIZE or len(kept) != HAND_SIZE:
            raise IllegalMove("bury_three", Text("Bury exactly three different cards."))
        self.hands[seat] = kept
        self.buried = move.cards
        self.phase = PLAY
        return Event(seat, move, NO_CARDS, seat)

    def _name_joker(self, suit: Suit) -> None:
        if not self.table.is_australian:
            game = self.rules.source_of("joker_rules")
            raise IllegalMove(
                "no_naming", Text("In {game} the joker is not given a suit in advance.", game=game)
            )
        if not self._can_name_joker():
            raise IllegalMove(
                "cannot_name",
                Text(
                    "Only a contractor who holds the joker without trumps may give it a suit, "
                    "once, before the first lead."
                ),
            )
        self.table.joker_suit = suit

    def _play_card(self, seat: int, move: Play) -> Event:
        table = self.table
        self.turn = table.play(seat, self.hands[seat], move)
        if table.cards:
            return Event(seat, move)
        is_lost_misere = table.is_misere and self.turn == self.contractor
        self.is_over = table.finished == HAND_SIZE or is_lost_misere
        opens_hand = self.contract is OPEN_MISERE and table.finished == 1
        return Event(seat, move, NO_CARDS, EVERYONE, opens_hand)

    # What is seen

    def view(self, basics: Basics) -> FiveHundredView:
        seat = basics["seat"]
        table = self.table
        is_open = self.contract is OPEN_MISERE and table.finished > 0
        return FiveHundredView(
            **basics,
            rules=self.rules,
            phase=FiveHundredPhase.OVER if self.is_over else self.phase,
            hand=() if seat is None else tuple(self._sorted_hand(seat)),
            hand_sizes=tuple([len(hand) for hand in self.hands]),
            contract=self.contract,
            contractor=seat_or_none(self.contractor),
            sitting_out=seat_or_none(table.sitting_out),
            buried=self.buried if seat == self.contractor else NO_CARDS,
            trumps=table.trumps,
            joker_suit=table.joker_suit,
            led=table.led,
            trick=tuple(zip(table.seats, table.cards, strict=True)),
            last_trick=tuple(zip(table.last_seats, table.last_cards, strict=True)),
            last_winner=seat_or_none(table.last_winner),
            tricks=tuple(table.tricks),
            open_hand=tuple(self._sorted_hand(self.contractor)) if is_open else None,
        )

    def _sorted_hand(self, seat: int) -> list[Card]:
        return sorted_hand(self.hands[seat], self.table.trumps, self.table.joker_suit)

    def _side_tricks(self) -> list[int]:
        tricks = [0] * side_count(self.players)
        for seat, taken in enumerate(self.table.tricks):
            tricks[side_of(seat, self.players)] += taken
        return tricks

    def itemise(self) -> list[list[ScoreLine]]:
        side = None if self.contract is None else side_of(self.contractor, self.players)
        lines = count_lines(self.rules, self.contract, side, self._side_tricks())
        return [lines[side_of(seat, self.players)] for seat in range(self.players)]

    def outcome(self) -> Outcome:
        scores = tuple([total(lines) for lines in self.itemise()])
        contract = self.contract
        tricks = self._side_tricks()[side_of(self.contractor, self.players)]
        made = contract is not None and is_made(contract, tricks)
        return Outcome(scores, self.contractor if made else None)

    def face_up(self) -> dict[str, Any]:
        return {
            "hands": [texts_of(self._sorted_hand(seat)) for seat in range(self.players)],
            "kitty": texts_of(self.kitty if self.contract is None else self.buried),
        }


def _burials(hand: list[Card]) -> list[Move]:
    moves: list[Move] = []
    for first in range(len(hand)):
        for second in range(first + 1, len(hand)):
            for third in range(second + 1, len(hand)):
                moves.append(bury_of(hand[first], hand[second], hand[third]))
    return moves
