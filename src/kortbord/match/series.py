"""The order of a match's deals, for `Match` and for tables, which pause between them."""

from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.games.deal import Deal
from kortbord.match.tally import Tally


class Series(Tally):
    """A tally that also deals. `standings` has the totals before each deal, and after the last."""

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__(rules, players)
        self.standings = [self.totals]

    def add(self, outcome: Outcome) -> None:
        super().add(outcome)
        self.standings.append(self.totals)

    def deal(self, seed: str | None, number: int) -> Deal:
        """Shuffle the deal with this number: the next, which is `deals`, or an earlier one anew."""
        totals = self.standings[number]
        return Deal(self.rules, len(totals), seed, number=number, totals=totals)
