"""One deal of any game: the cards as dealt, the moves so far, and the position they lead to.

Compiled code raises TypeError for an argument that is not its declared `int` or `str`. So seats,
player counts and seeds are declared loosely here, and checked by hand.
"""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from typing import Any, Final, SupportsIndex, final

from kortbord.core.cards import Card, parse_card
from kortbord.core.dealing import Dealt, Pack
from kortbord.core.errors import IllegalMove, InvalidRules
from kortbord.core.events import Event
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome, ScoreLine
from kortbord.core.shuffle import Reshuffler, shuffled
from kortbord.core.state import NO_SEAT, State
from kortbord.core.text import Text, number_excerpt
from kortbord.core.view import Basics, View
from kortbord.games import family_of


def pack_for(rules: Rules, players: object) -> Pack:
    """The pack, once it is known that this many can play by these rules."""
    return _pack_for(rules, family_of(rules).player_count(rules, players))


@lru_cache(maxsize=256)
def _pack_for(rules: Rules, players: int) -> Pack:
    family = family_of(rules)
    family.check_players(rules, players)
    return family.pack(rules, players)


@final
class Deal:
    """One shuffled deal. Without a seed, it draws on the system's secure randomness.

    Within a match, `number` counts the deals from 0 and decides who begins, and `totals` is each
    seat's score so far. `dealt` and `reshuffles` fix the cards, for `arrange` and records.
    """

    def __init__(
        self,
        rules: Rules,
        players: SupportsIndex,
        seed: SupportsIndex | str | None = None,
        *,
        number: int = 0,
        totals: Sequence[int] | None = None,
        dealt: Dealt | None = None,
        reshuffles: list[list[Card]] | None = None,
    ) -> None:
        family = family_of(rules)
        pack = pack_for(rules, players)
        key = secrets.token_hex(32) if seed is None else str(seed)
        self.rules: Final = rules
        self.players: Final = pack.players
        self.number: Final = number
        self.totals: Final = (0,) * pack.players if totals is None else tuple(totals)
        self.dealt: Final = pack.deal(shuffled(pack.cards, key, 0)) if dealt is None else dealt
        self.events: list[Event] = []
        self._family: Final[str] = family.name
        self._reshuffler = Reshuffler(key, reshuffles or [])
        self._state: State = family.start(rules, self.dealt, number, self.totals, self._reshuffler)
        self._outcome: Outcome | None = None

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def to_act(self) -> list[int]:
        """The seats with a legal move, starting with the one that play is waiting for."""
        return [] if self._state.is_over else self._state.to_act()

    def legal_moves(self, seat: SupportsIndex | None) -> list[Move]:
        index = self._index_of(seat)
        return [] if self._state.is_over or index == NO_SEAT else self._state.legal_moves(index)

    def moves_with(self, seat: int, cards: Sequence[str]) -> list[Move]:
        """Every legal meld and add of exactly these cards, also those too long to be listed."""
        chosen = [parse_card(card) for card in cards]
        candidates = self._state.ways_to_lay(chosen) if chosen else []
        return [move for move in candidates if self.is_legal(seat, move)]

    def is_legal(self, seat: int, move: object) -> bool:
        try:
            self.copy().play(seat, move)
        except IllegalMove:
            return False
        return True

    def parse(self, text: str) -> Move:
        """The move that a text names, legal or not. Raises BadNotation if it names none."""
        return family_of(self.rules).parse(text)

    def play(self, seat: SupportsIndex, move: object) -> None:
        """Make a move, given as a `Move` or as its text. A refused move changes nothing."""
        if not isinstance(move, Move) or move.family != self._family:
            move = self.parse(str(move))
        if self._state.is_over:
            raise IllegalMove("deal_over", Text("The deal is over."))
        index = self._index_of(seat)
        if index == NO_SEAT:
            raise IllegalMove("no_such_seat", _no_such_seat(seat))
        self.events.append(self._state.play(index, move))

    def view(self, seat: SupportsIndex | None = None) -> View:
        """All that the seat may know and nothing else. None is a spectator."""
        viewer = None if seat is None else self._index_of(seat)
        if viewer == NO_SEAT:
            raise InvalidRules("no_such_seat", _no_such_seat(seat))
        basics = Basics(
            family=self._family,
            players=self.players,
            seat=viewer,
            deal_number=self.number,
            totals=self.totals,
            to_act=tuple(self.to_act),
            legal_moves=tuple(self.legal_moves(viewer)),
            log=tuple([event.seen_by(viewer) for event in self.events]),
        )
        return self._state.view(basics)

    def _index_of(self, seat: object) -> int:
        """A seat of this deal as a plain int, also from one of NumPy's; otherwise NO_SEAT."""
        index = seat if type(seat) is int else int(seat) if isinstance(seat, Integral) else NO_SEAT
        return index if 0 <= index < self.players else NO_SEAT

    @property
    def outcome(self) -> Outcome | None:
        if self._outcome is None and self._state.is_over:
            self._outcome = self._state.outcome()
        return self._outcome

    @property
    def scores(self) -> list[int] | None:
        """One number per seat, or None until the deal is over."""
        outcome = self.outcome
        return None if outcome is None else list(outcome.scores)

    def itemise(self) -> list[list[ScoreLine]]:
        """Each seat's count line by line. Before the end, this shows hidden cards."""
        return self._state.itemise()

    def face_up(self) -> dict[str, Any]:
        """Every hand and the other hidden places, as plain JSON."""
        return dict(self._state.face_up())

    @property
    def reshuffles(self) -> list[list[Card]]:
        """The order of the stock, top first, after each reshuffle so far."""
        return self._reshuffler.orders

    @property
    def calls_open(self) -> bool:
        """Whether a call may be tried now. It says nothing of whether one would be right."""
        return self._state.calls_open()

    @property
    def callers(self) -> list[int]:
        """The seats that have a legal call or snap, in the order of `to_act`."""
        seats = self.to_act if self.calls_open else []
        return [seat for seat in seats if any(move.is_call for move in self.legal_moves(seat))]

    @property
    def is_simultaneous(self) -> bool:
        """Whether the seats in `to_act` are making moves that do not affect each other."""
        return self._state.is_simultaneous()

    def looks(self, seat: int) -> int:
        """How many times the seat has been shown cards that it then has to remember."""
        return self._state.looks(seat)

    def can_undo(self, seat: int) -> bool:
        """Whether the last move was this seat's, uncovered nothing and left the deal unfinished."""
        if self.is_over or not self.events:
            return False
        return self.events[-1].seat == seat and not self.events[-1].reveals

    def undone(self) -> "Deal":
        """A new deal that is this one without its last move."""
        return self.rewound(len(self.events) - 1)

    def rewound(self, moves: int) -> "Deal":
        """A new deal that is this one after only its first `moves` moves."""
        twin = self._unplayed()
        for event in self.events[: max(moves, 0)]:
            twin.play(event.seat, event.move)
        return twin

    def copy(self) -> "Deal":
        """An independent deal in the same position, with the same cards still to come."""
        twin = self._unplayed()
        twin.events = self.events.copy()
        twin._reshuffler.orders = self.reshuffles.copy()
        twin._state.become(self._state)
        return twin

    def _unplayed(self) -> "Deal":
        return Deal(
            self.rules,
            self.players,
            self._reshuffler.seed,
            number=self.number,
            totals=self.totals,
            dealt=self.dealt,
            reshuffles=self._reshuffler.script,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        shuffles = (self._reshuffler.seed, self.dealt, self._reshuffler.script)
        return _replayed, (self.rules, self.number, self.totals, *shuffles, self.events)


def _replayed(
    rules: Rules,
    number: int,
    totals: tuple[int, ...],
    seed: str,
    dealt: Dealt,
    reshuffles: list[list[Card]],
    events: list[Event],
) -> Deal:
    deal = Deal(
        rules, len(totals), seed, number=number, totals=totals, dealt=dealt, reshuffles=reshuffles
    )
    for event in events:
        deal.play(event.seat, event.move)
    return deal


def _no_such_seat(seat: object) -> Text:
    return Text("There is no seat {seat}.", seat=number_excerpt(seat))
