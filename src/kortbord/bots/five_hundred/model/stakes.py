"""What the result of a deal is worth to one seat, with the match score in mind."""

from typing import final

from kortbord.core.scores import Outcome
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.scoring import (
    contract_points,
    is_made,
    match_winners,
    trick_points,
)
from kortbord.games.five_hundred.seating import side_count
from kortbord.games.five_hundred.tricks import HAND_SIZE
from kortbord.games.five_hundred.view import FiveHundredView


@final
class Stakes:
    """A result is worth the lead it gains. Winning the match counts as one large, fixed lead."""

    def __init__(self, view: FiveHundredView, seat: int) -> None:
        self._rules = view.rules
        self._players = view.players
        self._side = seat % side_count(view.rules, view.players)
        self._totals = [view.totals[side] for side in range(side_count(view.rules, view.players))]
        self._lead_before = self._lead(self._totals)
        self._win = max(float(view.rules.target) + 100.0, abs(self._lead_before) + 250.0)
        self._known: dict[int, float] = {}

    def worth(self, bid: Bid | None, declarer: int, tricks: int) -> float:
        """`tricks` were taken by the declarer's side. With no bid, all passed and played."""
        name = 0 if bid is None else bid.value * 2 + bid.is_misere
        key = (name * 4 + declarer) * 16 + tricks
        if key not in self._known:
            self._known[key] = self._judge(bid, declarer % len(self._totals), tricks)
        return self._known[key]

    def wins_match(self, bid: Bid) -> bool:
        """Whether the seat's side would win the match by just making the bid."""
        return self._totals[self._side] + bid.value >= self._rules.target

    def _judge(self, bid: Bid | None, declarer: int, tricks: int) -> float:
        rules = self._rules
        # Simulations count only the declarer's tricks, so two defenders share the rest.
        share = trick_points(rules, bid) * (HAND_SIZE - tricks) // (len(self._totals) - 1)
        own = (
            tricks * trick_points(rules, bid)
            if bid is None
            else contract_points(rules, bid, tricks)
        )
        totals = [
            total + (own if side == declarer else share) for side, total in enumerate(self._totals)
        ]
        maker = declarer if bid is not None and is_made(bid, tricks) else None
        winners = match_winners(rules, totals, [Outcome(tuple(totals), maker)])
        lead = self._lead(totals)
        if winners:
            # A little of the lead remains, so that no trick is thrown away.
            lead = (self._win if self._side in winners else -self._win) + lead / 10.0
        else:
            lead = max(-self._win, min(lead, self._win))
        return lead - self._lead_before

    def _lead(self, totals: list[int]) -> float:
        own = totals[self._side]
        return float(own) - float(sum(totals) - own) / float(len(totals) - 1)
