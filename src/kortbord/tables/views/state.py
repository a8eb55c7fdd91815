"""The shape of a table's state, as its API describes it."""

from typing import Annotated, Any, Literal, Union, get_type_hints

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from kortbord.core.view import View, ViewDict
from kortbord.tables.model.documents import Level, NoticeKind, TableSettings
from kortbord.tables.model.history import DealContract, SheetRow
from kortbord.tables.model.table import Phase, Trouble

_VIEWS = tuple(get_type_hints(view.to_dict)["return"] for view in View.__subclasses__())
AnyView = Annotated[ViewDict, GetPydanticSchema(lambda _, schema_of: schema_of(Union[_VIEWS]))]  # noqa: UP007
"""A view's JSON, which the API describes as one of the families' own types."""


class SeatState(TypedDict):
    """Who has a seat. `stand_in` is the level of a bot that plays it for its owner.

    `browsers` counts the tokens that open it. A seat `given_up` was a person's, and is a bot's.
    `device` is the lowest of the seats that share one.
    """

    name: str | None
    portrait: str | None
    kind: Literal["human", "bot", "empty"]
    level: Level | None
    given_up: bool
    stand_in: Level | None
    on_break: bool
    present: bool
    browsers: int
    device: int | None
    can_stand_in: bool
    wants_rematch: bool


class CountLine(TypedDict):
    """One line of a seat's count. `kind` is stable, and `label` is in the reader's language."""

    kind: str
    label: str
    cards: list[str]
    points: int


class Result(TypedDict):
    """A finished deal, seat by seat. `lines` is null if the deal no longer replays."""

    scores: list[int]
    lines: list[list[CountLine]] | None


class ShuffleState(TypedDict):
    """The server's commitments to this deal's shuffle and the next, which takes randomness."""

    commitment: str | None
    next_commitment: str
    wants_randomness: bool


class ClaimState(TypedDict):
    """Someone asks for this seat: its owner from another browser, or a latecomer with a name."""

    id: str
    seat: int
    name: str | None
    code: str


class OwnClaim(ClaimState):
    """The reader's claim. `granted_in_ms` counts down if there is nobody to answer it."""

    approvers: list[int]
    granted_in_ms: int | None


class NoticeState(TypedDict):
    """Something that happened besides the moves. Its id is the version that brought it."""

    id: int
    kind: NoticeKind
    text: str


class SayingState(TypedDict):
    """Something said, at a Unix time. `text` is the phrase in the reader's language, if any."""

    id: int
    seat: int
    name: str
    phrase: str | None
    text: str
    to: int | None
    at: float


class MatchState(TypedDict):
    """A finished match at this table. `ended_at` is in Unix seconds, if it is known."""

    number: int
    names: list[str]
    totals: list[int]
    winners: list[int]
    sheet: list[SheetRow]
    contracts: list[DealContract]
    ended_at: float | None


class SeatView(TypedDict):
    """What one seat sees and may do. A spectator's `seat` is null."""

    seat: int | None
    view: AnyView | None
    legal_moves: list[str]
    can_undo: bool


class DeviceState(TypedDict):
    """The people behind one browser, and a spectator's view to show while it is handed over."""

    seats: list[SeatView]
    view: AnyView | None
    secret: bool


class OwnState(SeatView):
    """The part of the state that depends on the reader's token."""

    seats: list[SeatState]
    device: DeviceState | None
    club: str | None
    can_host: bool
    missed_ending: bool
    shuffle: ShuffleState
    claiming: int | None
    claim: OwnClaim | None
    claims: list[ClaimState]


class CommonState(TypedDict):
    """The part of the state that is the same for every reader of a language."""

    table: str
    version: int
    family: str
    preset: str
    title: str
    phase: Phase
    ended: bool
    trouble: Trouble | None
    host: int
    host_away: bool
    match_number: int
    deal_number: int
    needs_start: bool
    sides: list[list[int]]
    watchers: int
    settings: TableSettings
    waiting_for: list[int]
    looking: list[int]
    hold_ms: int
    clock_ms: int | None
    totals: list[int]
    is_over: bool
    winners: list[int]
    ending: str | None
    lowest_wins: bool
    sheet: list[SheetRow]
    contracts: list[DealContract]
    result: Result | None
    last_match: MatchState | None
    wins: list[int]
    notices: list[NoticeState]
    talk: list[SayingState]


class TableState(CommonState, OwnState):
    """All that one token's holder, or a spectator, may know of a table."""


class Summary(TypedDict):
    """A line in someone's list of tables. `updated_at` is in Unix seconds."""

    table: str
    title: str
    preset: str
    family: str
    phase: Phase
    seat: int
    names: list[str | None]
    waiting_for: list[int]
    your_turn: bool
    totals: list[int]
    winners: list[int]
    sides: list[list[int]]
    lowest_wins: bool
    ended: bool
    match_number: int
    deal_number: int
    updated_at: float
    club: str | None


class Difference(TypedDict):
    """A house rule, in the reader's language."""

    option: str
    label: str
    value: str
    standard: str


class RulesInForce(TypedDict):
    """A table's rules. `reference` holds facts for drawing it, such as the value of each bid.

    `players` lists the numbers of players that the pack is large enough for.
    """

    preset: str
    family: str
    title: str
    summary: str
    min_players: int
    max_players: int
    players: list[int]
    options: dict[str, bool | int | str | None]
    differences: list[Difference]
    reference: dict[str, Any]


class ProofState(TypedDict):
    """What seeded a shuffle, the pack as it was dealt, and whether the server finds them alike."""

    commitment: str
    secret: str
    contributions: list[str]
    cards: list[str]
    verified: bool


class Step(TypedDict):
    """A position, and the move that led to it with the `cards` that it showed to anyone.

    `view` is a spectator's with an empty log, and `face_up` has the cards that it hides.
    """

    seat: int | None
    move: str | None
    cards: list[str]
    view: AnyView
    face_up: dict[str, Any]


class DealReplay(TypedDict):
    """A finished deal. If it no longer replays, it has its scores but no lines and no steps."""

    number: int
    scores: list[int]
    lines: list[list[CountLine]] | None
    proof: ProofState
    steps: list[Step]
