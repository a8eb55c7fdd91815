"""What the result of a deal is worth to one seat, with the match score in mind."""

from collections.abc import Sequence
from typing import final

from kortbord.bots.five_hundred.model.position import Position
from kortbord.core.scores import Outcome
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import (
    capped,
    contract_points,
    match_winners,
    trick_points,
)
from kortbord.games.five_hundred.seating import side_count


@final
class Result:
    """Each side's tricks, and the sides that played for the bid, the declarer's first."""

    def __init__(self, tricks: list[int], team: list[int]) -> None:
        self.tricks = tricks
        self.team = team
        self.key = 0
        for count in tricks + team:
            self.key = self.key * 12 + count + 1

    def with_one(self, more: int) -> "Result":
        """The result had the declarer's side taken one trick more, or with -1 one less."""
        tricks, own = self.tricks.copy(), self.team[0]
        rival = max([(n, side) for side, n in enumerate(tricks) if side not in self.team])[1]
        tricks[own] += more
        tricks[rival] -= more
        return self if min(tricks) < 0 else Result(tricks, self.team)


def result_of(position: Position) -> Result:
    rules, sides = position.rules, position.rules.form.sides
    tricks = [0] * sides
    team: list[int] = [rules.declarer % sides]
    for seat in range(rules.players):
        tricks[seat % sides] += position.tricks_of(seat)
        if (position.team ^ rules.team) >> seat & 1:
            team.append(seat)
    return Result(tricks, team)


@final
class Stakes:
    """A result is worth the lead it gains.

    Unless that is wanted `in_points`, winning the match counts as one large, fixed lead.
    """

    def __init__(
        self, rules: FiveHundredRules, totals: Sequence[int], seat: int, in_points: bool = False
    ) -> None:
        self._rules = rules
        self._in_points = in_points or rules.deals is not None
        self._totals = list(totals[: side_count(rules, len(totals))])
        self._side = seat % len(self._totals)
        self._lead_before = self._lead(self._totals)
        self._win = max(float(rules.target) + 100.0, abs(self._lead_before) + 250.0)
        self._known: dict[str, dict[int, float]] = {}

    def worth(self, bid: Bid | None, result: Result) -> float:
        """With no bid, all passed and played."""
        known = self._known.setdefault("" if bid is None else bid.name, {})
        if result.key not in known:
            known[result.key] = self._judge(bid, result)
        return known[result.key]

    def scores(self, bid: Bid | None, result: Result) -> list[int]:
        """What each side scores."""
        rules, team = self._rules, result.team
        scores = [taken * trick_points(rules, bid) for taken in result.tricks]
        if bid is None:
            return scores
        points = contract_points(rules, bid, sum([result.tricks[side] for side in team]))
        return [
            points // len(team) if side in team else capped(rules, score, self._totals[side])
            for side, score in enumerate(scores)
        ]

    def _judge(self, bid: Bid | None, result: Result) -> float:
        scores, team = self.scores(bid, result), result.team
        totals = [total + scores[side] for side, total in enumerate(self._totals)]
        lead = self._lead(totals)
        if self._in_points:
            return lead - self._lead_before
        maker = team[0] if bid is not None and scores[team[0]] > 0 else None
        outcome = Outcome(tuple(scores), maker, partner=team[1] if len(team) > 1 else None)
        winners = match_winners(self._rules, totals, [outcome])
        if winners:
            # A little of the lead remains, so that no trick is thrown away.
            lead = (self._win if self._side in winners else -self._win) + lead / 10.0
        else:
            lead = max(-self._win, min(lead, self._win))
        return lead - self._lead_before

    def _lead(self, totals: list[int]) -> float:
        own = totals[self._side]
        return float(own) - float(sum(totals) - own) / float(len(totals) - 1)
