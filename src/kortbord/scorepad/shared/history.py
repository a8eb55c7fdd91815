"""The rows of a shared pad, and the changes to it that can be taken back."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.scorepad.lines import Attendance, Entry, PadLine

FIRST_VERSION = 1
KEPT_CHANGES = 100

ChangeKind: TypeAlias = Literal["write", "correct", "remove", "join", "leave", "names", "dealer"]


class Clash(KortbordError):
    """A change that was made without knowing of someone else's. `version` is the pad's."""

    def __init__(self, code: str, text: Text, version: int) -> None:
        super().__init__(code, text)
        self.version = version


@dataclass(frozen=True)
class PadRow:
    """A deal, or someone's joining or leaving, as of the change that made `version`.

    A removed row keeps its place, with no line. `entry` is how a deal was typed, if that says more
    than the line. The line is stored beside it, so that a fix to the rules changes no old score.
    """

    id: str
    version: int = FIRST_VERSION
    line: PadLine | Attendance | None = None
    entry: Entry | None = None


@dataclass(frozen=True)
class Lineup:
    """The sides' names, and which of the dealers dealt after `dealer_since` deals."""

    names: tuple[str, ...]
    dealer: int | None = None
    dealer_since: int = 0


@dataclass(frozen=True)
class Change:
    """What the change that made `version` replaced: a row, the lineup, or both.

    Taking it back swaps those in again, and so gives the change that would restore it.
    """

    version: int
    kind: ChangeKind
    row: PadRow | None = None
    lineup: Lineup | None = None

    def depends_on(self, earlier: "Change") -> bool:
        """Whether `earlier` must wait until this is taken back. Other deals are no hindrance."""
        if self.row and earlier.row and not (self.lineup or earlier.lineup):
            return self.row.id == earlier.row.id
        return {self.kind, earlier.kind}.isdisjoint({"names", "dealer"}) or bool(
            self.lineup and earlier.lineup
        )
