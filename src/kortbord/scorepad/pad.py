"""The score pad: lines in, totals and winners out."""

from collections.abc import Collection, Iterable

from kortbord.core.errors import BadNotation
from kortbord.core.labels import checked_name
from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome, leaders
from kortbord.core.text import Text
from kortbord.scorepad.lines import (
    Attendance,
    PadLine,
    WrittenContract,
    as_list,
    one_each,
    side_number,
    whole_number,
)
from kortbord.scorepad.names import checked_names
from kortbord.scorepad.scorers import scorer_for

MOST_NAMES = 24
"""Of all who have been on one pad, those who have left included."""


class Scorepad:
    """The score of a match played with real cards, with one name for each side.

    An impossible entry, or one after the end, raises BadNotation and changes nothing. Public are
    `names`, `totals`, `winners`, `is_over`, `deals`, `add`, `add_contract`, `join` and `leave`.
    """

    def __init__(self, rules: Rules, names: Iterable[str], _late: Collection[int] = ()) -> None:
        self.rules = rules
        self.names: list[str] = as_list(names)
        self.present = [side for side in range(len(self.names)) if side not in _late]
        self.scorer = scorer_for(rules, len(self.present))
        self.lines: list[PadLine] = []
        self.attendance: list[tuple[int, Attendance]] = []
        """Each joining and leaving, with the number of deals before it."""
        self.barred: set[int] = set()
        """Those who have missed a deal in a game where that is an advantage."""
        self.is_over = False
        self._totals = [0] * len(self.names)
        self._winners: list[int] = []
        self._outcomes: list[Outcome] = []

    @staticmethod
    def awaiting(rules: Rules, names: list[str], latecomers: Collection[int]) -> "Scorepad":
        """An empty pad, on which some of the sides are yet to join."""
        return Scorepad(rules, names, latecomers)

    @property
    def totals(self) -> list[int]:
        return list(self._totals)

    @property
    def winners(self) -> list[int]:
        """The sides that have won. Empty until the end."""
        return list(self._winners)

    @property
    def deals(self) -> list[list[int | None]]:
        """Each deal's scores, with None for a side that did not play it."""
        return [list(line.scores) for line in self.lines]

    @property
    def worst_total(self) -> int:
        """Among those who still play."""
        totals = [self._totals[side] for side in self.present]
        return max(totals) if self.scorer.family.lowest_wins else min(totals)

    def in_order(self) -> list[PadLine | Attendance]:
        """The deals, with each joining and leaving in its place among them."""
        rows: list[PadLine | Attendance] = list(self.lines)
        for deals, change in reversed(self.attendance):
            rows.insert(deals, change)
        return rows

    def add(self, scores: Iterable[int | None]) -> None:
        """Write a deal as one score for each side, and None for any that has left."""
        given = enumerate(one_each(scores, len(self.names)))
        line = PadLine(tuple(whole_number(n) if at in self.present else n for at, n in given))
        self.check_present(line)
        self.add_line(line)

    def add_contract(
        self, side: int | None, bid: str, tricks: Iterable[int], partner: int | None = None
    ) -> None:
        """Write a deal of Five Hundred. `tricks` are per side; all passing is `None, "pass"`."""
        taken = tuple(map(whole_number, one_each(tricks, len(self.names))))
        contract = WrittenContract(side, bid, taken, partner)
        self.add_line(self.scorer.contract_line(contract, self._totals))

    def join(self, name: str) -> None:
        """Seat a newcomer as the last side, on the worst total of those who still play."""
        joining = Attendance("join", len(self.names), self.worst_total)
        self.check(joining)
        name = checked_name(name if isinstance(name, str) else "")
        namesakes = [other for other in self.names if str(other).casefold() == name.casefold()]
        self.names.append(checked_names([*namesakes, name])[-1])
        self._totals.append(0)
        self.lines = [line.widened(len(self.names)) for line in self.lines]
        self.attend(joining)

    def leave(self, side: int) -> None:
        """Let a side go. It keeps its total, but can neither win nor end the match."""
        leaving = Attendance("leave", whole_number(side))
        self.check(leaving)
        self.attend(leaving)

    def check(self, change: Attendance, *, even_if_over: bool = False) -> None:
        """Refuse a joining or leaving that cannot happen now."""
        if self.scorer.has_fixed_sides:
            game = self.rules.standard().title
            raise BadNotation("fixed_sides", Text("Nobody joins or leaves in {game}.", game=game))
        if self.is_over and not even_if_over:
            raise BadNotation("match_over", Text("The match is over, so nobody joins or leaves."))
        if change.kind == "leave":
            if side_number(change.side, len(self.names)) not in self.present:
                raise self._not_playing(change.side)
            if len(self.present) <= 2:
                raise BadNotation("too_few_players", Text("At least two players must stay."))
        elif any(earlier.side == change.side for _, earlier in self.attendance):
            cause = Text("{name} has joined once already.", name=self.names[change.side])
            raise BadNotation("joined_twice", cause)
        elif change.side >= MOST_NAMES or len(self.present) + 1 not in self.scorer.side_counts():
            raise no_room()

    def check_present(self, line: PadLine) -> None:
        for side, score in enumerate(line.scores):
            if score is not None and side not in self.present:
                raise self._not_playing(side)

    def attend(self, change: Attendance) -> None:
        """Seat or unseat a side, without asking whether that is allowed."""
        self.attendance.append((len(self.lines), change))
        self.present = [side for side in self.present if side != change.side]
        if change.kind == "join":
            self.present = sorted([*self.present, change.side])
            self._totals[change.side] = change.total
            self.scorer = self.scorer.for_at_least(len(self.present))

    def add_line(self, line: PadLine) -> None:
        if self.is_over:
            raise match_over()
        line = self.scorer.rescored(line.widened(len(self.names)), self._totals)
        scores = tuple(score or 0 for score in line.scores)
        self.lines.append(line)
        self._totals = [sum(pair) for pair in zip(self._totals, scores, strict=True)]
        partner = line.contract.partner if line.contract else None
        self._outcomes.append(Outcome(scores, line.maker, partner=partner))
        if self.scorer.family.lowest_wins:
            self.barred.update(side for side in self.present if line.scores[side] is None)
        self._judge()

    def _judge(self) -> None:
        family, totals = self.scorer.family, [self._totals[side] for side in self.present]
        won = [self.present[at] for at in family.winners(self.rules, totals, self._outcomes)]
        self.is_over = bool(won)
        if self.barred.intersection(won):
            rivals = [side for side in self.present if side not in self.barred]
            totals = [self._totals[side] for side in rivals]
            won = [rivals[at] for at in leaders(totals, family.lowest_wins)] if rivals else []
        self._winners = won

    def _not_playing(self, side: int) -> BadNotation:
        cause = Text("{name} is not in the game at this point.", name=self.names[side])
        return BadNotation("not_playing", cause)


def match_over() -> BadNotation:
    return BadNotation("match_over", Text("The match is over, so no more deals can be written."))


def no_room() -> BadNotation:
    return BadNotation("no_room", Text("There is no room for another player in this game."))
