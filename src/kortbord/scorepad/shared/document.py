"""A pad that several people write on: rows that can be corrected, removed and brought back.

Nothing is derived and kept: totals and winners always come from the rows as they now stand.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from kortbord.core.errors import BadNotation, KortbordError
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import rules_from_dict
from kortbord.scorepad.lines import Entry, PadLine
from kortbord.scorepad.names import checked_names
from kortbord.scorepad.pad import Scorepad, match_over
from kortbord.scorepad.sheets import Sheet

FIRST_VERSION = 1


class Clash(KortbordError):
    """A change that was made without knowing of someone else's. `version` is the pad's."""

    def __init__(self, code: str, text: Text, version: int) -> None:
        super().__init__(code, text)
        self.version = version


@dataclass(frozen=True)
class Revision:
    """A row as one change left it. A removed row has no line.

    The line is kept beside the entry, so that a later fix to the rules changes no old score.
    """

    version: int
    line: PadLine | None = None
    entry: Entry | None = None


@dataclass
class PadRow:
    """A row with all its revisions, the newest last. `version` is that of its latest change."""

    id: str
    version: int
    revisions: list[Revision]

    @property
    def line(self) -> PadLine | None:
        return self.revisions[-1].line if self.revisions else None

    @property
    def entry(self) -> Entry | None:
        return self.revisions[-1].entry if self.revisions else None


@dataclass(frozen=True)
class Change:
    """A change that can be undone."""

    version: int
    row: str
    kind: Literal["write", "correct", "remove"]


@dataclass(frozen=True)
class Dealer:
    name: str
    side: int


@dataclass
class SharedPad:
    """Each method that changes something raises `version` by one; a repeat changes nothing.

    `seen` is the version that the writer had in view.
    """

    rules_data: dict[str, Any]
    names: list[str]
    title: str = ""
    first_dealer: int | None = None
    rows: list[PadRow] = field(default_factory=list)
    rematch: str | None = None
    version: int = FIRST_VERSION
    format: Literal[1] = 1

    @staticmethod
    def from_sheet(sheet: Sheet) -> "SharedPad":
        lines = [*sheet.pad.lines, *sheet.uncounted]
        rows = [
            PadRow(str(number), FIRST_VERSION, [Revision(FIRST_VERSION, line, Entry.of(line))])
            for number, line in enumerate(lines, 1)
        ]
        rules, names = sheet.pad.rules.to_dict(), checked_names(sheet.pad.names)
        return SharedPad(rules, names, sheet.title, sheet.first_dealer, rows)

    @property
    def rules(self) -> Rules:
        return rules_from_dict(self.rules_data)

    def written_rows(self) -> list[tuple[str, PadLine, Entry]]:
        return [(row.id, row.line, row.entry) for row in self.rows if row.line and row.entry]

    def sheet(self) -> Sheet:
        """The rows counted up to the end of the match. Any after it are kept, but do not count."""
        pad = Scorepad(self.rules, self.names)
        uncounted = []
        for _, line, _ in self.written_rows():
            if pad.is_over:
                uncounted.append(line)
            else:
                pad.add_line(line)
        return Sheet(pad, tuple(uncounted), self.first_dealer, self.title)

    def dealers(self) -> list[Dealer]:
        """Who deals, in turn. A pair named "Ann & Bo" takes turns too."""
        seats = Scorepad(self.rules, self.names).scorer.players
        members = [[part.strip() for part in name.split("&")] for name in self.names]
        is_named = all(len(each) * len(members) == seats and all(each) for each in members)
        turns = [divmod(seat, len(members)) for seat in range(seats if is_named else len(members))]
        return [
            Dealer(members[side][member] if is_named else self.names[side], side)
            for member, side in turns
        ]

    def dealer_of(self, deal: int) -> int:
        """The place among `dealers` of whoever deals, counting deals from 0."""
        first = -1 if self.first_dealer is None else self.first_dealer
        return (first + deal) % len(self.dealers())

    def last_change(self) -> Change | None:
        """The newest change that has not been undone. What was imported is not a change."""
        changes = [_last_change(row) for row in self.rows if row.revisions]
        last = max(changes, key=lambda change: change.version, default=None)
        return last if last and last.version > FIRST_VERSION else None

    def write(self, row_id: str, entry: Entry, seen: int, *, is_confirmed: bool = False) -> None:
        """Add a row under an id of the writer's choosing, or correct the row that has that id."""
        pad = self.sheet().pad
        line = pad.scorer.line(entry, self.names)
        entry = Entry.of(line) if line.contract else entry.in_standard_spelling()
        row = self._row(row_id)
        if row and (row.line, row.entry) == (line, entry):
            return
        if not is_confirmed:
            _check_doubts(pad, entry)
        if row:
            self._check_unchanged(row, seen)
        else:
            self._check_new(line, seen, is_over=pad.is_over)
        if row is None:
            self.rows.append(row := PadRow(row_id, seen, []))
        self._revise(row, line, entry)

    def remove(self, row_id: str, seen: int) -> None:
        row = self._row(row_id)
        if row and row.line:
            self._check_unchanged(row, seen)
            self._revise(row, None, None)

    def undo(self, version: int) -> None:
        """Take back the change that made this version, unless its row has been changed again."""
        for row in self.rows:
            if version in [each.version for each in row.revisions] and version > FIRST_VERSION:
                if row.revisions[-1].version != version:
                    raise self._changed(row)
                row.revisions.pop()
                row.version = self.version = self.version + 1

    def reseat(self, names: list[str] | None, first_dealer: int | None) -> None:
        """Change the names or who dealt first. None leaves either as it is."""
        names = self.names if names is None else checked_names(names)
        if len(names) != len(self.names):
            cause = Text("This pad has {sides} names.", sides=len(self.names))
            raise BadNotation("wrong_number_of_sides", cause)
        first_dealer = self.first_dealer if first_dealer is None else first_dealer
        if (names, first_dealer) != (self.names, self.first_dealer):
            self.names, self.first_dealer = names, first_dealer
            self.version += 1

    def agree_rematch(self, pad_id: str) -> None:
        """Say where the rematch is kept, unless someone has already."""
        if self.rematch is None:
            self.rematch = pad_id
            self.version += 1

    def next_pad(self) -> "SharedPad":
        """An empty pad with the same names and rules, on which the deal goes on round."""
        first_dealer = self.dealer_of(len(self.sheet().pad.lines))
        return SharedPad(self.rules_data, self.names, self.title, first_dealer)

    def _row(self, row_id: str) -> PadRow | None:
        return next((row for row in self.rows if row.id == row_id), None)

    def _revise(self, row: PadRow, line: PadLine | None, entry: Entry | None) -> None:
        row.version = self.version = self.version + 1
        row.revisions.append(Revision(self.version, line, entry))

    def _check_new(self, line: PadLine, seen: int, *, is_over: bool) -> None:
        """Two who write the same deal make one row. Two who write different ones keep both."""
        unseen = [row.line for row in self.rows if row.line and row.version > seen]
        if any(other.scores == line.scores for other in unseen):
            cause = Text("Someone else has just written the same scores, so they count once.")
            raise Clash("already_written", cause, self.version)
        if is_over and not unseen:
            raise match_over()

    def _check_unchanged(self, row: PadRow, seen: int) -> None:
        if row.version > seen:
            raise self._changed(row)

    def _changed(self, row: PadRow) -> Clash:
        if row.line is None:
            return Clash("row_changed", Text("Meanwhile, this row has been removed."), self.version)
        scores = zip(self.names, row.line.scores, strict=True)
        now = ", ".join(f"{name} {score}" for name, score in scores)
        return Clash(
            "row_changed",
            Text("Meanwhile, this row has become: {scores}.", scores=now),
            self.version,
        )


def _last_change(row: PadRow) -> Change:
    *earlier, last = row.revisions
    if last.line is None:
        return Change(last.version, row.id, "remove")
    return Change(last.version, row.id, "correct" if earlier else "write")


def _check_doubts(pad: Scorepad, entry: Entry) -> None:
    for name, count in zip(pad.names, pad.scorer.count(entry), strict=True):
        if count.doubt:
            raise BadNotation("doubtful_score", Text.join([name, count.doubt], ": "))
