"""A pad that several people write on, where any change can be taken back and made again.

Nothing is derived and kept: totals and winners always come from the rows as they now stand.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, Literal

from kortbord.core.errors import BadNotation, KortbordError
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import rules_from_dict
from kortbord.scorepad.lines import (
    ABSENT,
    MAX_SCORE,
    Attendance,
    Entry,
    PadLine,
    SideEntry,
    side_number,
)
from kortbord.scorepad.names import checked_names
from kortbord.scorepad.pad import Scorepad, match_over, no_room
from kortbord.scorepad.scorers.scorer import SideCount, score_too_large
from kortbord.scorepad.shared.dealers import dealers, next_dealer
from kortbord.scorepad.shared.history import (
    FIRST_VERSION,
    KEPT_CHANGES,
    Change,
    ChangeKind,
    Clash,
    Lineup,
    PadRow,
)
from kortbord.scorepad.sheets import Sheet

MAX_ROWS = 2000


class PadFull(KortbordError):
    """A change that the pad has no room for."""

    def __init__(self) -> None:
        super().__init__("pad_full", Text("This pad is full. Go on with a new one."))


@dataclass(kw_only=True)
class SharedPad:
    """Each method that changes something raises `version` by one; a repeat changes nothing.

    `seen` is the version that the writer had in view, and a row's id is of the writer's choosing.
    Values that equal a default are not stored, so the defaults are part of the format.
    """

    format: Literal[2]
    rules_data: dict[str, Any]
    lineup: Lineup
    title: str = ""
    rows: list[PadRow] = field(default_factory=list)
    done: list[Change] = field(default_factory=list)
    undone: list[Change] = field(default_factory=list)
    rematch: str | None = None
    club: str | None = None
    version: int = FIRST_VERSION

    @staticmethod
    def from_sheet(sheet: Sheet, club: str | None = None) -> "SharedPad":
        lines = [*sheet.pad.in_order(), *sheet.uncounted]
        if len(lines) > MAX_ROWS:
            raise PadFull
        names = tuple(checked_names(sheet.pad.names))
        return SharedPad(
            format=2,
            rules_data=sheet.pad.rules.to_dict(),
            lineup=Lineup(names, sheet.first_dealer, sheet.dealer_since),
            title=sheet.title,
            rows=[PadRow(str(number), line=line) for number, line in enumerate(lines, 1)],
            club=club,
        )

    @property
    def rules(self) -> Rules:
        return rules_from_dict(self.rules_data)

    @property
    def names(self) -> list[str]:
        return list(self.lineup.names)

    def empty_pad(self) -> Scorepad:
        joins = [each for each in self._attendance() if each.kind == "join"]
        return Scorepad.awaiting(self.rules, self.names, {each.side for each in joins})

    def replay(self, pad: Scorepad, until: str | None = None) -> Iterator[tuple[PadRow, bool]]:
        """Put the rows before `until` on a pad, and yield each with whether it counts."""
        for row in self.rows:
            if row.id == until:
                return
            if isinstance(row.line, Attendance):
                pad.attend(row.line)
                yield row, True
            elif row.line:
                if is_counted := not pad.is_over:
                    pad.add_line(row.line)
                yield row, is_counted

    def sheet(self, until: str | None = None) -> Sheet:
        """The rows counted up to the end of the match. Any after it are kept, but do not count."""
        pad, lineup = self.empty_pad(), self.lineup
        uncounted = tuple(
            row.line.widened(len(pad.names))
            for row, is_counted in self.replay(pad, until)
            if not is_counted and isinstance(row.line, PadLine)
        )
        return Sheet(pad, uncounted, lineup.dealer, lineup.dealer_since, self.title)

    def count(self, entry: Entry, row_id: str | None = None) -> list[SideCount]:
        """What an entry would come to in this row, or in a new one."""
        pad = self.sheet(until=row_id).pad
        return pad.scorer.count(_with_absentees(entry, pad), pad.totals)

    def write(self, row_id: str, entry: Entry, seen: int, *, is_confirmed: bool = False) -> None:
        """Add a deal, or correct the one that has this id."""
        row = self._row(row_id)
        place = row_id if row else self._overtaken_by(entry, seen)
        pad = self.sheet(until=place).pad
        entry = _with_absentees(entry, pad)
        line = pad.scorer.line(entry, pad.names, pad.totals)
        typed = None if line.contract or entry == Entry.of(line) else entry.in_standard_spelling()
        if row and isinstance(row.line, Attendance):
            raise pad.scorer.wrong_entry()
        written = row.line if row and isinstance(row.line, PadLine) else None
        if row and written and (written.widened(len(pad.names)), row.entry) == (line, typed):
            return
        pad.check_present(line)
        if not is_confirmed:
            _check_doubts(pad, entry)
        if row:
            self._check_unchanged(row, seen)
        else:
            self._check_new(line, seen, is_over=pad.is_over)
        self._make("correct" if written else "write", PadRow(row_id, 0, line, typed))
        if row is None and place:
            self.rows.insert([each.id for each in self.rows].index(place), self.rows.pop())

    def join(self, row_id: str, name: str, total: int | None, seen: int) -> None:
        """Seat a newcomer, by default on the worst total, or correct the row that did."""
        pad, row, names = self.sheet(until=row_id).pad, self._row(row_id), self.names
        before = row.line if row else None
        if isinstance(before, Attendance) and before.kind == "join":
            side, names[before.side], usual = before.side, name, before.total
        elif row:
            raise self._changed(row)
        else:
            pad.check(Attendance("join", len(names)))
            side, names, usual = len(names), [*names, name], pad.worst_total
        joining = Attendance("join", side, usual if total is None else total)
        if abs(joining.total) > MAX_SCORE:
            raise score_too_large()
        lineup = replace(self.lineup, names=tuple(checked_names(names)))
        if (joining, lineup) == (before, self.lineup):
            return
        if row:
            self._check_unchanged(row, seen)
        self._make("correct" if before else "join", PadRow(row_id, 0, joining), lineup)

    def leave(self, row_id: str, side: int) -> None:
        leaving, row = Attendance("leave", side), self._row(row_id)
        if row and row.line != leaving:
            raise self._changed(row)
        if row is None:
            self.sheet().pad.check(leaving)
            self._make("leave", PadRow(row_id, 0, leaving), self.lineup)

    def remove(self, row_id: str, seen: int) -> None:
        row = self._row(row_id)
        if row is None or row.line is None:
            return
        self._check_unchanged(row, seen)
        lineup = self._without(row.line) if isinstance(row.line, Attendance) else None
        self._make("remove", PadRow(row_id), lineup)

    def reseat(
        self, names: list[str] | None, first_dealer: int | None = None, dealer: int | None = None
    ) -> None:
        """Change the names, who dealt first, or who deals now. None leaves each as it is."""
        lineup = self.lineup
        if names is not None:
            lineup = replace(lineup, names=tuple(checked_names(names)))
        if len(lineup.names) != len(self.names):
            cause = Text("This pad has {sides} names.", sides=len(self.names))
            raise BadNotation("wrong_number_of_sides", cause)
        if first_dealer is not None:
            lineup = replace(lineup, dealer=first_dealer, dealer_since=0)
        if dealer is not None:
            pad = self.sheet().pad
            place = side_number(dealer, len(ring := dealers(pad)))
            is_regular = not pad.attendance and all(None not in each for each in pad.deals)
            since = 0 if is_regular else len(pad.lines)
            first = (place - len(pad.lines) + since) % len(ring)
            if place != next_dealer(pad, lineup.dealer, lineup.dealer_since):
                lineup = replace(lineup, dealer=first, dealer_since=since)
        if lineup != self.lineup:
            self._make("dealer" if lineup.names == self.lineup.names else "names", None, lineup)

    def undo(self, version: int) -> None:
        """Take back the change that made this version, unless a later one builds on it."""
        self._swap(version, self.done, self.undone)

    def redo(self, version: int) -> None:
        """Make again the change whose undoing made this version."""
        self._swap(version, self.undone, self.done)

    def agree_rematch(self, pad_id: str) -> None:
        """Say where the rematch is kept, unless someone has already."""
        if self.rematch is None:
            self.rematch = pad_id
            self.version += 1

    def count_for(self, club: str) -> None:
        if self.club not in (None, club):
            raise Clash(
                "other_club", Text("This pad already counts for another club."), self.version
            )
        if self.club is None:
            self.club = club
            self.version += 1

    def next_pad(self) -> "SharedPad":
        """An empty pad for those who are still playing, on which the deal goes on round."""
        pad = self.sheet().pad
        ring = dealers(pad)
        dealer = ring[next_dealer(pad, self.lineup.dealer, self.lineup.dealer_since)]
        first = [each for each in ring if each.side in pad.present].index(dealer)
        following = Scorepad(pad.rules, [pad.names[side] for side in pad.present])
        return SharedPad.from_sheet(Sheet(following, (), first, title=self.title), self.club)

    def _row(self, row_id: str) -> PadRow | None:
        return next((row for row in self.rows if row.id == row_id), None)

    def _attendance(self) -> list[Attendance]:
        return [row.line for row in self.rows if isinstance(row.line, Attendance)]

    def _overtaken_by(self, entry: Entry, seen: int) -> str | None:
        """The joining or leaving that a late deal was played before, to judge by who is in it."""
        for row in self.rows:
            if isinstance(change := row.line, Attendance) and row.version > seen:
                written = entry.sides[change.side : change.side + 1]
                if change.kind == "join" and not written:
                    return row.id
                if change.kind == "leave" and written not in ((), (SideEntry(),), (ABSENT,)):
                    return row.id
        return None

    def _without(self, change: Attendance) -> Lineup:
        """The lineup once this row is gone. Only the latest arrival can be struck from the pad."""
        pad, name = self.sheet().pad, self.names[change.side]
        if change.kind == "leave":
            # Someone may have taken the place for a while, and have left again.
            steps = [1 if it.kind == "join" else -1 for it in self._attendance() if it != change]
            most = max(accumulate(steps, initial=len(self.empty_pad().present)))
            if most not in pad.scorer.side_counts():
                raise no_room()
            return self.lineup
        lines = [
            row.line.widened(len(pad.names)) for row in self.rows if isinstance(row.line, PadLine)
        ]
        is_latest = change == self._attendance()[-1] and change.side == len(pad.names) - 1
        if not is_latest or any(line.scores[change.side] is not None for line in lines):
            cause = Text(
                "Later rows count on {name}. Remove those first, or let {name} leave.", name=name
            )
            raise BadNotation("has_played", cause)
        return replace(self.lineup, names=self.lineup.names[:-1])

    def _make(self, kind: ChangeKind, row: PadRow | None, lineup: Lineup | None = None) -> None:
        if row and self._row(row.id) is None:
            if sum(each.line is not None for each in self.rows) >= MAX_ROWS:
                raise PadFull
            self.rows.append(PadRow(row.id))
        self.done = [*self.done, self._put(Change(0, kind, row, lineup))][-KEPT_CHANGES:]
        self.undone = []

    def _swap(self, version: int, source: list[Change], target: list[Change]) -> None:
        for at, change in enumerate(source):
            if change.version == version:
                if any(later.depends_on(change) for later in source[at + 1 :]):
                    raise self._changed(self._row(change.row.id) if change.row else None)
                target.append(self._put(source.pop(at)))
                break

    def _put(self, change: Change) -> Change:
        """Put in what the change holds, and return the change that holds what was there."""
        self.version += 1
        reverse = Change(self.version, change.kind)
        if change.row:
            at = [row.id for row in self.rows].index(change.row.id)
            reverse = replace(reverse, row=self.rows[at])
            self.rows[at] = replace(change.row, version=self.version)
        if change.lineup:
            reverse = replace(reverse, lineup=self.lineup)
            self.lineup = change.lineup
        return reverse

    def _check_new(self, line: PadLine, seen: int, *, is_over: bool) -> None:
        """Two who write the same deal make one row. Two who write different ones keep both."""
        unseen = [r.line for r in self.rows if isinstance(r.line, PadLine) and r.version > seen]
        if any(other.widened(len(line.scores)).scores == line.scores for other in unseen):
            cause = Text("Someone else has just written the same scores, so they count once.")
            raise Clash("already_written", cause, self.version)
        if is_over and not unseen:
            raise match_over()

    def _check_unchanged(self, row: PadRow, seen: int) -> None:
        if row.version > seen:
            raise self._changed(row)

    def _changed(self, row: PadRow | None) -> Clash:
        cause = Text("Meanwhile, the pad has changed.")
        if row and row.line is None:
            cause = Text("Meanwhile, this row has been removed.")
        elif row and isinstance(row.line, PadLine):
            scores = zip(self.names, row.line.scores, strict=False)
            now = ", ".join(f"{name} {score}" for name, score in scores if score is not None)
            cause = Text("Meanwhile, this row has become: {scores}.", scores=now)
        return Clash("row_changed", cause, self.version)


def _with_absentees(entry: Entry, pad: Scorepad) -> Entry:
    """Nothing need be written for a side that has left, or is yet to join."""
    if entry.contract:
        return entry
    sides = [*entry.sides, *[SideEntry()] * (len(pad.names) - len(entry.sides))]
    for side, written in enumerate(sides):
        if side not in pad.present and written == SideEntry():
            sides[side] = ABSENT
    return replace(entry, sides=tuple(sides))


def _check_doubts(pad: Scorepad, entry: Entry) -> None:
    for name, count in zip(pad.names, pad.scorer.count(entry, pad.totals), strict=True):
        if count.doubt:
            raise BadNotation("doubtful_score", Text.join([name, count.doubt], ": "))
