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

    def __init__(self, position: Position) -> None:
        rules, sides = position.rules, position.rules.form.sides
        self.tricks = [0] * sides
        self.team: list[int] = [rules.declarer % sides]
        for seat in range(rules.players):
            self.tricks[seat % sides] += position.tricks_of(seat)
            if (position.team ^ rules.team) >> seat & 1:
                self.team.append(seat)
        self.key: int = (position.team * 8 + rules.declarer) << 24
        for side, taken in enumerate(self.tricks):
            self.key += taken << 4 * side


@final
class Stakes:
    """A result is worth the lead it gains. Winning the match counts as one large, fixed lead."""

    def __init__(self, rules: FiveHundredRules, totals: Sequence[int], seat: int) -> None:
        self._rules = rules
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
        if self._rules.deals is not None:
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
