"""A deal of Golf in play: draw or take a card, then swap it in or discard it."""

from typing import Final, final

from kortbord.core.cards import CARD_TEXTS, NO_CARD, Card, rank_of, texts_of
from kortbord.core.dealing import Dealt
from kortbord.core.errors import IllegalMove
from kortbord.core.events import EVERYONE, Event
from kortbord.core.moves import Move
from kortbord.core.scores import ScoreLine, total
from kortbord.core.shuffle import Reshuffler
from kortbord.core.state import NO_SEAT, TURNS_PER_PLAYER, State, seat_or_none
from kortbord.core.text import Text
from kortbord.core.view import Basics
from kortbord.games.golf.layout import ALL_SEATS, NEAR_SLOTS, Layout, knows, texts_in
from kortbord.games.golf.moves import (
    DISCARD,
    DRAW,
    FLIPS,
    KNOCK,
    SKIP,
    SNAPS,
    SWAPS,
    TAKE,
    Flip,
    Give,
    Peek,
    Snap,
    Swap,
    Trade,
)
from kortbord.games.golf.phases import GolfPhase, Power
from kortbord.games.golf.powers import power_of
from kortbord.games.golf.refusals import WAITING_FOR, refusal_of_snap, wrong_use
from kortbord.games.golf.rules import MOST_CARDS, GolfRules
from kortbord.games.golf.scoring import count_lines, knock_lines
from kortbord.games.golf.view import Attempt, GolfFaceUp, GolfView, Reshuffle

_FEWEST_TO_SNAP: Final = 3
"""Cards in stock and pile together: one for a penalty, one to draw, and the pile's top card."""


@final
class GolfState(State):
    def __init__(self, rules: GolfRules, dealt: Dealt, number: int, reshuffler: Reshuffler) -> None:
        super().__init__(len(dealt.hands), number % len(dealt.hands))
        self.rules = rules
        self.is_face_down = rules.is_face_down
        self.has_snaps = rules.snap != "off"
        self.reshuffler = reshuffler
        self.layouts = [Layout(cards) for cards in dealt.hands]
        self.stock = dealt.stock[::-1]
        self.pile = dealt.pile.copy()
        self.first_pile: Final = dealt.pile
        self.reshuffles: tuple[Reshuffle, ...] = ()
        self.moves_made = 0
        self.flips_owed = [rules.opening_flips] * self.players
        self.phase = GolfPhase.OPENING if rules.opening_flips else GolfPhase.DRAW
        self.turns_left = TURNS_PER_PLAYER * self.players
        self.ender = NO_SEAT  # the seat that knocked, or first had all its cards face up
        self.peeks: list[tuple[int, Peek]] = []
        self.snaps: tuple[Attempt, ...] = ()
        self.untried = 0  # a bit for each seat that has a try left in the window for snaps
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
        self.snaps = other.snaps
        self.untried = other.untried
        self.drawn = other.drawn
        self.drawn_knowers = other.drawn_knowers
        self.power = other.power

    # What may be done

    def is_simultaneous(self) -> bool:
        return self.phase is GolfPhase.OPENING

    def calls_open(self) -> bool:
        return self.untried != 0 and any(self._can_snap(seat) for seat in range(self.players))

    def to_act(self) -> list[int]:
        if self.phase is GolfPhase.OPENING:
            return [seat for seat in self._seats_in_order() if self.flips_owed[seat]]
        if self.untried:
            return [s for s in self._seats_in_order() if s == self.turn or self._can_snap(s)]
        return [self.snaps[-1].seat if self.phase is GolfPhase.GIVE else self.turn]

    def _seats_in_order(self) -> list[int]:
        return [(self.turn + step) % self.players for step in range(self.players)]

    def legal_moves(self, seat: int) -> list[Move]:
        layout = self.layouts[seat]
        if self.phase is GolfPhase.OPENING:
            return self._flips(seat) if self.flips_owed[seat] else []
        if self.phase is GolfPhase.GIVE:
            return [Give(slot) for slot in layout.filled_slots() if seat == self.snaps[-1].seat]
        if seat != self.turn:
            return self._snaps(seat)
        moves: list[Move]
        if self.phase is GolfPhase.DRAW:
            moves = [DRAW, TAKE, KNOCK] if self._can_knock() else [DRAW, TAKE]
            return moves + self._snaps(seat) if self.untried else moves
        if self.phase is GolfPhase.PLACE:
            moves = [SWAPS[slot] for slot, card in enumerate(layout.cards) if card != NO_CARD]
            if self.drawn_knowers != ALL_SEATS:
                moves.append(DISCARD)
            return moves
        if self.phase is GolfPhase.FLIP:
            return [*self._flips(seat), SKIP] if self.rules.flip_is_optional else self._flips(seat)
        return [*self._uses_of_power(), SKIP]

    def _can_knock(self) -> bool:
        return self.is_face_down and self.ender == NO_SEAT

    def _flips(self, seat: int) -> list[Move]:
        layout = self.layouts[seat]
        return [FLIPS[slot] for slot in range(len(layout.cards)) if not layout.is_face_up(slot)]

    def _uses_of_power(self) -> list[Move]:
        own = self.layouts[self.turn].filled_slots()
        if self.power is Power.PEEK_OWN:
            return [Peek(self.turn, slot) for slot in own]
        if self.power is Power.TRADE_PEEKED:
            peek = self.peeks[-1][1]
            return [Trade(mine, peek.seat, peek.slot) for mine in own]
        places = [
            (seat, slot)
            for seat, layout in enumerate(self.layouts)
            if seat != self.turn and seat != self.ender
            for slot in layout.filled_slots()
        ]
        if self.power is Power.TRADE:
            return [Trade(mine, seat, slot) for mine in own for seat, slot in places]
        return [Peek(seat, slot) for seat, slot in places]

    def _can_snap(self, seat: int) -> bool:
        return self.untried >> seat & 1 != 0 and self._bar_to_snap(seat) is None

    def _bar_to_snap(self, seat: int) -> str | None:
        """The code of the rule that keeps the seat from snapping while the window is open."""
        if seat == self.ender:
            return "knocker_cannot_snap"
        if self.layouts[seat].size() >= MOST_CARDS:
            return "layout_full"
        if len(self.stock) + len(self.pile) < _FEWEST_TO_SNAP:
            return "too_few_to_snap"
        return None

    def _snaps(self, seat: int) -> list[Move]:
        if not self._can_snap(seat):
            return []
        owners = list(range(self.players)) if self.rules.snap == "any" else [seat]
        return [
            SNAPS[owner][slot]
            for owner in owners
            if owner != self.ender
            for slot in self.layouts[owner].filled_slots()
        ]

    # Doing it

    def play(self, seat: int, move: Move) -> Event:
        event = self._play(seat, move)
        self.moves_made += 1
        return event

    def _play(self, seat: int, move: Move) -> Event:
        if self.phase is GolfPhase.OPENING and isinstance(move, Flip):
            return self._opening_flip(seat, move)
        if self.phase is GolfPhase.GIVE:
            return self._give(seat, move)
        if isinstance(move, Snap):
            return self._snap(seat, move)
        if self.phase is not GolfPhase.OPENING:
            self.check_turn(seat)
        if self.phase is GolfPhase.DRAW and (move is DRAW or move is TAKE):
            return self._pick_up(seat, move)
        if self.phase is GolfPhase.PLACE and isinstance(move, Swap):
            return self._swap(seat, move)
        if self.phase is GolfPhase.PLACE and move is DISCARD:
            return self._discard(seat)
        if self.phase is GolfPhase.FLIP and isinstance(move, Flip):
            event = self._flip(seat, move)
            self._end_turn()
            return event
        if self.phase is GolfPhase.FLIP and move is SKIP and self.rules.flip_is_optional:
            self._end_turn()
            return Event(seat, move)
        if self.power is not None:
            return self._use_power(seat, move, self.power)
        if move is KNOCK:
            return self._knock(seat)
        raise IllegalMove("wrong_phase", WAITING_FOR[self.phase])

    def _opening_flip(self, seat: int, move: Flip) -> Event:
        if not self.flips_owed[seat]:
            raise IllegalMove("no_flips_left", Text("You have turned up your opening cards."))
        event = self._flip(seat, move)
        self.flips_owed[seat] -= 1
        if not any(self.flips_owed):
            self.phase = GolfPhase.DRAW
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
        if self.phase is not GolfPhase.DRAW:
            raise IllegalMove("knock_too_late", Text("You knock instead of drawing, not after it."))
        self.ender = seat
        self._end_turn()
        self.untried = 0
        return Event(seat, KNOCK)

    def _pick_up(self, seat: int, move: Move) -> Event:
        if move is TAKE:
            self.drawn, self.drawn_knowers = self.pile.pop(), ALL_SEATS
        else:
            self.drawn, self.drawn_knowers = self._draw(), 1 << seat
        self.phase = GolfPhase.PLACE
        self.untried = 0
        return Event(seat, move, (self.drawn,), EVERYONE if move is TAKE else seat, move is DRAW)

    def _draw(self) -> Card:
        if not self.stock:
            shuffled_in = tuple(self.pile[:-1])
            self.reshuffler.refill(self.stock, self.pile)
            self.reshuffles += (Reshuffle(self.moves_made, shuffled_in),)
        return self.stock.pop()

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
            self.phase = GolfPhase.POWER
        elif self.rules.flip_on_discard and self.layouts[seat].face_down_count() >= 2:
            self.phase = GolfPhase.FLIP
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

    def _snap(self, seat: int, move: Snap) -> Event:
        if move not in self._snaps(seat):
            raise refusal_of_snap(self._fault_in(seat, move))
        layout, slot = self.layouts[move.seat], move.slot
        card = layout.cards[slot]
        penalty_slot: int | None = None
        if rank_of(card) == rank_of(self.pile[-1]):
            self.pile.append(card)
            layout.put(slot, NO_CARD, 0)
            self.untried = 0
            if move.seat != seat:
                self.phase = GolfPhase.GIVE
            elif layout.size() == 0:
                self._end_deal()
        else:
            penalty_slot = self.layouts[seat].add(self._draw())
            layout.put(slot, card, ALL_SEATS)
            self.untried &= ~(1 << seat)
        self.snaps += (Attempt(self.moves_made, seat, move.seat, slot, card, penalty_slot),)
        return Event(seat, move, (card,), EVERYONE, True)

    def _fault_in(self, seat: int, move: Snap) -> str:
        if not self.has_snaps:
            return "no_snaps"
        if not self.untried >> seat & 1:
            return "already_snapped" if self.untried else "no_snap_now"
        if move.seat != seat and self.rules.snap == "own":
            return "snap_own_only"
        return self._bar_to_snap(seat) or (
            "knocker_is_safe" if move.seat == self.ender else "no_such_slot"
        )

    def _give(self, seat: int, move: Move) -> Event:
        gap, layout = self.snaps[-1], self.layouts[seat]
        if seat != gap.seat or not isinstance(move, Give):
            raise IllegalMove("wrong_phase", WAITING_FOR[self.phase])
        layout.check_slot(move.slot)
        layout.trade(move.slot, self.layouts[gap.owner], gap.slot)
        self.phase = GolfPhase.DRAW
        if layout.size() == 0:
            self._end_deal()
        return Event(seat, move)

    def _end_turn(self) -> None:
        if self.ender == NO_SEAT and self.layouts[self.turn].face_down_count() == 0:
            self.ender = self.turn
        self.turn = self.left_of(self.turn)
        self.turns_left -= 1
        self.phase = GolfPhase.DRAW
        self.power = None
        if self.turns_left == 0 or self.turn == self.ender or self._ends_without_lap():
            self._end_deal()
        elif self.has_snaps:
            self.untried = (1 << self.players) - 1

    def _end_deal(self) -> None:
        self.is_over = True
        self.phase = GolfPhase.OVER
        for layout in self.layouts:
            for slot in layout.filled_slots():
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
            empty_slots=tuple([tuple(layout.empty_slots()) for layout in self.layouts]),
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
            calls_open=self.calls_open(),
            snaps=self.snaps,
            gap=(self.snaps[-1].owner, self.snaps[-1].slot)
            if self.phase is GolfPhase.GIVE
            else None,
        )

    def itemise(self) -> list[list[ScoreLine]]:
        counts = [count_lines(self.rules, layout.slots()) for layout in self.layouts]
        if self.ender != NO_SEAT:
            scores = [total(lines) for lines in counts]
            counts[self.ender] += knock_lines(self.rules, scores, self.ender)
        return counts

    def face_up(self) -> GolfFaceUp:
        return {
            "hands": [texts_in(layout.slots()) for layout in self.layouts],
            "stock": texts_of(self.stock[::-1]),
            "drawn": None if self.drawn == NO_CARD else CARD_TEXTS[self.drawn],
        }
