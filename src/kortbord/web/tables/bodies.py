"""What the table routes take."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from kortbord.core.labels import LONGEST_NAME
from kortbord.house_rules import LONGEST_TITLE
from kortbord.tables.model.documents import Level, Pace
from kortbord.tables.model.people.lobby import Companion, SeatWish
from kortbord.tables.model.people.talk import PHRASE_NAMES

T = TypeVar("T")

MOST_TABLES = 50

Portrait = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,24}$")]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Version = Annotated[StrictInt, Field(description="The `version` of the state that was acted on.")]
RequestId = Annotated[
    str,
    Field(
        min_length=1,
        max_length=128,
        coerce_numbers_to_str=True,
        description="Unique for each intent of this seat.",
    ),
]
MoveText = Annotated[str, Field(max_length=200, examples=["draw", "bid 7H", "swap 4", "ready"])]
Contributes = Annotated[
    StrictBool,
    Field(description="Hold the first deal, ten seconds at most, for this seat's randomness."),
]


class SettingsBody(BaseModel):
    """Table settings. Those left out stay as they are."""

    model_config = ConfigDict(extra="forbid")

    hints: StrictBool = True
    memory_aid: StrictBool = False
    turn_seconds: Annotated[StrictInt, Field(ge=10, le=600)] | None = None
    pace: Pace = "normal"
    free_text: StrictBool = True
    last_trick_only: StrictBool = False


class CompanionBody(BaseModel):
    """Someone who plays on the caller's device."""

    name: Name
    portrait: Portrait | None = None

    def to_wish(self) -> Companion:
        return Companion(self.name, self.portrait)


def to_wishes(seats: Iterable[T | CompanionBody]) -> list[T | Companion]:
    return [seat.to_wish() if isinstance(seat, CompanionBody) else seat for seat in seats]


class JoinBody(BaseModel):
    name: Name
    portrait: Portrait | None = None
    contributes: Contributes = False


class NewTableBody(JoinBody):
    """A game, its seats, and the name of the host, who gets the first human seat."""

    rules: str = Field(max_length=100, examples=["femhundra"])
    options: dict[str, Any] | None = Field(default=None, examples=[{"going_out_bonus": 50}])
    seats: list[SeatWish | CompanionBody] = Field(
        max_length=100, examples=[["human", "human", "casual"]]
    )
    title: str | None = Field(default=None, max_length=LONGEST_TITLE)
    club: str | None = Field(default=None, max_length=100, description="Its matches count there.")
    settings: SettingsBody = SettingsBody()
    manual_start: StrictBool = Field(
        default=False, description="Wait for the host's `start` even when every seat is filled."
    )


class UndoBody(BaseModel):
    version: Version
    request_id: RequestId


class MoveBody(UndoBody):
    move: MoveText


class CheckBody(BaseModel):
    move: MoveText


class SelectionBody(BaseModel):
    cards: list[Annotated[str, Field(max_length=8)]] = Field(max_length=13)


class RandomnessBody(BaseModel):
    commitment: str = Field(max_length=64, description="The state's `shuffle.next_commitment`.")
    value: str = Field(pattern=r"^[0-9a-f]{16,64}$")


class SeatingBody(BaseModel):
    """The new seats in order: a present seat's number, `human`, a level or a companion."""

    version: Version
    seats: list[StrictInt | SeatWish | CompanionBody] = Field(
        max_length=100, examples=[[0, 2, 1, "casual"]]
    )


class StartBody(BaseModel):
    fill: Level = "casual"


class StandInBody(BaseModel):
    level: Level = "casual"


class ClaimBody(BaseModel):
    seat: StrictInt
    name: Name | None = Field(default=None, description="A latecomer's, for a bot's seat.")
    portrait: Portrait | None = None


class PersonBody(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    portrait: Portrait | None = None


class SayBody(BaseModel):
    """Either a `text` or a `phrase`. The phrase `nudge` can name the seat that it goes `to`."""

    text: str | None = None
    phrase: Annotated[str, Field(json_schema_extra={"enum": [*PHRASE_NAMES]})] | None = None
    to: StrictInt | None = None
    request_id: RequestId | None = None


class VerdictBody(BaseModel):
    approve: StrictBool


class SeatHeld(BaseModel):
    table: str = Field(max_length=100)
    token: str = Field(max_length=200)


class MyTablesBody(BaseModel):
    tables: list[SeatHeld] = Field(max_length=MOST_TABLES)
