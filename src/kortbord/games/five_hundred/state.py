"""A deal of Five Hundred in play: the auction, the kitty and the tricks."""

from collections.abc import Sequence
from typing import Final, final

from kortbord.core.cards import JOKER, NO_CARD, Card, Suit, texts_of
from kortbord.core.dealing import Dealt
from kortbord.core.errors import IllegalMove
from kortbord.core.events import EVERYONE, NO_CARDS, Event
from kortbord.core.moves import Move
from kortbord.core.names import card_text
from kortbord.core.scores import Outcome, ScoreLine, total
from kortbord.core.state import NO_SEAT, State, not_held, seat_or_none
from kortbord.core.text import Text
from kortbord.core.view import Basics
from kortbord.games.five_hundred.auction import Auction, bid_text
from kortbord.games.five_hundred.moves import (
    ALONE,
    DOUBLE_MISERE,
    NAMES,
    OPEN_MISERE,
    PARTNERS,
    UNSEEN_BURY,
    Alone,
    Bid,
    Bury,
    Name,
    Partner,
    Pass,
    Play,
    burials,
)
from kortbord.games.five_hundred.play import CardPlay
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines
from kortbord.games.five_hundred.seating import partners_of, side_count
from kortbord.games.five_hundred.tricks import HAND_SIZE, KITTY_SIZE, NO_SUIT, is_bower, sorted_hand
from kortbord.games.five_hundred.view import FiveHundredFaceUp, FiveHundredPhase, FiveHundredView

AUCTION: Final = FiveHundredPhase.AUCTION
BURY: Final = FiveHundredPhase.BURY
PARTNER: Final = FiveHundredPhase.PARTNER
PLAY: Final = FiveHundredPhase.PLAY
_WAITING_FOR: Final = {
    AUCTION: Text("The auction is on: bid or pass."),
    BURY: Text("Bury as many cards as you picked up first."),
    PARTNER: Text("First call a partner's card, or say that you play alone."),
    PLAY: Text("It is time to play a card."),
}


@final
class FiveHundredState(State):
    """`buried` is out of play. In double misère, `handed_on` went from contractor to partner.

    `partner` holds the card that a contractor among five called, and is secret until it falls.
    """

    def __init__(
        self, rules: FiveHundredRules, dealt: Dealt, number: int, totals: Sequence[int]
    ) -> None:
        super().__init__(len(dealt.hands), number % len(dealt.hands))
        self.rules = rules
        self.totals = totals
        self.starter = self.turn
        self.hands = [sorted(cards) for cards in dealt.hands]
        self.kitty = dealt.kitty
        self.unused = dealt.stock
        self.buried = NO_CARDS
        self.handed_on = NO_CARDS
        self.phase = AUCTION
        self.auction = Auction(rules, self.players)
        self.contract: Bid | None = None
        self.contractor = NO_SEAT
        self.called_card = NO_CARD
        self.partner = NO_SEAT
        self.table = CardPlay(self.players, NO_SUIT, False, False, 0)

    def become(self, other: State) -> None:
        assert isinstance(other, FiveHundredState)
        super().become(other)
        self.hands = [hand.copy() for hand in other.hands]
        self.buried = other.buried
        self.handed_on = other.handed_on
        self.phase = other.phase
        self.auction = other.auction.copy()
        self.contract = other.contract
        self.contractor = other.contractor
        self.called_card = other.called_card
        self.partner = other.partner
        self.table = other.table.copy()

    # What may be done

    def to_act(self) -> list[int]:
        return [self.turn]

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return []
        if self.phase is AUCTION:
            return self.auction.legal_moves(seat)
        if self.phase is BURY:
            return burials(self.hands[seat])
        if self.phase is PARTNER:
            others = sorted([card for hand in self.hands for card in hand])
            return [ALONE, *[PARTNERS[card] for card in others if self._can_call(card)]]
        moves = self.table.legal_moves(self.hands[seat])
        if self._can_name_joker():
            moves.extend(NAMES)
        return moves

    def _can_call(self, card: Card) -> bool:
        is_own = card in self.hands[self.contractor] or card in self.buried
        return not (is_own or card >= JOKER or is_bower(card, self.table.trumps))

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
        if self.table.sitting_out >> seat & 1 and self.contract is not None:
            name = bid_text(self.rules, self.contract)
            why = Text("You sit out while your partner plays {bid}.", bid=name)
            raise IllegalMove("sitting_out", why)
        self.check_turn(seat)
        if self.phase is PLAY and isinstance(move, Play):
            return self._play_card(seat, move)
        if self.phase is AUCTION and isinstance(move, Bid | Pass):
            return self._speak(seat, move)
        if self.phase is BURY and isinstance(move, Bury):
            return self._bury(seat, move)
        if self.phase is PARTNER and isinstance(move, Partner | Alone):
            if isinstance(move, Partner):
                self._call_partner(move.card)
            self.phase = PLAY
            return Event(seat, move)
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
        contract = self.auction.contract()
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
        is_solo = contract.is_misere and contract is not DOUBLE_MISERE
        idle = partners_of(self.rules, self.players, contractor) if is_solo else []
        self.table = CardPlay(
            self.players,
            contract.trumps,
            contract.is_misere,
            self.rules.joker_rules == "australian",
            sum([1 << seat for seat in idle]),
        )
        self.phase = BURY

    def _bury(self, seat: int, move: Bury) -> Event:
        for card in move.buried:
            if card not in self.hands[seat]:
                raise not_held(card)
        kept = [card for card in self.hands[seat] if card not in move.buried]
        if len(move.buried) != len(self.kitty) or len(kept) != HAND_SIZE:
            if len(self.kitty) == KITTY_SIZE:
                raise IllegalMove("bury_three", Text("Bury exactly three different cards."))
            raise IllegalMove("bury_five", Text("Bury exactly five different cards."))
        self.hands[seat] = kept
        if self.contract is DOUBLE_MISERE and seat == self.contractor:
            self.handed_on = move.buried
            self.turn = (seat + 2) % self.players
            self.hands[self.turn] = sorted([*self.hands[self.turn], *move.buried])
            return Event(seat, move, NO_CARDS, seat, True)
        self.buried = move.buried
        self.turn = self.contractor
        self.phase = PARTNER if self.players == 5 and not self.table.is_misere else PLAY
        return Event(seat, move, NO_CARDS, seat)

    def _call_partner(self, card: Card) -> None:
        if not self._can_call(card):
            why = Text(
                "You cannot call {card}. Call a card that another player holds, but not the joker "
                "or a bower.",
                card=card_text(card),
            )
            raise IllegalMove("cannot_call", why)
        self.called_card = card
        self.partner = [card in hand for hand in self.hands].index(True)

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
        sides = side_count(self.rules, self.players) if table.is_misere else 0
        is_lost_misere = table.is_misere and self.turn % sides == self.contractor % sides
        self.is_over = len(table.winners) == HAND_SIZE or is_lost_misere
        opens_hand = self.contract is OPEN_MISERE and len(table.winners) == 1
        return Event(seat, move, NO_CARDS, EVERYONE, opens_hand)

    # What is seen

    def view(self, basics: Basics) -> FiveHundredView:
        seat = basics["seat"]
        table = self.table
        is_open = self.contract is OPEN_MISERE and len(table.winners) > 0
        if self.handed_on and seat == (self.contractor + 2) % self.players:
            basics["log"] = tuple([self._with_handed_on(event) for event in basics["log"]])
        return FiveHundredView(
            **basics,
            rules=self.rules,
            phase=FiveHundredPhase.OVER if self.is_over else self.phase,
            hand=() if seat is None else tuple(self._sorted_hand(seat)),
            hand_sizes=tuple([len(hand) for hand in self.hands]),
            contract=self.contract,
            contractor=seat_or_none(self.contractor),
            seats_out=tuple(
                [idle for idle in range(self.players) if table.sitting_out >> idle & 1]
            ),
            buried=self._buried_by(seat),
            called_card=None if self.called_card == NO_CARD else self.called_card,
            partner=self._partner_known_to(seat),
            trumps=table.trumps,
            joker_suit=table.joker_suit,
            led=table.led,
            trick=tuple(zip(table.seats, table.cards, strict=True)),
            last_trick=tuple(zip(table.last_seats, table.last_cards, strict=True)),
            trick_winners=tuple(table.winners),
            tricks=tuple(table.tricks),
            open_hand=tuple(self._sorted_hand(self.contractor)) if is_open else None,
        )

    def _with_handed_on(self, event: Event) -> Event:
        """The contractor's bury shows its cards to the partner who picks them up."""
        if event.move is UNSEEN_BURY:
            return Event(event.seat, event.move, self.handed_on, event.witness, event.reveals)
        return event

    def _buried_by(self, seat: int | None) -> tuple[Card, ...]:
        if not self.handed_on:
            return self.buried if seat == self.contractor else NO_CARDS
        if seat == self.contractor:
            return self.handed_on
        return self.buried if seat == (self.contractor + 2) % self.players else NO_CARDS

    def _partner_known_to(self, seat: int | None) -> int | None:
        if self.partner == NO_SEAT:
            return None
        has_fallen = self.called_card not in self.hands[self.partner]
        return self.partner if has_fallen or seat == self.partner else None

    def _sorted_hand(self, seat: int) -> list[Card]:
        return sorted_hand(self.hands[seat], self.table.trumps, self.table.joker_suit)

    def itemise(self) -> list[list[ScoreLine]]:
        sides = side_count(self.rules, self.players)
        tricks = [sum(self.table.tricks[side::sides]) for side in range(sides)]
        contractor = None if self.contract is None else self.contractor % sides
        partner = seat_or_none(self.partner)
        lines = count_lines(self.rules, self.contract, contractor, tricks, partner, self.totals)
        return [lines[seat % sides] for seat in range(self.players)]

    def outcome(self) -> Outcome:
        scores = tuple([total(lines) for lines in self.itemise()])
        if self.contract is None:
            return Outcome(scores)
        maker = self.contractor if scores[self.contractor] > 0 else None
        partner = seat_or_none(self.partner)
        return Outcome(scores, maker, self.contractor, self.contract.name, partner)

    def face_up(self) -> FiveHundredFaceUp:
        places: FiveHundredFaceUp = {
            "hands": [texts_of(self._sorted_hand(seat)) for seat in range(self.players)],
            "kitty": texts_of(self.kitty if self.contract is None else self.buried),
        }
        if self.unused:
            places["stock"] = texts_of(self.unused)
        return places
