"""What is stored of a table. Every later release must read these, so fields are only added."""

import secrets
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct, field

from kortbord.core.text import Text
from kortbord.tables.errors import Busy

FORMAT = 2

Level: TypeAlias = Literal["random", "beginner", "casual", "expert"]
Pace: TypeAlias = Literal["slow", "normal", "fast"]
NoticeKind: TypeAlias = (
    Literal["joined", "left", "renamed", "new_host", "ended", "regained", "signed_out"]
    | Literal["stand_in", "break", "back", "undo", "timeout", "redealt", "settings"]
)


@dataclass(slots=True)
class TableSettings:  # no Struct, which Pydantic could not describe in the API
    """How a table plays, apart from the game's rules."""

    hints: bool = True
    memory_aid: bool = False
    turn_seconds: int | None = None
    pace: Pace = "normal"
    free_text: bool = True
    last_trick_only: bool = False


class Seat(Struct):
    """A person (who has keys), a bot (which has a level) or an empty place."""

    name: str | None = None
    level: Level | None = None
    keys: list[str] = field(default_factory=list)
    is_host: bool = False
    stand_in: Level | None = None
    promised_randomness: bool = False
    randomness: str | None = None
    is_ready: bool = False
    looks_put_down: int = 0
    wants_rematch: bool = False
    portrait: str | None = None
    on_break: bool = False
    is_given_up: bool = False
    missed_ending: bool = False
    first_match: int = 0
    seen_at: float = 0.0
    """When its owner last had a socket open, or did something."""
    spoke_at: list[float] = field(default_factory=list)
    nudged_at: float = 0.0

    @property
    def kind(self) -> Literal["human", "bot", "empty"]:
        return "human" if self.keys else "bot" if self.level else "empty"

    @property
    def bot(self) -> Level | None:
        """The level of the bot that plays this seat for now, if one does."""
        return self.level or self.stand_in


class Claim(Struct):
    """A request for a seat from a browser that has no token for it. A latecomer's has a name."""

    id: str
    seat: int
    key: str
    name: str | None = None
    portrait: str | None = None

    @property
    def code(self) -> str:
        """Three digits that both sides see, to tell several askers apart."""
        return f"{int(self.id, 16) % 1000:03}"


class Notice(Struct):
    """Something that the players should hear of. Its id is the version that brought it."""

    id: int
    kind: NoticeKind
    name: str
    other: str = ""


class Saying(Struct):
    """A phrase, or else a text. Its id is the version that brought it."""

    id: int
    seat: int
    name: str
    at: float
    phrase: str | None
    text: str
    to: int | None
    request: str | None


class Attendance(Struct):
    """The sockets that one process has open. It lapses, since a process can die unheard."""

    keys: list[str]
    watchers: int
    until: float


class CurrentDeal(Struct):
    """The deal on the table: what seeded its shuffle, and the moves since."""

    number: int
    secret: str
    contributions: list[str]
    moves: list[tuple[int, str]] = field(default_factory=list)
    is_scored: bool = False


class Timing(Struct):
    """When things last happened, in Unix time."""

    filled_at: float | None = None
    moved_at: float = 0.0
    person_moved_at: float = 0.0
    turn_began_at: float = 0.0
    calls_opened_at: float | None = None
    hold_until: float = 0.0
    earlier_turns: list[float] = field(default_factory=list)
    """What `turn_began_at` was before each of the moves that can still be undone."""


def new_secret() -> str:
    """The server's share of a shuffle's seed."""
    return secrets.token_hex(32)


class TableDocument(Struct, kw_only=True):
    """All of a table but its finished deals, so that its size does not grow with the match."""

    format: int = FORMAT
    rules: dict[str, Any]
    title: str | None
    settings: TableSettings
    seats: list[Seat]
    needs_start: bool
    club: str | None = None
    is_ended: bool = False

    version: int = 0
    seating_version: int = 0
    last_move_version: int = 0
    last_contest_version: int = 0
    """The version after the latest move that competed with others."""
    requests: list[str] = field(default_factory=list)
    undone_requests: list[str] = field(default_factory=list)
    """Those of the latest undos, and of the moves that they took back."""

    deal: CurrentDeal | None = None
    next_secret: str = field(default_factory=new_secret)
    """Takes the place of the next shuffle."""
    finished_deals: int = 0
    match_starts: list[int] = field(default_factory=lambda: [0])
    """For each match, how many deals had been finished before it."""
    declined_call: list[int] = field(default_factory=list)
    timing: Timing = field(default_factory=Timing)

    claims: list[Claim] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    talk: list[Saying] = field(default_factory=list)
    attendance: dict[str, Attendance] = field(default_factory=dict)
    is_host_gone: bool = False
    """As the players were last told."""


class Sitter(Struct, frozen=True):
    """Who had a seat when a deal ended."""

    name: str
    is_bot: bool


class FinishedDeal(Struct, kw_only=True):
    """A deal's record, with its outcome apart: that stands even if the moves no longer replay."""

    format: int = FORMAT
    scores: list[int]
    maker: int | None
    bidder: int | None = None
    bid: str | None = None
    partner: int | None = None
    record: dict[str, Any]
    requests: list[str]
    sitters: list[Sitter] = field(default_factory=list)
    ended_at: float | None = None


D = TypeVar("D", TableDocument, FinishedDeal)


def dump(document: TableDocument | FinishedDeal) -> str:
    return msgspec.json.encode(document).decode()


def parse(kind: type[D], text: str) -> D:
    """Read a stored document. One from a later release is refused, since saving would lose data."""
    document = msgspec.json.decode(text, type=kind)
    if document.format > FORMAT:
        raise Busy("newer_table", Text("This table was saved by a newer version of Kortbord."))
    return document
