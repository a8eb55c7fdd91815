"""What a browser is told of a pad."""

from gettext import NullTranslations
from itertools import accumulate

from pydantic import BaseModel, Field

from kortbord.core.options import Value
from kortbord.core.parts import Part
from kortbord.core.rules import Rules
from kortbord.core.scores import ScoreLine
from kortbord.scorepad.lines import Entry
from kortbord.scorepad.referees import Referee
from kortbord.scorepad.scorers import scorer_for
from kortbord.scorepad.scorers.scorer import Form
from kortbord.scorepad.shared.document import Change, Dealer, SharedPad


class PadRules(BaseModel):
    rules: str
    options: dict[str, Value] = Field(description="Those that differ from the preset.")
    title: str


class PadRowState(BaseModel):
    id: str
    scores: list[int]
    totals: list[int] | None = Field(description="Null for a row after the end of the match.")
    entry: Entry


class PadState(BaseModel):
    """A whole pad. Sides are numbered by their place in `names`."""

    pad: str
    version: int = Field(description="Rises with every change.")
    names: list[str]
    rules: PadRules
    form: Form
    rows: list[PadRowState]
    totals: list[int]
    winners: list[int]
    is_over: bool
    dealers: list[Dealer]
    first_dealer: int = Field(description="A place in `dealers`.")
    dealer: int = Field(description="Who deals next, as a place in `dealers`.")
    last_change: Change | None = Field(description="What an undo would take back.")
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


class SheetPreview(BaseModel):
    title: str
    notes: list[str] = Field(description="What was doubtful or left out.")
    state: PadState


def state_of(pad_id: str, shared: SharedPad) -> PadState:
    pad = shared.sheet().pad
    running = [list(accumulate(scores)) for scores in zip(*pad.deals, strict=True)]
    rows = [
        PadRowState(
            id=row_id,
            scores=list(line.scores),
            totals=[totals[deal] for totals in running] if deal < len(pad.lines) else None,
            entry=entry,
        )
        for deal, (row_id, line, entry) in enumerate(shared.written_rows())
    ]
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
        dealers=shared.dealers(),
        first_dealer=shared.dealer_of(0),
        dealer=shared.dealer_of(len(pad.lines)),
        last_change=shared.last_change(),
        rematch=shared.rematch,
    )


def counted(shared: SharedPad, entry: Entry, words: NullTranslations) -> EntryCounted:
    sides = []
    for count in scorer_for(shared.rules, len(shared.names)).count(entry):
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


def title_of(pad: SharedPad, words: NullTranslations) -> str:
    """The name of the pad's house rules, or else of its game."""
    return pad.title or pad.rules.standard().title.render(words)


def _count_lines(lines: tuple[ScoreLine, ...], words: NullTranslations) -> list[CountLine]:
    return [
        CountLine(kind=x.kind, label=x.label.render(words), cards=list(x.cards), points=x.points)
        for x in lines
    ]
