"""What a browser is told of a club. Nothing in it leads to a table."""

from gettext import NullTranslations
from hashlib import sha256

from pydantic import BaseModel, Field

from kortbord.clubs.document import Club, EditKind, Overview
from kortbord.clubs.matches import ClubMatch
from kortbord.clubs.roster import Roster
from kortbord.clubs.standings import RecordKind, Results, Standings
from kortbord.games import PRESETS

MOST_CHARTED = 8


class ClubSide(BaseModel):
    names: list[str]
    bots: list[str]
    total: int
    has_won: bool


class ClubMatchState(BaseModel):
    match: str
    pad: str | None
    table_digest: str | None = Field(
        description="The SHA-256 of the table's id, for those who have it."
    )
    preset: str
    game: str
    at: float = Field(description="The Unix time when it ended, or else last changed.")
    deals: int
    sides: list[ClubSide]
    is_left_out: bool


class Meetings(BaseModel):
    """The matches played against one opponent, and who won them. Someone else won the rest."""

    name: str
    played: int
    won: int
    lost: int


class Standing(BaseModel):
    name: str
    played: int
    won: int
    is_member: bool = Field(
        description="False for a guest, who has played but is not on the roster."
    )
    meetings: list[Meetings]


class RecordState(BaseModel):
    kind: RecordKind
    game: str | None
    value: int
    names: list[str]
    at: float
    deals: int = Field(description="The length of the match that set it.")


class WinsChart(BaseModel):
    """The leaders' wins so far, at up to fifty times."""

    names: list[str]
    times: list[float]
    wins: list[list[int]]


class ClubGame(BaseModel):
    preset: str
    title: str


class ClubEdit(BaseModel):
    version: int
    kind: EditKind


class MatchPage(BaseModel):
    matches: list[ClubMatchState] = Field(description="The latest first.")
    match_count: int


class ClubState(MatchPage):
    """A club. `matches`, `standings`, `records` and `chart` are of the game and year asked for."""

    club: str
    version: int
    title: str
    names: list[str]
    games: list[ClubGame]
    years: list[int]
    playing: list[ClubMatchState]
    standings: list[Standing]
    records: list[RecordState]
    chart: WinsChart
    last_change: ClubEdit | None = Field(description="What an undo would take back.")


def state_of(club_id: str, club: Club, shown: Overview, words: NullTranslations) -> ClubState:
    roster, standings = club.roster, standings_of(shown.standings, club.roster)
    records = sorted(shown.standings.records.values(), key=lambda record: record.preset or "")
    return ClubState(
        club=club_id,
        version=club.version,
        title=roster.title,
        names=roster.names,
        games=[ClubGame(preset=it, title=game_title(it, words)) for it in club.overview.presets],
        years=club.overview.years,
        playing=[
            match_state(it, roster, words) for it in club.playing if it.key not in roster.left_out
        ],
        matches=[match_state(match, roster, words) for match in shown.latest],
        match_count=shown.count,
        standings=standings,
        records=[
            RecordState(
                kind=record.kind,
                game=record.preset and game_title(record.preset, words),
                value=record.value,
                names=record.names,
                at=record.at,
                deals=record.deals,
            )
            for record in records
        ],
        chart=_chart(shown.standings, [row.name for row in standings if row.played][:MOST_CHARTED]),
        last_change=next(
            (ClubEdit(version=it.version, kind=it.kind) for it in club.edits[-1:]), None
        ),
    )


def standings_of(standings: Standings, roster: Roster) -> list[Standing]:
    """Most wins first, and of equals whoever needed fewest matches. All members are listed."""
    members = {name.casefold(): Results(name) for name in roster.names}
    everyone = members | standings.results
    rows = [
        Standing(
            name=results.name,
            played=results.played,
            won=results.won,
            is_member=person in members,
            meetings=[
                Meetings(
                    name=everyone[other].name,
                    played=met,
                    won=won,
                    lost=everyone[other].against[person][1],
                )
                for other, (met, won) in results.against.items()
            ],
        )
        for person, results in everyone.items()
    ]
    return sorted(rows, key=lambda row: (-row.won, not row.played, row.played))


def match_state(match: ClubMatch, roster: Roster, words: NullTranslations) -> ClubMatchState:
    report, is_pad = match.report, match.report.kind == "pad"
    return ClubMatchState(
        match=match.key,
        pad=report.id if is_pad else None,
        table_digest=None if is_pad else sha256(report.id.encode()).hexdigest(),
        preset=report.preset,
        game=report.title or game_title(report.preset, words),
        at=match.at,
        deals=report.deals,
        sides=[
            ClubSide(
                names=roster.people(side.names),
                bots=list(side.bots),
                total=side.total,
                has_won=side.has_won,
            )
            for side in report.sides
        ],
        is_left_out=match.key in roster.left_out,
    )


def game_title(preset: str, words: NullTranslations) -> str:
    return PRESETS[preset].title.render(words)


def _chart(standings: Standings, names: list[str]) -> WinsChart:
    points = standings.chart
    if standings.matches % standings.step:
        points = [*points, (standings.last_at, standings.wins())]
    return WinsChart(
        names=names,
        times=[at for at, _ in points],
        wins=[[wins.get(name.casefold(), 0) for name in names] for _, wins in points],
    )
