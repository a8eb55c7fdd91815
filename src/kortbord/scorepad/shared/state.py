"""What a browser is told of a pad."""

from gettext import NullTranslations
from typing import Literal

from pydantic import BaseModel, Field

from kortbord.core.options import Value
from kortbord.core.parts import Part
from kortbord.core.rules import Rules
from kortbord.core.scores import ScoreLine
from kortbord.scorepad.lines import Attendance, Entry, PadLine
from kortbord.scorepad.referees import Referee
from kortbord.scorepad.scorers import scorer_for
from kortbord.scorepad.scorers.scorer import Form, SideCount
from kortbord.scorepad.shared.dealers import Dealer, dealers, first_dealer, next_dealer
from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.history import Change, ChangeKind
from kortbord.scorepad.sheets import Offer


class PadRules(BaseModel):
    rules: str
    options: dict[str, Value] = Field(description="Those that differ from the preset.")
    title: str


class PadRowState(BaseModel):
    id: str
    scores: list[int | None] = Field(description="Null for a side that did not play the deal.")
    totals: list[int] | None = Field(description="Null for a row after the end of the match.")
    present: list[int] = Field(description="The sides that had joined and not left.")
    entry: Entry


class PadAttendance(BaseModel):
    id: str
    kind: Literal["join", "leave"]
    side: int
    total: int = Field(description="The side's total on joining or leaving.")
    after: int = Field(description="How many of `rows` come before it.")


class PadChange(BaseModel):
    version: int
    row: str | None
    kind: ChangeKind


class PadState(BaseModel):
    """A whole pad. Sides are numbered by their place in `names`."""

    pad: str
    version: int = Field(description="Rises with every change.")
    names: list[str]
    rules: PadRules
    form: Form
    rows: list[PadRowState]
    attendance: list[PadAttendance]
    present: list[int] = Field(description="The sides that are still playing.")
    barred: list[int] = Field(description="Those who missed a hole, and so cannot win.")
    worst_total: int = Field(description="What a newcomer would start on.")
    totals: list[int]
    winners: list[int]
    is_over: bool
    dealers: list[Dealer]
    first_dealer: int = Field(description="A place in `dealers`.")
    dealer: int = Field(description="Who deals next, as a place in `dealers`.")
    last_change: PadChange | None = Field(description="What an undo would take back.")
    last_undone: PadChange | None = Field(description="What a redo would make again.")
    club: str | None
    rematch: str | None = Field(description="The pad that follows this one.")


class CountLine(BaseModel):
    kind: str
    label: str
    cards: list[str]
    points: int


class SideCounted(BaseModel):
    score: int | None
    lines: list[CountLine]
    remark: str | None = Field(description="Why the entry is doubtful, or cannot be counted.")


class EntryCounted(BaseModel):
    sides: list[SideCounted]


class Ruling(BaseModel):
    is_allowed: bool
    ruling: str
    rule: str
    lines: list[CountLine]
    winner: int | None = Field(description="The winning card's place in a trick.")


class DisputeSettled(BaseModel):
    form: Form
    verdict: Ruling | None = Field(description="Null while there are too few cards to judge.")


class SheetColumn(BaseModel):
    name: str
    is_player: bool


class SheetChoices(BaseModel):
    """What the file offers to choose between. A refusal has these too, as far as it was read."""

    sheets: list[str]
    matches: list[str]
    columns: list[SheetColumn]


class SheetPreview(BaseModel):
    choices: SheetChoices
    title: str
    notes: list[str] = Field(description="What was doubtful or left out.")
    state: PadState


def state_of(pad_id: str, shared: SharedPad) -> PadState:
    pad, lineup = shared.empty_pad(), shared.lineup
    rows: list[PadRowState] = []
    attendance = []
    for row, is_counted in shared.replay(pad):
        if isinstance(row.line, Attendance):
            kind, side = row.line.kind, row.line.side
            attendance.append(
                PadAttendance(
                    id=row.id, kind=kind, side=side, total=pad.totals[side], after=len(rows)
                )
            )
        elif isinstance(row.line, PadLine):
            line = pad.lines[-1] if is_counted else row.line.widened(len(pad.names))
            rows.append(
                PadRowState(
                    id=row.id,
                    scores=list(line.scores),
                    totals=pad.totals if is_counted else None,
                    present=pad.present,
                    entry=row.entry or Entry.of(line),
                )
            )
    return PadState(
        pad=pad_id,
        version=shared.version,
        names=pad.names,
        rules=PadRules(rules=pad.rules.preset, options=pad.rules.differences(), title=shared.title),
        form=pad.scorer.form(),
        rows=rows,
        totals=pad.totals,
        winners=pad.winners,
        is_over=pad.is_over,
        attendance=attendance,
        present=pad.present,
        barred=sorted(pad.barred),
        worst_total=pad.worst_total,
        dealers=dealers(pad),
        first_dealer=first_dealer(pad, lineup.dealer),
        dealer=next_dealer(pad, lineup.dealer, lineup.dealer_since),
        last_change=_latest(shared.done),
        last_undone=_latest(shared.undone),
        club=shared.club,
        rematch=shared.rematch,
    )


def counted(counts: list[SideCount], words: NullTranslations) -> EntryCounted:
    sides = []
    for count in counts:
        remark = count.error.text if count.error else count.doubt
        said = remark.render(words) if remark else None
        lines = _count_lines(count.lines, words)
        sides.append(SideCounted(score=count.score, lines=lines, remark=said))
    return EntryCounted(sides=sides)


def settled(rules: Rules, cards: str, trumps: str, words: NullTranslations) -> DisputeSettled:
    form = scorer_for(rules, sides=2).form()
    referee: Referee = Part.REFEREE.of(form.family)
    if (verdict := referee(rules, cards, trumps)) is None:
        return DisputeSettled(form=form, verdict=None)
    ruling = Ruling(
        is_allowed=verdict.is_allowed,
        ruling=verdict.ruling.render(words),
        rule=verdict.rule.render(words),
        lines=_count_lines(verdict.lines, words),
        winner=verdict.winner,
    )
    return DisputeSettled(form=form, verdict=ruling)


def choices_of(offer: Offer, words: NullTranslations) -> SheetChoices:
    return SheetChoices(
        sheets=offer.sheets,
        matches=[match.render(words) for match in offer.matches],
        columns=[SheetColumn(name=name, is_player=is_on) for name, is_on in offer.columns.items()],
    )


def title_of(pad: SharedPad, words: NullTranslations) -> str:
    """The name of the pad's house rules, or else of its game."""
    return pad.title or pad.rules.standard().title.render(words)


def _count_lines(lines: tuple[ScoreLine, ...], words: NullTranslations) -> list[CountLine]:
    return [
        CountLine(kind=x.kind, label=x.label.render(words), cards=list(x.cards), points=x.points)
        for x in lines
    ]


def _latest(changes: list[Change]) -> PadChange | None:
    if not changes:
        return None
    last = changes[-1]
    return PadChange(version=last.version, row=last.row.id if last.row else None, kind=last.kind)
