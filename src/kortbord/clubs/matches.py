"""A match as a club remembers it, whether or not its table or pad still exists."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256

from kortbord.match.report import MatchReport


@dataclass(frozen=True)
class ClubMatch:
    """`key` names the match but hides its table. `at` is when it ended, or else last changed."""

    key: str
    at: float
    report: MatchReport

    @property
    def day(self) -> datetime:
        return datetime.fromtimestamp(self.at, UTC)

    def is_outdated_by(self, report: MatchReport) -> bool:
        ours = replace(self.report, version=report.version, ended_at=report.ended_at)
        return report.version >= self.report.version and report != ours

    @staticmethod
    def of(report: MatchReport, earlier: "ClubMatch | None", now: float) -> "ClubMatch":
        """A match that is corrected, even reopened for a while, keeps the day that it ended."""
        is_over = report.status == "over"
        ended = (
            report.ended_at or (earlier and earlier.report.ended_at) or (now if is_over else None)
        )
        return ClubMatch(
            key_of(report), ended if is_over and ended else now, replace(report, ended_at=ended)
        )


def key_of(report: MatchReport) -> str:
    return sha256(f"{report.kind} {report.id} {report.number}".encode()).hexdigest()[:20]
