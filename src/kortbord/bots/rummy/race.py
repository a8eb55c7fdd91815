"""Choosing by both the policy's ratings and playouts.

A playout is off by some fifty points, and a rating by only a few. So the rating is the prior, and
playouts overrule it as far as their number warrants; with few of them, the rating decides.
"""

from math import sqrt
from typing import Final, final

from kortbord.bots.budget import Budget
from kortbord.bots.rummy.policy.adviser import Rated
from kortbord.bots.search import Lead, Simulation
from kortbord.core.moves import Move

_RATING_ERROR: Final = 5.0
_RATING_ERROR_SHARE: Final = 0.4
"""The error of a gap between two ratings is the first, plus this share of the gap."""
_PLAYOUT_ERROR: Final = 50.0
_SURPRISING: Final = 2.0
_FIRST_CULL: Final = 16
_NEGLIGIBLE: Final = 0.25
"""Points. A move is dropped when it is unlikely to beat the leader by more than this."""
_CULL_AT: Final = 1.8
_MOST_SAMPLES: Final = 20_000


@final
class _Runner:
    def __init__(self, rated: Rated) -> None:
        self.move: Final = rated.move
        self.rating: Final = rated.rating
        self.values: Final[list[float]] = []


@final
class _Gap:
    """By how much one runner is thought to beat another, and the error of that."""

    def __init__(self, one: _Runner, other: _Runner) -> None:
        prior = one.rating - other.rating
        lead = Lead(one.values, other.values)
        # The first few playouts may agree by chance, so their own spread is not trusted alone.
        noise = lead.error**2 + (2 * _PLAYOUT_ERROR / lead.samples) ** 2 if lead.samples else 1e9
        # A rating is now and then far off, which shows as a surprise that noise cannot explain.
        surprise = (lead.mean - prior) ** 2 - _SURPRISING**2 * noise
        doubt = max((_RATING_ERROR + _RATING_ERROR_SHARE * abs(prior)) ** 2, surprise)
        self.mean: Final = prior + (lead.mean - prior) * doubt / (doubt + noise)
        self.error: Final = sqrt(doubt * noise / (doubt + noise))


def race(simulation: Simulation, candidates: list[Rated], budget: Budget) -> Move:
    runners = [_Runner(rated) for rated in candidates]
    taken = 0
    cull = _FIRST_CULL
    while len(runners) > 1 and taken < _MOST_SAMPLES and budget.allows(taken):
        simulation.resample()
        for runner in runners:
            if not budget.is_late():
                runner.values.append(simulation.value(runner.move))
        taken += 1
        if taken == cull:
            leader = _leader(runners)
            runners = [one for one in runners if one is leader or _may_win(_Gap(one, leader))]
            cull += cull // 4
    return _leader(runners).move


def _may_win(gap: _Gap) -> bool:
    return gap.mean + _CULL_AT * gap.error > _NEGLIGIBLE


def _leader(runners: list[_Runner]) -> _Runner:
    leader = runners[0]
    for runner in runners[1:]:
        if _Gap(runner, leader).mean > 0:
            leader = runner
    return leader
