"""The score pad: lines in, totals and winners out."""

from collections.abc import Iterable

from kortbord.core.errors import BadNotation
from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.core.text import Text
from kortbord.match.tally import Tally
from kortbord.scorepad.lines import PadLine, as_list, one_number_each
from kortbord.scorepad.scorers import scorer_for


class Scorepad:
    """The score of a match played with real cards, with one name for each side.

    An impossible entry, or one after the end, raises BadNotation and changes nothing.
    `scorer`, `lines` and `add_line` serve the rest of this package, and are not public.
    """

    def __init__(self, rules: Rules, names: Iterable[str]) -> None:
        self.rules = rules
        self.names: list[str] = as_list(names)
        self.scorer = scorer_for(rules, len(self.names))
        self.lines: list[PadLine] = []
        self._tally = Tally(rules, self.scorer.players, most_deals=None)

    @property
    def totals(self) -> list[int]:
        return [self._tally.totals[seats[0]] for seats in self._tally.sides]

    @property
    def winners(self) -> list[int]:
        """The sides that have won. Empty until the end."""
        sides = enumerate(self._tally.sides)
        return [side for side, seats in sides if seats[0] in self._tally.winners]

    @property
    def is_over(self) -> bool:
        return self._tally.is_over

    @property
    def deals(self) -> list[list[int]]:
        """Each deal's scores."""
        return [list(line.scores) for line in self.lines]

    def add(self, scores: Iterable[int]) -> None:
        """Write a deal as one score for each side."""
        self.add_line(PadLine(one_number_each(scores, len(self.names))))

    def add_contract(self, side: int | None, bid: str, tricks: Iterable[int]) -> None:
        """Write a deal of Five Hundred. `tricks` are per side; all passing is `None, "pass"`."""
        self.add_line(self.scorer.contract_line(side, bid, tricks))

    def add_line(self, line: PadLine) -> None:
        if self.is_over:
            raise match_over()
        sides = self._tally.sides
        by_seat = {seat: line.scores[side] for side, seats in enumerate(sides) for seat in seats}
        maker = None if line.maker is None else sides[line.maker][0]
        self._tally.add(Outcome(tuple(by_seat[seat] for seat in sorted(by_seat)), maker))
        self.lines.append(line)


def match_over() -> BadNotation:
    return BadNotation("match_over", Text("The match is over, so no more deals can be written."))
