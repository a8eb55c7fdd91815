"""The running score of a match, and when it is won."""

from dataclasses import replace

from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome, leaders
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.deal import pack_for

MOST_DEALS = 500


class Tally:
    """Outcomes in, totals and winners out. All three count per seat, so partners share a number.

    A match that is undecided after `most_deals` goes to the best total; None sets no limit.
    `ending` says why the match ended, where the totals do not make it plain.
    """

    def __init__(self, rules: Rules, players: int, most_deals: int | None = MOST_DEALS) -> None:
        self._family = family_of(rules)
        pack_for(rules, players)
        self.rules = rules
        self.sides = self._family.sides(rules, players)
        self.totals = [0] * players
        self.winners: list[int] = []
        self.ending: Text | None = None
        self._outcomes: list[Outcome] = []
        self._most_deals = most_deals

    @property
    def deals(self) -> int:
        return len(self._outcomes)

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def add(self, outcome: Outcome) -> None:
        self.totals = [sum(pair) for pair in zip(self.totals, outcome.scores, strict=True)]
        self._outcomes.append(self._by_side(outcome))
        totals = [self.totals[seats[0]] for seats in self.sides]
        won = self._family.winners(self.rules, totals, self._outcomes)
        self.ending = self._family.ending(self.rules, totals, self._outcomes) if won else None
        if not won and self.deals == self._most_deals:
            won = leaders(totals, self._family.lowest_wins)
        self.winners = sorted(seat for side in won for seat in self.sides[side])

    def _by_side(self, outcome: Outcome) -> Outcome:
        sides: dict[int | None, int] = {
            seat: side for side, seats in enumerate(self.sides) for seat in seats
        }
        return replace(
            outcome,
            scores=tuple(outcome.scores[seats[0]] for seats in self.sides),
            maker=sides.get(outcome.maker),
            bidder=sides.get(outcome.bidder),
            partner=sides.get(outcome.partner),
        )
