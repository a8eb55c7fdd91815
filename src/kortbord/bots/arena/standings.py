"""What the deals so far say of the bots, and of the game.

The seatings of one shuffle share their cards, so together they count as one sample.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from kortbord.bots.arena.estimates import Samples
from kortbord.bots.arena.plan import Plan
from kortbord.bots.arena.playing import Played
from kortbord.core.rules import Rules
from kortbord.core.scores import leaders
from kortbord.games import family_of
from kortbord.match.tally import Tally


class Standings:
    """The results under one set of rules. Shuffles must be added in order."""

    def __init__(self, plan: Plan, rules: Rules) -> None:
        self._plan = plan
        self._rules = rules
        self._family = family_of(rules)
        self._sides = self._family.sides(rules, plan.players)
        self._points = [Samples() for _ in plan.entrants]
        self._leads = [Samples() for _ in plan.entrants]
        self._wins = [Samples() for _ in plan.entrants]
        self._moves = Samples()
        self._scores = Samples()
        self._spread = Samples()
        self._first_seat = Samples()
        self._match_lengths = Samples()
        self._tally = Tally(rules, plan.players)

    @property
    def deals(self) -> int:
        return self._moves.count

    def add(self, seatings: Sequence[Played]) -> None:
        for entrant in range(len(self._plan.entrants)):
            self._add_entrant(entrant, seatings)
        scores = [played.outcome.scores for played in seatings]
        self._moves.add(fmean([played.moves for played in seatings]))
        self._spread.add(fmean([max(deal) - min(deal) for deal in scores]))
        self._first_seat.add(fmean([self._lead(x.outcome.scores, x.starter) for x in seatings]))
        for deal in scores:
            for seats in self._sides:
                self._scores.add(deal[seats[0]])
        self._extend_match(seatings[0])

    def report(self) -> dict[str, Any]:
        """Plain JSON."""
        bots = [
            {
                "name": entrant.name,
                "points_per_deal": self._points[index].mean(),
                "lead": self._leads[index].mean(),
                "win_rate": self._wins[index].rate(),
            }
            for index, entrant in enumerate(self._plan.entrants)
        ]
        game = {
            "deal_length": self._moves.mean(),
            "score_spread": self._spread.mean(),
            "score_deviation": self._scores.deviation(),
            "first_seat_advantage": self._first_seat.mean(),
            "deals_to_finish": self._match_lengths.mean(),
            "matches_finished": self._match_lengths.count,
        }
        return {"rules": self._rules.to_dict(), "bots": bots, "game": game}

    def _add_entrant(self, entrant: int, seatings: Sequence[Played]) -> None:
        points, leads, wins = [], [], []
        for seating, played in zip(self._plan.seatings, seatings, strict=True):
            scores = played.outcome.scores
            own = [seat for seat, sitter in enumerate(seating) if sitter == entrant]
            points += [scores[seat] for seat in own]
            leads += [self._lead(scores, seat, own) for seat in own]
            wins += [self._share_of_win(scores, seat) for seat in own]
        self._points[entrant].add(fmean(points))
        self._leads[entrant].add(fmean(leads))
        self._wins[entrant].add(fmean(wins))

    def _lead(self, scores: Sequence[int], seat: int, friends: Sequence[int] = ()) -> float:
        """A seat's points over its opponents' mean, turned so that more is always better."""
        rivals = [other for side in self._sides if seat not in side for other in side]
        lead = scores[seat] - fmean([scores[other] for other in rivals if other not in friends])
        return -lead if self._family.lowest_wins else lead

    def _share_of_win(self, scores: Sequence[int], seat: int) -> float:
        best = leaders([scores[seats[0]] for seats in self._sides], self._family.lowest_wins)
        return sum(seat in self._sides[side] for side in best) / len(best)

    def _extend_match(self, played: Played) -> None:
        self._tally.add(played.outcome)
        if self._tally.is_over:
            self._match_lengths.add(self._tally.deals)
            self._tally = Tally(self._rules, self._plan.players)
