"""One table in memory, and the questions that can be asked of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.games import family_of
from kortbord.games.deal import Deal
from kortbord.match.series import Series
from kortbord.tables.errors import Conflict, Forbidden, NotFound, Unauthorized
from kortbord.tables.model.documents import (
    Claim,
    FinishedDeal,
    Notice,
    NoticeKind,
    Seat,
    Sitter,
    TableDocument,
)
from kortbord.tables.model.history import PlayedMatch, TableHistory
from kortbord.tables.model.play.pacing import Pacing

Phase: TypeAlias = Literal["lobby", "playing", "between_deals", "over"]
Trouble: TypeAlias = Literal["storage"]
"""Why a bot's turn stands still. Only the process that tries to make it knows."""

READY = "ready"
_NOTICES_KEPT = 5


@dataclass(frozen=True, slots=True)
class Context:
    """What all the tables of one process share."""

    now: Callable[[], float]
    pacing: Pacing
    process: str


class Table:
    """A stored document, with the deal and the score that follow from it.

    The other modules here change it. Each of their functions either succeeds, or raises a
    `KortbordError` having changed nothing.
    """

    def __init__(
        self,
        table_id: str,
        document: TableDocument,
        history: TableHistory,
        context: Context,
    ) -> None:
        self.id = table_id
        self.document = document
        self.seats = document.seats
        self.rules = history.rules
        self.family = family_of(self.rules)
        self.history = history
        self.context = context
        self.now = context.now
        self.deal: Deal | None = None
        self.trouble: Trouble | None = None
        self.unsaved_deals: dict[int, FinishedDeal] = {}

    @property
    def match(self) -> PlayedMatch:
        return self.history.matches[-1]

    @property
    def series(self) -> Series:
        return self.match.series

    @property
    def host(self) -> int:
        return [seat.is_host for seat in self.seats].index(True)

    @property
    def phase(self) -> Phase:
        current = self.document.deal
        if self.document.is_ended:
            return "over"
        if current is None:
            return "lobby"
        if not current.is_scored:
            return "playing"
        return "over" if self.series.winners else "between_deals"

    @property
    def is_match_on(self) -> bool:
        return self.phase in ("playing", "between_deals")

    @property
    def deal_number(self) -> int:
        return self.document.deal.number if self.document.deal else 0

    @property
    def is_simultaneous(self) -> bool:
        return self.deal is not None and self.deal.is_simultaneous

    @property
    def is_memory_game(self) -> bool:
        """Whether players are shown cards that they then have to remember."""
        return self.deal is not None and self.deal.looks(0) > 0

    def people(self) -> list[int]:
        """The seats that a person is playing, rather than a bot or a stand-in."""
        return [number for number, seat in enumerate(self.seats) if seat.keys and not seat.stand_in]

    def sitters(self) -> list[Sitter]:
        return [Sitter(seat.name or "", is_bot=not seat.keys) for seat in self.seats]

    def looking(self) -> list[int]:
        """The people who have not yet put down a card that they were shown."""
        deal = self.deal
        if deal is None or not self.is_memory_game or deal.is_over:
            return []
        return [
            seat for seat in self.people() if self.seats[seat].looks_put_down < deal.looks(seat)
        ]

    def owing_ready(self) -> list[int]:
        """The people whose `ready` play is waiting for."""
        if self.phase == "between_deals":
            return [seat for seat in self.people() if not self.seats[seat].is_ready]
        return self.looking()

    def waiting_for(self) -> list[int]:
        """Whose turn it is. This leaves out who could call, which is for players to spot."""
        if owing := self.owing_ready():
            return owing
        if self.deal is None:
            return []
        return list(self.deal.to_act if self.is_simultaneous else self.deal.to_act[:1])

    def view(self, seat: int | None) -> View | None:
        """What the table shows a seat, which is less than it has seen where memory is the game."""
        if self.deal is None:
            return None
        view = self.deal.view(seat)
        if self.document.settings.last_trick_only:
            view = view.without_old_tricks()
        if self.document.settings.memory_aid and self.is_memory_game:
            return view
        return view.without_memory(seat in self.looking())

    def seats_of(self, key: str | None) -> list[int]:
        """The seats that a token's key opens: several, if people share a device."""
        return [number for number, seat in enumerate(self.seats) if key in seat.keys]

    def find_seat(self, key: str | None) -> int | None:
        return next(iter(self.seats_of(key)), None)

    def device_of(self, seat: int) -> list[int]:
        """This seat and the others that the same tokens open."""
        keys = self.seats[seat].keys
        return self.seats_of(keys[0]) if keys else [seat]

    def shares_device(self, person: int, seat: int) -> bool:
        return self.seats[person].keys == self.seats[seat].keys

    def claim_of(self, key: str | None) -> Claim | None:
        """The claim that a key has made and is still waiting on, if any."""
        return next((claim for claim in self.document.claims if claim.key == key), None)

    def admit(self, key: str | None) -> None:
        """Let in a spectator, a player or a claimant, but not a token that means nothing here."""
        if key is not None and self.find_seat(key) is None and self.claim_of(key) is None:
            raise Unauthorized("bad_token", Text("This token is not for a seat at this table."))

    def seat_of(self, key: str | None, wish: int | None = None) -> int:
        """The seat that a key opens: the one wished for, or else its first. Or a refusal."""
        seats = self.seats_of(key)
        if not seats:
            self.admit(key)
            raise Unauthorized("no_seat", Text("Only a player with a seat can do that."))
        if wish is not None and wish not in seats:
            raise Forbidden("not_your_seat", Text("That seat is not on this device."))
        return seats[0] if wish is None else wish

    def person_at(self, seat: int) -> Seat:
        """A seat that belongs to a person, or a refusal."""
        if not 0 <= seat < len(self.seats) or not self.seats[seat].keys:
            raise NotFound("no_player", Text("No person has that seat."))
        return self.seats[seat]

    def check_open(self) -> None:
        if self.document.is_ended:
            raise Conflict("table_ended", Text("This table has been ended."))

    def replace_seat(self, number: int, seat: Seat) -> None:
        """Put someone else in a seat. They start afresh, and claims to the seat fall."""
        seat.is_host, seat.seen_at = self.seats[number].is_host, self.now()
        seat.first_match = self.match.number + self.series.is_over
        seat.looks_put_down = 0 if self.deal is None else self.deal.looks(number)
        self.seats[number] = seat
        self.document.claims = [claim for claim in self.document.claims if claim.seat != number]
        if seat.kind == "empty":
            self.document.timing.filled_at = None
        if seat.keys and number in self.waiting_for():
            self.document.timing.turn_began_at = self.now()

    def advance(self) -> None:
        """Mark a change that everyone should see, but that makes nobody's move stale."""
        self.document.version += 1

    def advance_seating(self) -> None:
        """Mark a change of who sits where, which makes a new seating in flight stale."""
        self.advance()
        self.document.seating_version = self.document.version

    def advance_play(self, *, competes: bool) -> None:
        """Mark a move, or a new deal. One that competes makes every move in flight stale."""
        document = self.document
        self.advance()
        document.last_move_version = document.version
        if competes:
            document.last_contest_version = document.version
            document.declined_call = []
        document.timing.moved_at = self.now()

    def announce(self, kind: NoticeKind, seat: int | None = None, other: str = "") -> None:
        """Tell the players what brought about the current version."""
        name = "" if seat is None else self.seats[seat].name or ""
        notice = Notice(self.document.version, kind, name, other)
        self.document.notices = [*self.document.notices, notice][-_NOTICES_KEPT:]
