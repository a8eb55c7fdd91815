"""Standings, meetings, records and the chart: what a club's matches come to, one after another."""

from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal, TypeAlias

from kortbord.clubs.matches import ClubMatch
from kortbord.clubs.roster import Roster
from kortbord.games import PRESETS, family_of
from kortbord.match.report import SideReport

LONGEST_CHART = 48

RecordKind: TypeAlias = Literal["best_deal", "best_total", "fewest_deals", "streak"]


@dataclass
class Results:
    """One person's matches. `against` has, for each opponent, the matches met in and those won."""

    name: str
    played: int = 0
    won: int = 0
    streak: int = 0
    against: dict[str, tuple[int, int]] = field(default_factory=dict)


@dataclass(frozen=True)
class ClubRecord:
    """The best of a kind, in one game or in all. It stays with whoever was first."""

    kind: RecordKind
    preset: str | None
    value: int
    names: list[str]
    at: float
    deals: int


@dataclass
class Standings:
    """People go by their folded names. Its size does not grow with the number of matches.

    The `chart` has everyone's wins after every `step` matches, and is thinned when it gets long.
    """

    matches: int = 0
    last_at: float = 0
    results: dict[str, Results] = field(default_factory=dict)
    records: dict[str, ClubRecord] = field(default_factory=dict)
    chart: list[tuple[float, dict[str, int]]] = field(default_factory=list)
    step: int = 1

    def add(self, match: ClubMatch, roster: Roster) -> None:
        """Count a match that ended after all the others."""
        # Two who have been merged may have met. They count once, and as the winner if one was.
        sides: dict[str, SideReport] = {}
        for side in sorted(match.report.sides, key=lambda side: side.has_won):
            names = roster.people(side.names)
            for name in names:
                sides[name.casefold()] = side
                self.results.setdefault(name.casefold(), Results(name))
            if names:
                self._try_records(match, side, names)
        for person, side in sides.items():
            results = self.results[person]
            results.played += 1
            results.won += side.has_won
            results.streak = results.streak + 1 if side.has_won else 0
            if results.streak > 1:
                self._try("streak", results.streak, [results.name], match)
        for person, other in permutations(sides, 2):
            if sides[person] is not sides[other]:
                met, won = self.results[person].against.get(other, (0, 0))
                self.results[person].against[other] = (met + 1, won + sides[person].has_won)
        self.matches, self.last_at = self.matches + 1, match.at
        if self.matches % self.step == 0:
            self.chart.append((match.at, self.wins()))
        if len(self.chart) == LONGEST_CHART:
            self.chart, self.step = self.chart[1::2], 2 * self.step

    def wins(self) -> dict[str, int]:
        return {person: results.won for person, results in self.results.items() if results.won}

    def _try_records(self, match: ClubMatch, side: SideReport, names: list[str]) -> None:
        is_low = lowest_wins(match.report.preset)
        if side.best_deal is not None:
            self._try("best_deal", side.best_deal, names, match, is_least=is_low)
        if side.has_won:
            self._try("best_total", side.total, names, match, is_least=is_low)
        if side.has_won and not is_low:
            self._try("fewest_deals", match.report.deals, names, match, is_least=True)

    def _try(
        self,
        kind: RecordKind,
        value: int,
        names: list[str],
        match: ClubMatch,
        *,
        is_least: bool = False,
    ) -> None:
        preset = None if kind == "streak" else match.report.preset
        held = self.records.get(key := f"{preset} {kind}")
        if held is None or (value < held.value if is_least else value > held.value):
            self.records[key] = ClubRecord(kind, preset, value, names, match.at, match.report.deals)


def lowest_wins(preset: str) -> bool:
    return family_of(PRESETS[preset].rules).lowest_wins
