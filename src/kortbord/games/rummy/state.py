"""A deal of rummy in play: draw or take, lay what you like, discard."""

from typing import final

from kortbord.core.cards import JOKER, NO_CARD, Card, texts_of
from kortbord.core.dealing import Dealt
from kortbord.core.events import EVERYONE, Event
from kortbord.core.moves import Move
from kortbord.core.scores import ScoreLine
from kortbord.core.shuffle import Reshuffler
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER, State, not_held, seat_or_none
from kortbord.core.view import Basics
from kortbord.games.rummy import refusals
from kortbord.games.rummy.duty import ADD_ALONE, ANY_PLAY, Duty, duty_for, is_free_take
from kortbord.games.rummy.hand import Hand, hand_of
from kortbord.games.rummy.jokers import ways_to_lay
from kortbord.games.rummy.listing import list_adds, list_bridges, list_melds, list_swaps
from kortbord.games.rummy.melds import Meld, check_meld, open_to
from kortbord.games.rummy.moves import (
    DISCARDS,
    DRAW,
    STOP,
    Add,
    Call,
    Discard,
    Draw,
    NewMeld,
    Stop,
    Swap,
    Take,
)
from kortbord.games.rummy.pieces import Piece, held_as
from kortbord.games.rummy.pile import check_call, check_take, fits_any, list_takes, right_calls
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import count_lines, parts_laid_by
from kortbord.games.rummy.view import RummyFaceUp, RummyPhase, RummyView


@final
class RummyState(State):
    def __init__(
        self, rules: RummyRules, dealt: Dealt, number: int, reshuffler: Reshuffler
    ) -> None:
        super().__init__(len(dealt.hands), number % len(dealt.hands))
        self.rules = rules
        self.reshuffler = reshuffler
        self.hands = [hand_of(cards) for cards in dealt.hands]
        self.stock = dealt.stock[::-1]
        self.pile = dealt.pile.copy()
        self.first_pile = tuple(dealt.pile)
        self.moves_made = 0
        self.reshuffles: list[int] = []
        self.melds: list[Meld] = []
        self.fines = [0] * self.players
        self.has_open_hands = rules.open_hands == "always" or (
            rules.open_hands == "first_deal" and number == 0
        )
        self.turns_left = TURNS_PER_PLAYER * self.players
        self.may_lay = [rules.first_meld == "at_once"] * self.players
        self.went_out = NO_SEAT
        # The turn in progress.
        self.has_drawn = False
        self.duty: Duty | None = None
        self.locked_card = NO_CARD  # taken free of duty, and so not to be discarded
        self.older_melds = 0  # how many melds lay there when the turn began
        self.discarder = NO_SEAT  # set while the others may call
        self.interrupted = NO_SEAT  # the seat that waits while a `card` call is laid off

    def become(self, other: State) -> None:
        assert isinstance(other, RummyState)
        super().become(other)
        self.hands = [hand.copy() for hand in other.hands]
        self.stock = other.stock.copy()
        self.pile = other.pile.copy()
        self.moves_made = other.moves_made
        self.reshuffles = other.reshuffles.copy()
        self.melds = other.melds.copy()
        self.fines = other.fines.copy()
        self.turns_left = other.turns_left
        self.may_lay = other.may_lay.copy()
        self.went_out = other.went_out
        self.has_drawn = other.has_drawn
        self.duty = other.duty
        self.locked_card = other.locked_card
        self.older_melds = other.older_melds
        self.discarder = other.discarder
        self.interrupted = other.interrupted

    # What may be done

    def calls_open(self) -> bool:
        return self.discarder != NO_SEAT

    def to_act(self) -> list[int]:
        seats = [self.turn]
        if self.calls_open():
            seat = self.left_of(self.turn)
            while seat != self.turn:
                if self._calls(seat):
                    seats.append(seat)
                seat = self.left_of(seat)
        return seats

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return self._calls(seat)
        if not self.has_drawn:
            moves: list[Move] = [DRAW if self._can_draw() else STOP]
            targets, bar = self._targets(seat), self._bar(seat)
            list_takes(self.rules, self.hands[seat], self.pile, targets, bar, moves)
            return moves + self._calls(seat) if self.calls_open() else moves
        moves = self._lays(seat) if self.may_lay[seat] else []
        duty = self.duty
        if duty is not None and duty.is_forced:
            return [move for move in moves if self._meets(duty, move)]
        hand = self.hands[seat]
        if self.rules.joker_swap and self.may_lay[seat]:
            for index, meld in enumerate(self.melds):
                list_swaps(hand, meld, index, moves)
        previous = NO_CARD
        for card in hand.cards:
            if card != previous and self._can_discard(hand, card):
                moves.append(DISCARDS[card])
            previous = card
        return moves

    def ways_to_lay(self, cards: list[Card]) -> list[Move]:
        return ways_to_lay(cards, self.melds)

    def _calls(self, seat: int) -> list[Move]:
        if not self.calls_open() or seat == self.discarder or not self.may_lay[seat]:
            return []
        return right_calls(self.rules, self.pile, self._targets(seat))

    def _lays(self, seat: int) -> list[Move]:
        moves: list[Move] = []
        hand = self.hands[seat]
        duty = self.duty
        list_melds(self.rules, hand, moves)
        targets = self._targets(seat)
        for index, meld in enumerate(self.melds):
            if meld.fits and (targets is self.melds or meld in targets):
                list_adds(hand, meld, index, moves)
                if duty is not None:
                    list_bridges(hand, meld, index, duty.mask, moves)
        return moves

    def _meets(self, duty: Duty, move: Move) -> bool:
        if isinstance(move, Add):
            return duty.is_met_by(move.pieces, move.meld >= self.older_melds)
        return isinstance(move, NewMeld) and duty.is_met_by(move.pieces, True)

    def _can_draw(self) -> bool:
        return len(self.stock) > 0 or (len(self.pile) > 1 and self.rules.empty_stock == "reshuffle")

    def _can_discard(self, hand: Hand, card: Card) -> bool:
        return card != self.locked_card or hand.mask == 1 << card

    def _bar(self, seat: int) -> str:
        """The option, if any, that keeps the seat from every take that carries a duty."""
        rules = self.rules
        if rules.pile_take == "top":
            return "pile_take"
        if rules.pile_needs_own_meld and all(meld.owner != seat for meld in self.melds):
            return "pile_needs_own_meld"
        return "" if self.may_lay[seat] or rules.unmet_duty == "fine" else "first_meld"

    def _targets(self, seat: int) -> list[Meld]:
        return open_to(self.rules, seat, self.melds)

    # Doing it

    def play(self, seat: int, move: Move) -> Event:
        event = self._call(seat, move) if isinstance(move, Call) else self._on_turn(seat, move)
        self.moves_made += 1
        return event

    def _on_turn(self, seat: int, move: Move) -> Event:
        self.check_turn(seat)
        if isinstance(move, Draw | Take | Stop):
            if self.has_drawn:
                raise refusals.already_drawn()
            event = self._take(move) if isinstance(move, Take) else self._draw_or_stop(move)
            self._begin_turn()
            return event
        if not self.has_drawn:
            raise refusals.draw_first()
        if not self.may_lay[seat] and not isinstance(move, Discard):
            raise refusals.too_early_to_lay(self.rules)
        if isinstance(move, NewMeld):
            self._meld(move.pieces)
        elif isinstance(move, Add):
            self._add(move.pieces, move.meld)
        elif self.duty is not None and self.duty.is_forced:
            raise self.duty.refusal()
        elif isinstance(move, Swap):
            self._swap(move.card, move.meld)
        else:
            assert isinstance(move, Discard)
            self._discard(move.card)
        return Event(seat, move)

    def _begin_turn(self) -> None:
        self.has_drawn = True
        self.discarder = NO_SEAT
        self.older_melds = len(self.melds)

    def _draw_or_stop(self, move: Move) -> Event:
        if isinstance(move, Stop):
            if self._can_draw():
                raise refusals.stop_too_early()
            self.is_over = True
            return Event(self.turn, move)
        if not self._can_draw():
            raise refusals.nothing_to_draw()
        if not self.stock:
            self.reshuffler.refill(self.stock, self.pile)
            self.reshuffles.append(self.moves_made)
        card = self.stock.pop()
        self.hands[self.turn].add(card)
        return Event(self.turn, move, (card,), EVERYONE if self.has_open_hands else self.turn, True)

    def _take(self, move: Take) -> Event:
        seat = self.turn
        targets, bar = self._targets(seat), self._bar(seat)
        check_take(self.rules, self.hands[seat], self.pile, targets, bar, move.count)
        taken = self._pick_up(seat, move.count)
        if is_free_take(self.rules, move.count):
            self.locked_card = taken[0]
        else:
            self.duty = duty_for(self.rules, taken)
        return Event(seat, move, tuple(taken))

    def _call(self, seat: int, move: Call) -> Event:
        if not self.calls_open() or seat == self.discarder:
            raise refusals.no_call(self.rules, seat == self.discarder)
        if not self.may_lay[seat]:
            raise refusals.too_early_to_lay(self.rules)
        check_call(self.rules, self.pile, self._targets(seat), move.count)
        taken = self._pick_up(seat, move.count)
        if self.rules.rummy_call == "card":
            self.interrupted = self.turn
            self.duty = Duty(ADD_ALONE, taken, True)
        else:
            self.duty = Duty(ANY_PLAY, taken[:1], True)
        self.turn = seat
        self._begin_turn()
        return Event(seat, move, tuple(taken))

    def _pick_up(self, seat: int, count: int) -> list[Card]:
        taken = self.pile[-count:]
        del self.pile[-count:]
        for card in taken:
            self.hands[seat].add(card)
        return taken

    def _meld(self, pieces: tuple[Piece, ...]) -> None:
        self._check_held(pieces)
        laid = list(pieces)
        check_meld(self.rules, laid)
        self._lay(
            pieces, len(self.melds), Meld(self.rules, laid, [self.turn] * len(laid), self.turn)
        )

    def _add(self, pieces: tuple[Piece, ...], index: int) -> None:
        meld = self._meld_at(index)
        self._check_held(pieces)
        if meld not in self._targets(self.turn):
            raise refusals.no_lay_off(self.rules)
        self._lay(pieces, index, meld.with_added(list(pieces), self.turn))

    def _lay(self, pieces: tuple[Piece, ...], index: int, meld: Meld) -> None:
        """Move the pieces from the hand to the table, where they leave `meld` at `index`."""
        if self.duty is not None:
            self.duty = self.duty.after(pieces, index >= self.older_melds)
        self.melds[index : index + 1] = [meld]
        hand = self.hands[self.turn]
        for piece in pieces:
            hand.remove(held_as(piece))
        if self.interrupted != NO_SEAT:
            self.turn = self.interrupted
            self.interrupted = NO_SEAT
            self.has_drawn = False
        elif not hand.cards:
            self._end_turn(self.rules.going_out == "any")

    def _swap(self, card: Card, index: int) -> None:
        if not self.rules.joker_swap:
            raise refusals.no_swaps(self.rules)
        meld = self._meld_at(index)
        self._check_held((card,))
        position = meld.joker_won_by(card)
        if position < 0:
            raise refusals.wrong_swap(card)
        self.melds[index] = meld.with_swapped(position, card)
        self.hands[self.turn].remove(card)
        self.hands[self.turn].add(JOKER)

    def _discard(self, card: Card) -> None:
        seat = self.turn
        hand = self.hands[seat]
        if not hand.holds(card):
            raise not_held(card)
        if not self._can_discard(hand, card):
            raise refusals.just_taken(card)
        hand.remove(card)
        self.pile.append(card)
        self._end_turn(
            not hand.cards
            and not (self.rules.going_out == "unplayable_discard" and fits_any(self.melds, card))
        )
        if not self.is_over and self.rules.rummy_call != "off":
            self.discarder = seat

    def _end_turn(self, goes_out: bool) -> None:
        if self.duty is not None:
            self.fines[self.turn] += 1
        if goes_out:
            self.went_out = self.turn
        self.may_lay[self.turn] = True
        self.turns_left -= 1
        self.is_over = goes_out or self.turns_left == 0
        self.turn = self.left_of(self.turn)
        self.has_drawn = False
        self.duty = None
        self.locked_card = NO_CARD

    def _meld_at(self, index: int) -> Meld:
        if not 0 <= index < len(self.melds):
            raise refusals.no_such_meld()
        return self.melds[index]

    def _check_held(self, pieces: tuple[Piece, ...]) -> None:
        rest = self.hands[self.turn].copy()
        for piece in pieces:
            if not rest.holds(held_as(piece)):
                raise not_held(held_as(piece))
            rest.remove(held_as(piece))

    # What is seen

    def view(self, basics: Basics) -> RummyView:
        seat = basics["seat"]
        hands = self.hands
        phase = RummyPhase.PLAY if self.has_drawn else RummyPhase.DRAW
        return RummyView(
            **basics,
            rules=self.rules,
            phase=RummyPhase.OVER if self.is_over else phase,
            turn=None if self.is_over else self.turn,
            hand=() if seat is None else tuple(hands[seat].cards),
            hand_sizes=tuple([len(hand.cards) for hand in hands]),
            open_hands=tuple([tuple(h.cards) for h in hands]) if self.has_open_hands else None,
            pile=tuple(self.pile),
            pile_size=len(self.pile),
            stock_size=len(self.stock),
            first_pile=self.first_pile,
            reshuffles=tuple(self.reshuffles),
            melds=tuple(self.melds),
            older_melds=self.older_melds,
            may_lay=tuple(self.may_lay),
            duty=self.duty,
            locked_card=None if self.locked_card == NO_CARD else self.locked_card,
            fines=tuple(self.fines),
            calls_open=self.calls_open(),
            turns_left=self.turns_left,
            went_out=seat_or_none(self.went_out),
        )

    def itemise(self) -> list[list[ScoreLine]]:
        return [
            count_lines(
                self.rules,
                parts_laid_by(seat, self.melds),
                self.hands[seat].cards,
                self.fines[seat],
                seat == self.went_out,
            )
            for seat in range(self.players)
        ]

    def face_up(self) -> RummyFaceUp:
        return {
            "hands": [texts_of(hand.cards) for hand in self.hands],
            "stock": texts_of(self.stock[::-1]),
        }
