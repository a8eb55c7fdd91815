"""One table in memory, and the questions that can be asked of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.games import family_of
from kortbord.games.deal import Deal
from kortbord.match.series import Series
from kortbord.tables.errors import Forbidden, NotFound, Unauthorized
from kortbord.tables.model.documents import FinishedDeal, Notice, NoticeKind, Seat, TableDocument
from kortbord.tables.model.history import TableHistory
from kortbord.tables.model.pacing import Pacing

Phase: TypeAlias = Literal["lobby", "playing", "between_deals", "over"]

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

    The modules `lobby`, `moves`, `dealing` and `seats` change it. Each of their functions either
    succeeds, or raises a `KortbordError` having changed nothing.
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
        self.rules = history.series.rules
        self.family = family_of(self.rules)
        self.history = history
        self.context = context
        self.deal: Deal | None = None
        self.unsaved_deals: dict[int, FinishedDeal] = {}

    @property
    def seats(self) -> list[Seat]:
        return self.document.seats

    @property
    def series(self) -> Series:
        """The current match."""
        return self.history.series

    @property
    def host(self) -> int:
        return next(number for number, seat in enumerate(self.seats) if seat.is_host)

    @property
    def phase(self) -> Phase:
        current = self.document.deal
        if current is None:
            return "lobby"
        if not current.is_scored:
            return "playing"
        return "over" if self.series.winners else "between_deals"

    @property
    def deal_number(self) -> int:
        return self.document.deal.number if self.document.deal else 0

    @property
    def is_simultaneous(self) -> bool:
        return self.deal is not None and self.deal.is_simultaneous

    def now(self) -> float:
        return self.context.now()

    def people(self) -> list[int]:
        """The seats that a person is playing, rather than a bot or a stand-in."""
        return [number for number, seat in enumerate(self.seats) if seat.keys and not seat.stand_in]

    def looking(self) -> list[int]:
        """The people who have not yet put down a card that they were shown."""
        deal = self.deal
        if deal is None or deal.is_over:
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
        if self.document.settings.memory_aid:
            return view
        return view.without_memory(seat in self.looking())

    def find_seat(self, key: str | None) -> int | None:
        """The seat that a token's key opens, if any."""
        return next((number for number, seat in enumerate(self.seats) if key in seat.keys), None)

    def find_claimed_seat(self, key: str | None) -> int | None:
        """The seat that a key has asked for and is still waiting for, if any."""
        return next((claim.seat for claim in self.document.claims if claim.key == key), None)

    def admit(self, key: str | None) -> None:
        """Let in a spectator, a player or a claimant, but not a token that means nothing here."""
        if key is not None and self.find_seat(key) is None and self.find_claimed_seat(key) is None:
            raise Unauthorized("bad_token", Text("This token is not for a seat at this table."))

    def seat_of(self, key: str | None) -> int:
        """The seat that a key opens, or a refusal."""
        seat = self.find_seat(key)
        if seat is None:
            self.admit(key)
            raise Unauthorized("no_seat", Text("Only a player with a seat can do that."))
        return seat

    def person_at(self, seat: int) -> Seat:
        """A seat that belongs to a person, or a refusal."""
        if not 0 <= seat < len(self.seats) or not self.seats[seat].keys:
            raise NotFound("no_player", Text("No person has that seat."))
        return self.seats[seat]

    def check_host(self, seat: int) -> None:
        if not self.seats[seat].is_host:
            raise Forbidden("not_host", Text("Only the host can do that."))

    def advance(self) -> None:
        """Mark a change that everyone should see, but that makes nobody's move stale."""
        self.document.version += 1

    def advance_play(self, *, competes: bool) -> None:
        """Mark a move, or a new deal. One that competes makes every move in flight stale."""
        document = self.document
        self.advance()
        document.last_move_version = document.version
        if competes:
            document.last_contest_version = document.version
        document.declined_call = []
        document.timing.moved_at = self.now()

    def announce(self, kind: NoticeKind, seat: int | None = None) -> None:
        """Tell the players what brought about the current version."""
        name = "" if seat is None else self.seats[seat].name or ""
        notice = Notice(self.document.version, kind, name)
        self.document.notices = [*self.document.notices, notice][-_NOTICES_KEPT:]
