"""The part of keeping score that is the same in every family."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Self, TypeVar

from kortbord.core.errors import BadNotation
from kortbord.core.rules import Rules
from kortbord.core.scores import ScoreLine, total
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.scorepad.lines import ABSENT, MAX_SCORE, Entry, PadLine, SideEntry, WrittenContract

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class SideCount:
    """What one side's entry comes to. `doubt` says why the rules cannot give that result.

    An entry that is empty has no lines, and one that cannot be counted has an `error` instead.
    """

    lines: tuple[ScoreLine, ...] = ()
    doubt: Text | None = None
    error: BadNotation | None = None

    @property
    def score(self) -> int | None:
        return total(self.lines) if self.lines else None


@dataclass(frozen=True)
class Form:
    """What the rules ask of a browser's keys and fields. The first method is the usual one."""

    family: str
    methods: tuple[Literal["score", "parts", "cards", "layout", "contract"], ...]
    dispute: Literal["meld", "trick", "layout"]
    side_counts: tuple[int, ...]
    has_fixed_sides: bool = False
    lowest_wins: bool = False
    deal_word: Literal["deal", "hole", "round"] = "deal"
    target: int | None = None
    deals: int | None = None
    holes: int | None = None
    score_limit: int | None = None
    has_jokers: bool = False
    ender: Literal["went_out", "knocked", "called", "made_bid"] | None = None
    call: str | None = None
    bonus: int = 0
    fine: int = 0
    knock_penalty: int = 0
    cards: int = 0
    columns: int = 0
    most_cards: int = 0
    kings_differ: bool = False
    misere_bids: tuple[str, ...] = ()
    plays_all_pass: bool = False
    lowest_bid: int = 6
    says_nullo: bool = False
    has_partner: bool = False
    must_bid_to_win: bool = False


class Scorer(ABC, Generic[R]):
    """Counts the entries of one pad. `totals` are those before the deal, one for each name."""

    has_fixed_sides = False

    def __init__(self, rules: R, sides: int) -> None:
        self.rules = rules
        self.sides = sides
        self.family = family_of(rules)
        self.players = self.players_in(sides)
        self.family.check_players(rules, self.players)

    def players_in(self, sides: int) -> int:
        return sides

    def for_at_least(self, sides: int) -> Self:
        """More players may mean more packs, and so a wider range of scores."""
        return self if sides <= self.sides else type(self)(self.rules, sides)

    def side_counts(self) -> tuple[int, ...]:
        return tuple(self.family.player_counts(self.rules))

    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def doubt(self, score: int) -> Text | None:
        """Why no deal can give a side this score, if none can."""

    def side_lines(self, written: SideEntry, is_ender: bool) -> list[ScoreLine]:
        """One side's count, or nothing if its entry is empty."""
        if written != SideEntry(written.score):
            raise self.wrong_entry()
        return [] if written.score is None else [typed("score", Text("Points"), written.score)]

    def contract_line(self, contract: WrittenContract, totals: Sequence[int]) -> PadLine:
        cause = Text("{game} has no bidding.", game=self.rules.standard().title)
        raise BadNotation("wrong_entry", cause)

    def rescored(self, line: PadLine, totals: Sequence[int]) -> PadLine:
        """The line as it counts after these totals, which a correction may have changed."""
        return line

    def count(self, entry: Entry, totals: Sequence[int]) -> list[SideCount]:
        """Each side's count, as far as the entry goes."""
        if entry.contract:
            scores = self.contract_line(entry.contract, totals).scores
            return [SideCount((typed("score", Text("Points"), score or 0),)) for score in scores]
        playing = [side for side, written in enumerate(entry.sides) if not written.is_absent]
        if len(entry.sides) != len(totals) or entry.ender not in (None, *playing) or not playing:
            raise self.wrong_entry()
        return [
            self._count_side(written, side == entry.ender) if side in playing else SideCount()
            for side, written in enumerate(entry.sides)
        ]

    def line(self, entry: Entry, names: list[str], totals: Sequence[int]) -> PadLine:
        """The line that a whole entry gives, however doubtful. An error names the side at fault."""
        if entry.contract:
            return self.contract_line(entry.contract, totals)
        counts = self.count(entry, totals)
        for name, count, written in zip(names, counts, entry.sides, strict=True):
            if count.error:
                raise BadNotation(count.error.code, Text.join([name, count.error.text], ": "))
            if count.score is None and written != ABSENT:
                raise self.wrong_entry()
        return PadLine(tuple(count.score for count in counts))

    def wrong_entry(self) -> BadNotation:
        cause = Text(
            "This is not a whole deal of {game} for {sides} sides.",
            game=self.rules.standard().title,
            sides=self.sides,
        )
        return BadNotation("wrong_entry", cause)

    def _count_side(self, written: SideEntry, is_ender: bool) -> SideCount:
        try:
            lines = self.side_lines(written, is_ender)
        except BadNotation as error:
            return SideCount(error=error)
        if any(abs(points) > MAX_SCORE for points in (total(lines), *(x.points for x in lines))):
            return SideCount(error=score_too_large())
        return SideCount(tuple(lines), self.side_doubt(lines) if lines else None)

    def side_doubt(self, lines: list[ScoreLine]) -> Text | None:
        return self.doubt(total(lines))


def score_too_large() -> BadNotation:
    return BadNotation("score_too_large", Text("A score can be at most {most}.", most=MAX_SCORE))


def not_a_multiple(points: int, step: int) -> Text | None:
    if points % step == 0:
        return None
    return Text(
        "{points} cannot be right: under these rules, points come in steps of {step}.",
        points=points,
        step=step,
    )


def out_of_range(points: int, low: int, high: int) -> Text | None:
    if low <= points <= high:
        return None
    return Text(
        "{points} cannot be right: under these rules, a deal gives from {low} to {high}.",
        points=points,
        low=low,
        high=high,
    )


def typed(kind: str, label: Text, points: int) -> ScoreLine:
    """A line for points that someone has counted already."""
    return ScoreLine(kind, label, (), points)
