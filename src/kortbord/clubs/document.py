"""What is stored of a club beside its archive: enough to open it without reading that."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from kortbord.clubs.archive import ClubArchive
from kortbord.clubs.matches import ClubMatch, key_of
from kortbord.clubs.roster import Roster
from kortbord.clubs.standings import Standings
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.match.report import MatchReport

MOST_PLAYING = 30
KEPT_CHANGES = 20
PAGE = 10

EditKind: TypeAlias = Literal["title", "add", "remove", "rename", "merge", "match"]


class ClubChanged(KortbordError):
    """An undo that a later change stands in the way of."""


@dataclass(frozen=True)
class Edit:
    """The roster as it was before the change that made `version`."""

    version: int
    kind: EditKind
    before: Roster


@dataclass
class Overview:
    """What some finished matches come to. A club's own is derived anew when any of them changes."""

    standings: Standings = field(default_factory=Standings)
    latest: list[ClubMatch] = field(default_factory=list)
    count: int = 0
    presets: list[str] = field(default_factory=list)
    years: list[int] = field(default_factory=list)

    @staticmethod
    def of(matches: list[ClubMatch], roster: Roster) -> "Overview":
        overview = Overview()
        for match in matches:
            overview.add(match, roster)
        return overview

    def add(self, match: ClubMatch, roster: Roster) -> None:
        """Count a match that ended after all the others."""
        if match.key not in roster.left_out:
            self.standings.add(match, roster)
        self.latest = [match, *self.latest[: PAGE - 1]]
        self.count += 1
        self.presets = list(dict.fromkeys([*self.presets, match.report.preset]))
        self.years = list(dict.fromkeys([match.day.year, *self.years]))


@dataclass
class Club:
    """Each method that changes something raises `version` by one; a repeat changes nothing."""

    roster: Roster
    edits: list[Edit] = field(default_factory=list)
    playing: list[ClubMatch] = field(default_factory=list)
    overview: Overview = field(default_factory=Overview)
    version: int = 1
    format: Literal[1] = 1

    @property
    def guests(self) -> Collection[str]:
        return self.overview.standings.results.keys()

    def edit(self, kind: EditKind, roster: Roster, archive: ClubArchive) -> None:
        if roster != self.roster:
            self.edits = [*self.edits, Edit(self.version + 1, kind, self.roster)][-KEPT_CHANGES:]
            self._recount(roster, archive)

    def undo(self, version: int, archive: ClubArchive) -> None:
        if self.edits and self.edits[-1].version == version:
            self._recount(self.edits.pop().before, archive)
        elif any(edit.version == version for edit in self.edits):
            raise ClubChanged("club_changed", Text("Meanwhile, the club has changed."))

    def has_news(self, reports: list[MatchReport]) -> bool:
        """Whether any of these says more than `playing` does. This needs no archive."""
        known = {match.key: match for match in self.playing}
        return any(
            key_of(it) not in known or known[key_of(it)].is_outdated_by(it) for it in reports
        )

    def needs_archive(self, reports: list[MatchReport]) -> bool:
        """False for one more deal of a match that is being played, which is most reports."""
        playing = {match.key for match in self.playing}
        return any(it.status == "over" or key_of(it) not in playing for it in reports)

    def record(self, report: MatchReport, archive: ClubArchive, now: float) -> None:
        """Take in how a match stands. It is kept under its key, so it never counts twice."""
        key = key_of(report)
        archived = archive.get(key)
        known = archived or next((match for match in self.playing if match.key == key), None)
        is_news = known.is_outdated_by(report) if known else report.status != "abandoned"
        if not is_news:
            return
        match = ClubMatch.of(report, known, now)
        self.playing = [other for other in self.playing if other.key != key]
        if report.status == "playing":
            self.playing = [match, *self.playing][:MOST_PLAYING]
        if report.status == "over":
            archive.put(match)
        else:
            archive.remove(key)
        match = self.roster.dated(match)
        is_latest = all(other.at <= match.at for other in self.overview.latest)
        if archived or (report.status == "over" and not is_latest):
            self._recount(self.roster, archive)
            return
        if report.status == "over":
            self.overview.add(match, self.roster)
        self.version += 1

    def _recount(self, roster: Roster, archive: ClubArchive) -> None:
        self.roster, self.overview = roster, Overview.of(archive.in_order(roster), roster)
        self.version += 1
