"""A deal of Golf in play: draw or take a card, then swap it in or discard it."""

from typing import Any, Final, final

from kortbord.core.cards import CARD_TEXTS, NO_CARD, texts_of
from kortbord.core.dealing import Dealt
from kortbord.core.errors import IllegalMove
from kortbord.core.events import EVERYONE, Event
from kortbord.core.moves import Move
from kortbord.core.scores import ScoreLine, total
from kortbord.core.shuffle import Reshuffler
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER, State, seat_or_none
from kortbord.core.text import Text
from kortbord.core.view import Basics
from kortbord.games.golf.layout import ALL_SEATS, NEAR_SLOTS, Layout, knows
from kortbord.games.golf.moves import (
    DISCARD,
    DRAW,
    FLIPS,
    KNOCK,
    SKIP,
    SWAPS,
    TAKE,
    Flip,
    Peek,
    Swap,
    Trade,
)
from kortbord.games.golf.phases import Phase, Power
from kortbord.games.golf.powers import power_of, wrong_use
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import count_lines, knock_lines
from kortbord.games.golf.view import GolfView, Reshuffle

_WAITING_FOR: Final = {
    Phase.OPENING: Text("Everyone turns up their opening cards first."),
    Phase.DRAW: Text("Begin your turn by drawing or taking from the pile."),
    Phase.PLACE: Text("Swap in the card you hold, or discard it."),
    Phase.FLIP: Text("After a discard you must turn up a card."),
}


@final
class GolfState(State):
    def __init__(self, rules: GolfRules, dealt: Dealt, number: int, reshuffler: Reshuffler) -> None:
        super().__init__(len(dealt.hands), number % len(dealt.hands))
        self.rules = rules
        self.is_face_down = rules.is_face_down
        self.reshuffler = reshuffler
        self.layouts = [Layout(cards) for cards in dealt.hands]
        self.stock = dealt.stock[::-1]
        self.pile = dealt.pile.copy()
        self.first_pile: Final = dealt.pile
        self.reshuffles: tuple[Reshuffle, ...] = ()
        self.moves_made = 0
        self.flips_owed = [rules.opening_flips] * self.players
        self.phase = Phase.OPENING if rules.opening_flips else Phase.DRAW
        self.turns_left = TURNS_PER_PLAYER * self.players
        self.ender = NO_SEAT  # the seat that knocked, or first had all its cards face up
        self.peeks: list[tuple[int, Peek]] = []
        # The turn in progress.
        self.drawn = NO_CARD
        self.drawn_knowers = 0
        self.power: Power | None = None
        if self.is_face_down:
            for seat, layout in enumerate(self.layouts):
                for slot in NEAR_SLOTS:
                    layout.show(slot, seat)

    def become(self, other: State) -> None:
        assert isinstance(other, GolfState)
        super().become(other)
        self.pile = other.pile.copy()
        self.reshuffles = other.reshuffles
        self.moves_made = other.moves_made
        self.layouts = [layout.copy() for layout in other.layouts]
        self.stock = other.stock.copy()
        self.flips_owed = other.flips_owed.copy()
        self.phase = other.phase
        self.turns_left = other.turns_left
        self.ender = other.ender
        self.peeks = other.peeks.copy()
        self.drawn = other.drawn
        self.drawn_knowers = other.drawn_knowers
        self.power = other.power

    # What may be done

    def is_simultaneous(self) -> bool:
        return self.phase is Phase.OPENING

    def to_act(self) -> list[int]:
        if self.phase is not Phase.OPENING:
            return [self.turn]
        seats = [(self.turn + step) % self.players for step in range(self.players)]
        return [seat for seat in seats if self.flips_owed[seat]]

    def legal_moves(self, seat: int) -> list[Move]:
        if self.phase is Phase.OPENING:
            return self._flips(seat) if self.flips_owed[seat] else []
        if seat != self.turn:
            return []
        if self.phase is Phase.DRAW:
            return [DRAW, TAKE, KNOCK] if self._can_knock() else [DRAW, TAKE]
        if self.phase is Phase.PLACE:
            moves: list[Move] = [SWAPS[slot] for slot in range(len(self.layouts[seat].cards))]
            if self.drawn_knowers != ALL_SEATS:
                moves.append(DISCARD)
            return moves
        return self._flips(seat) if self.phase is Phase.FLIP else [*self._uses_of_power(), SKIP]

    def _can_knock(self) -> bool:
        return self.is_face_down and self.ender == NO_SEAT

    def _flips(self, seat: int) -> list[Move]:
        layout = self.layouts[seat]
        return [FLIPS[slot] for slot in range(len(layout.cards)) if not layout.is_face_up(slot)]

    def _uses_of_power(self) -> list[Move]:
        own = range(len(self.layouts[self.turn].cards))
        if self.power is Power.PEEK_OWN:
            return [Peek(self.turn, slot) for slot in own]
        if self.power is Power.TRADE_PEEKED:
            peek = self.peeks[-1][1]
            return [Trade(mine, peek.seat, peek.slot) for mine in own]
        places = [
            (seat, slot)
            for seat, layout in enumerate(self.layouts)
            if seat != self.turn and seat != self.ender
            for slot in range(len(layout.cards))
        ]
        if self.power is Power.TRADE:
            return [Trade(mine, seat, slot) for mine in own for seat, slot in places]
        return [Peek(seat, slot) for seat, slot in places]

    # Doing it

    def play(self, seat: int, move: Move) -> Event:
        event = self._play(seat, move)
        self.moves_made += 1
        return event

    def _play(self, seat: int, move: Move) -> Event:
        if self.phase is Phase.OPENING and isinstance(move, Flip):
            return self._opening_flip(seat, move)
        if self.phase is not Phase.OPENING:
            self.check_turn(seat)
        if self.phase is Phase.DRAW and (move is DRAW or move is TAKE):
            return self._pick_up(seat, move)
        if self.phase is Phase.PLACE and isinstance(move, Swap):
            return self._swap(seat, move)
        if self.phase is Phase.PLACE and move is DISCARD:
            return self._discard(seat)
        if self.phase is Phase.FLIP and isinstance(move, Flip):
            event = self._flip(seat, move)
            self._end_turn()
            return event
        if self.power is not None:
            return self._use_power(seat, move, self.power)
        if move is KNOCK:
            return self._knock(seat)
        raise IllegalMove("wrong_phase", _WAITING_FOR[self.phase])

    def _opening_flip(self, seat: int, move: Flip) -> Event:
        if not self.flips_owed[seat]:
            raise IllegalMove("no_flips_left", Text("You have turned up your opening cards."))
        event = self._flip(seat, move)
        self.flips_owed[seat] -= 1
        if not any(self.flips_owed):
            self.phase = Phase.DRAW
        return event

    def _flip(self, seat: int, move: Flip) -> Event:
        layout = self.layouts[seat]
        layout.check_slot(move.slot)
        if layout.is_face_up(move.slot):
            raise IllegalMove("already_face_up", Text("That card is already face up."))
        layout.turn_up(move.slot)
        return Event(seat, move, (layout.cards[move.slot],), EVERYONE, True)

    def _knock(self, seat: int) -> Event:
        if not self.is_face_down:
            raise IllegalMove("no_knocking", Text("Only the game with four cards has knocking."))
        if self.ender != NO_SEAT:
            raise IllegalMove("already_knocked", Text("Someone has already knocked."))
        if self.phase is not Phase.DRAW:
            raise IllegalMove("knock_too_late", Text("You knock instead of drawing, not after it."))
        self.ender = seat
        self._end_turn()
        return Event(seat, KNOCK)

    def _pick_up(self, seat: int, move: Move) -> Event:
        if move is DRAW and not self.stock:
            self.reshuffles += (Reshuffle(self.moves_made, tuple(self.pile[:-1])),)
            self.reshuffler.refill(self.stock, self.pile)
        self.phase = Phase.PLACE
        if move is TAKE:
            self.drawn, self.drawn_knowers = self.pile.pop(), ALL_SEATS
            return Event(seat, move, (self.drawn,))
        self.drawn, self.drawn_knowers = self.stock.pop(), 1 << seat
        return Event(seat, move, (self.drawn,), seat, True)

    def _swap(self, seat: int, move: Swap) -> Event:
        layout = self.layouts[seat]
        layout.check_slot(move.slot)
        old, new = layout.cards[move.slot], self.drawn
        reveals = not layout.is_face_up(move.slot)
        layout.put(move.slot, new, self.drawn_knowers)
        if not self.is_face_down:
            layout.turn_up(move.slot)
        self.pile.append(old)
        self.drawn = NO_CARD
        self._end_turn()
        return Event(seat, move, (old,) if self.is_face_down else (old, new), EVERYONE, reveals)

    def _discard(self, seat: int) -> Event:
        if self.drawn_knowers == ALL_SEATS:
            raise IllegalMove("must_swap", Text("A card taken from the pile must be swapped in."))
        card = self.drawn
        self.pile.append(card)
        self.drawn = NO_CARD
        self.power = power_of(self.rules, card) if self.is_face_down else None
        if self.power is not None:
            self.phase = Phase.POWER
        elif self.rules.flip_on_discard and self.layouts[seat].face_down_count() >= 2:
            self.phase = Phase.FLIP
        else:
            self._end_turn()
        return Event(seat, DISCARD, (card,))

    def _use_power(self, seat: int, move: Move, power: Power) -> Event:
        if move is not SKIP and move not in self._uses_of_power():
            if isinstance(move, Peek | Trade) and move.seat == self.ender:
                raise IllegalMove(
                    "knocker_is_safe", Text("Powers cannot reach the knocker's cards.")
                )
            raise wrong_use(power)
        if isinstance(move, Peek):
            return self._peek(seat, move)
        if isinstance(move, Trade):
            self.layouts[seat].trade(move.own, self.layouts[move.seat], move.slot)
        self._end_turn()
        return Event(seat, move)

    def _peek(self, seat: int, move: Peek) -> Event:
        layout = self.layouts[move.seat]
        layout.show(move.slot, seat)
        self.peeks.append((seat, move))
        if self.power is Power.PEEK_AND_TRADE:
            self.power = Power.TRADE_PEEKED
        else:
            self._end_turn()
        return Event(seat, move, (layout.cards[move.slot],), seat, True)

    def _end_turn(self) -> None:
        if self.ender == NO_SEAT and self.layouts[self.turn].face_down_count() == 0:
            self.ender = self.turn
        self.turn = self.left_of(self.turn)
        self.turns_left -= 1
        self.phase = Phase.DRAW
        self.power = None
        if self.turns_left == 0 or self.turn == self.ender or self._ends_without_lap():
            self.is_over = True
            self.phase = Phase.OVER
            for layout in self.layouts:
                for slot in range(len(layout.cards)):
                    layout.turn_up(slot)

    def _ends_without_lap(self) -> bool:
        return self.ender != NO_SEAT and not self.is_face_down and not self.rules.last_lap

    # What is seen

    def looks(self, seat: int) -> int:
        return 1 + len(self._peeks_by(seat)) if self.is_face_down else 0

    def _peeks_by(self, seat: int) -> list[Peek]:
        return [peek for peeker, peek in self.peeks if peeker == seat]

    def _latest_look(self, seat: int | None) -> tuple[tuple[int, int], ...]:
        if seat is None or not self.is_face_down:
            return ()
        places = [(peek.seat, peek.slot) for peek in self._peeks_by(seat)[-1:]]
        return tuple(places or [(seat, slot) for slot in NEAR_SLOTS])

    def view(self, basics: Basics) -> GolfView:
        seat = basics["seat"]
        is_holding = self.drawn != NO_CARD
        return GolfView(
            **basics,
            rules=self.rules,
            phase=self.phase,
            turn=None if self.is_over else self.turn,
            layouts=tuple([layout.visible() for layout in self.layouts]),
            known=tuple([layout.known_to(seat) for layout in self.layouts]),
            drawn=self.drawn if is_holding and knows(seat, self.drawn_knowers) else None,
            pile=tuple(self.pile),
            first_pile=tuple(self.first_pile),
            reshuffles=self.reshuffles,
            stock_size=len(self.stock),
            flips_owed=tuple(self.flips_owed),
            ender=seat_or_none(self.ender),
            power=self.power,
            look=self._latest_look(seat),
            turns_left=self.turns_left,
        )

    def itemise(self) -> list[list[ScoreLine]]:
        counts = [count_lines(self.rules, layout.cards) for layout in self.layouts]
        if self.ender != NO_SEAT:
            scores = [total(lines) for lines in counts]
            counts[self.ender] += knock_lines(self.rules, scores, self.ender)
        return counts

    def face_up(self) -> dict[str, Any]:
        return {
            "hands": [texts_of(layout.cards) for layout in self.layouts],
            "stock": texts_of(self.stock[::-1]),
            "drawn": None if self.drawn == NO_CARD else CARD_TEXTS[self.drawn],
        }
