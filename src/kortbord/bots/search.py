"""Comparing moves on common samples of the hidden cards."""

from abc import abstractmethod
from math import sqrt
from typing import Final, final

from kortbord.bots.budget import Budget
from kortbord.core.moves import Move

LET_GO: Final = Move("", "pass")
"""Letting an optional call or snap go, so that this can be weighed and explained like a move."""

_FEWEST_SAMPLES: Final = 4
_FIRST_CULL: Final = 16
_CULL_MARGIN: Final = 1.5
"""Standard errors beyond its caution at which a search stops sampling a candidate."""
_MOST_SAMPLES: Final = 20_000
_SURPRISING: Final = 2.0


@final
class Lead:
    """By how many points one move beats another, and the standard error of that."""

    def __init__(self, mean: float, error: float, samples: int) -> None:
        self.mean: Final = mean
        self.error: Final = error
        self.samples: Final = samples

    def exceeds(self, errors: float, points: float = 0.0) -> bool:
        return (
            self.samples >= _FEWEST_SAMPLES and self.mean > max(errors * self.error, points) + 1e-9
        )


def paired_lead(ours: list[float], theirs: list[float]) -> Lead:
    """The lead of one move over another on the same samples."""
    count = min(len(ours), len(theirs))
    total = squares = 0.0
    for index in range(count):
        gap = ours[index] - theirs[index]
        total += gap
        squares += gap * gap
    mean = total / max(count, 1)
    variance = max(squares - total * mean, 0.0) / max(count - 1, 1)
    return Lead(mean, sqrt(variance / max(count, 1)), count)


@final
class Prior:
    """How far to trust the rules of thumb, against play-outs that are each off by `playout_error`.

    The error of a gap between two ratings is `error`, plus `error_share` of the gap.
    """

    def __init__(self, error: float, error_share: float, playout_error: float) -> None:
        self._error: Final = error
        self._error_share: Final = error_share
        self._playout_error: Final = playout_error

    def updated(self, gap: float, measured: Lead) -> Lead:
        samples = measured.samples
        # The first few play-outs may agree by chance, so their own spread is not trusted alone.
        noise = measured.error**2 + (2 * self._playout_error / samples) ** 2 if samples else 1e9
        # A rating is now and then far off, which shows as a surprise that noise cannot explain.
        surprise = (measured.mean - gap) ** 2 - _SURPRISING**2 * noise
        doubt = max((self._error + self._error_share * abs(gap)) ** 2, surprise)
        trust = doubt / (doubt + noise)
        return Lead(gap + (measured.mean - gap) * trust, sqrt(noise * trust), samples)


class Simulation:
    """One decision, as a family's expert simulates it.

    `ratings` has the moves worth comparing, the most natural first, each with the points that it
    promises before any search. One gives way to a later one only if it trails by `caution` standard
    errors, and by more than `negligible` points.
    """

    def __init__(
        self, ratings: dict[Move, float], prior: Prior, caution: float, negligible: float
    ) -> None:
        self.candidates: Final = list(ratings)
        self.caution: Final = caution
        self.negligible: Final = negligible
        self._ratings: Final = list(ratings.values())
        self._prior: Final = prior

    @abstractmethod
    def resample(self) -> None:
        """Imagine the hidden cards anew, in a way that fits all that the seat has seen."""

    @abstractmethod
    def value(self, move: Move) -> float:
        """Points for the seat after any legal move, with those cards. Higher is always better."""

    def believed(self, measured: Lead, one: int, other: int) -> Lead:
        """The lead of one candidate over another, given what was known before any sample."""
        return self._prior.updated(self._ratings[one] - self._ratings[other], measured)

    def in_points(self) -> "Simulation":
        """The same decision valued in this deal's points, where the expert plays for more."""
        return self


@final
class _Race:
    """`running` has the indexes of the candidates that are still sampled, in rising order."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation: Final = simulation
        self.values: Final[list[list[float]]] = [[] for _ in simulation.candidates]
        self.running = list(range(len(self.values)))

    def lead(self, one: int, other: int) -> Lead:
        measured = paired_lead(self.values[one], self.values[other])
        return self.simulation.believed(measured, one, other)

    def leader(self) -> int:
        leader = self.running[0]
        for index in self.running[1:]:
            if self.lead(index, leader).mean > 1e-9:
                leader = index
        return leader

    def unbeaten(self, errors: float) -> list[int]:
        """Those that the leader has not beaten. One after it must also promise a real gain."""
        leader, negligible = self.leader(), self.simulation.negligible
        found: list[int] = []
        for index in self.running:
            lead = self.lead(leader, index)
            if index > leader and lead.error > 0:
                lead = Lead(lead.mean + negligible, lead.error, lead.samples)
            if index == leader or not lead.exceeds(errors, negligible if index < leader else 0.0):
                found.append(index)
        return found


def best_move(simulation: Simulation, budget: Budget) -> Move:
    """Race the candidates, and play the most natural one that no other has really beaten."""
    moves, race = simulation.candidates, _Race(simulation)
    taken = 0
    cull = _FIRST_CULL
    while len(race.running) > 1 and taken < _MOST_SAMPLES and budget.allows(taken):
        values = [race.values[index] for index in race.running]
        if not _take_sample(simulation, budget, [moves[index] for index in race.running], values):
            break
        taken += 1
        if taken == cull:
            race.running = race.unbeaten(simulation.caution + _CULL_MARGIN)
            cull += cull // 3
    return moves[race.unbeaten(simulation.caution)[0]]


def lead_of(simulation: Simulation, better: Move, worse: Move, budget: Budget) -> Lead:
    """Measure two moves on fresh samples: those that chose `better` would flatter it.

    Two candidates are weighed as in a search, so that a review does not blame what a hint advised.
    """
    values: list[list[float]] = [[], []]
    while len(values[0]) < _MOST_SAMPLES and budget.allows(len(values[0])):
        _take_sample(simulation, budget, [better, worse], values)
    measured, moves = paired_lead(values[0], values[1]), simulation.candidates
    if better in moves and worse in moves:
        return simulation.believed(measured, moves.index(better), moves.index(worse))
    return measured


def _take_sample(
    simulation: Simulation, budget: Budget, moves: list[Move], values: list[list[float]]
) -> bool:
    """Give every move one more value, or none of them if time runs out on the way."""
    simulation.resample()
    found: list[float] = []
    for move in moves:
        if budget.is_late():
            return False
        found.append(simulation.value(move))
    for index, value in enumerate(found):
        values[index].append(value)
    return True
