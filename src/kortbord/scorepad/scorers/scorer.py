"""The part of keeping score that is the same in every family."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from kortbord.core.errors import BadNotation
from kortbord.core.rules import Rules
from kortbord.core.scores import ScoreLine, total
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.scorepad.lines import MAX_SCORE, Entry, PadLine, SideEntry, WrittenContract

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
    has_pairs: bool = False
    deal_word: Literal["deal", "hole"] = "deal"
    target: int | None = None
    holes: int | None = None
    score_limit: int | None = None
    has_jokers: bool = False
    bonus: int = 0
    fine: int = 0
    knock_penalty: int = 0
    cards: int = 0
    columns: int = 0
    kings_differ: bool = False
    misere_bids: tuple[str, ...] = ()
    plays_all_pass: bool = False


class Scorer(ABC, Generic[R]):
    """Counts the entries of one pad."""

    def __init__(self, rules: R, sides: int) -> None:
        self.rules = rules
        self.sides = sides
        self.family = family_of(rules)
        self.players = self.players_in(sides)
        self.family.check_players(rules, self.players)

    def players_in(self, sides: int) -> int:
        return sides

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

    def contract_line(self, side: int | None, bid: str, tricks: Iterable[int]) -> PadLine:
        cause = Text("{game} has no bidding.", game=self.rules.standard().title)
        raise BadNotation("wrong_entry", cause)

    def count(self, entry: Entry) -> list[SideCount]:
        """Each side's count, as far as the entry goes."""
        if entry.contract:
            line = self._contract(entry.contract)
            return [SideCount((typed("score", Text("Points"), score),)) for score in line.scores]
        if len(entry.sides) != self.sides or entry.ender not in (None, *range(self.sides)):
            raise self.wrong_entry()
        return [self._count_side(each, at == entry.ender) for at, each in enumerate(entry.sides)]

    def line(self, entry: Entry, names: list[str]) -> PadLine:
        """The line that a whole entry gives, however doubtful. An error names the side at fault."""
        if entry.contract:
            return self._contract(entry.contract)
        scores = []
        for name, count in zip(names, self.count(entry), strict=True):
            if count.error:
                raise BadNotation(count.error.code, Text.join([name, count.error.text], ": "))
            if count.score is None:
                raise self.wrong_entry()
            scores.append(count.score)
        return PadLine(tuple(scores))

    def wrong_entry(self) -> BadNotation:
        cause = Text(
            "This is not a whole deal of {game} for {sides} sides.",
            game=self.rules.standard().title,
            sides=self.sides,
        )
        return BadNotation("wrong_entry", cause)

    def _contract(self, contract: WrittenContract) -> PadLine:
        return self.contract_line(contract.side, contract.bid, contract.tricks)

    def _count_side(self, written: SideEntry, is_ender: bool) -> SideCount:
        try:
            lines = self.side_lines(written, is_ender)
        except BadNotation as error:
            return SideCount(error=error)
        if any(abs(points) > MAX_SCORE for points in (total(lines), *(x.points for x in lines))):
            cause = Text("A score can be at most {most}.", most=MAX_SCORE)
            return SideCount(error=BadNotation("score_too_large", cause))
        return SideCount(tuple(lines), self.side_doubt(lines) if lines else None)

    def side_doubt(self, lines: list[ScoreLine]) -> Text | None:
        return self.doubt(total(lines))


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
