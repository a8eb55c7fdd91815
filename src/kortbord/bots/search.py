"""Comparing moves on common samples of the hidden cards."""

from abc import abstractmethod
from math import sqrt
from typing import Final, final

from kortbord.bots.budget import Budget
from kortbord.core.moves import Move

_FEWEST_SAMPLES: Final = 4
_FIRST_CULL: Final = 16
_CULL_AT: Final = 2.5
"""A candidate is dropped once it trails the leader by this many standard errors."""
_MOST_SAMPLES: Final = 20_000


class Simulation:
    """One decision, as a family's expert simulates it.

    `candidates` holds the moves worth comparing, the rule-based favourite first. Another is played
    only if it leads by `caution` standard errors.
    """

    def __init__(self, candidates: list[Move], caution: float = 1.0) -> None:
        self.candidates = candidates
        self.caution = caution

    @abstractmethod
    def resample(self) -> None:
        """Imagine the hidden cards anew, in a way that fits all that the seat has seen."""

    @abstractmethod
    def value(self, move: Move) -> float:
        """Points for the seat after any legal move, with those cards. Higher is always better."""


@final
class Lead:
    """By how much one move beats another on the same samples."""

    def __init__(self, ours: list[float], theirs: list[float]) -> None:
        count = min(len(ours), len(theirs))
        total = squares = 0.0
        for index in range(count):
            gap = ours[index] - theirs[index]
            total += gap
            squares += gap * gap
        self.samples: Final = count
        self.mean: Final = total / max(count, 1)
        variance = max(squares - total * self.mean, 0.0) / max(count - 1, 1)
        self.error: Final = sqrt(variance / max(count, 1))

    def exceeds(self, errors: float) -> bool:
        return self.samples >= _FEWEST_SAMPLES and self.mean > errors * self.error + 1e-9


def best_move(simulation: Simulation, budget: Budget) -> Move:
    """Race the candidates, dropping the clearly worse ones as samples come in."""
    moves = simulation.candidates
    values: list[list[float]] = [[] for _ in moves]
    racing = list(range(len(moves)))
    taken = 0
    cull = _FIRST_CULL
    while len(racing) > 1 and taken < _MOST_SAMPLES and budget.allows(taken):
        if not _take_sample(
            simulation, budget, [moves[i] for i in racing], [values[i] for i in racing]
        ):
            break
        taken += 1
        if taken == cull:
            leader = values[_leader(racing, values)]
            racing = [i for i in racing if not Lead(leader, values[i]).exceeds(_CULL_AT)]
            cull += cull // 2
    best = _leader(racing, values)
    is_proven = 0 not in racing or Lead(values[best], values[0]).exceeds(simulation.caution)
    return moves[best if is_proven else 0]


def lead_of(simulation: Simulation, better: Move, worse: Move, budget: Budget) -> Lead:
    """Measure two moves on fresh samples: those that chose `better` would flatter it."""
    values: list[list[float]] = [[], []]
    while len(values[0]) < _MOST_SAMPLES and budget.allows(len(values[0])):
        _take_sample(simulation, budget, [better, worse], values)
    return Lead(values[0], values[1])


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


def _leader(racing: list[int], values: list[list[float]]) -> int:
    leader = racing[0]
    for index in racing:
        if Lead(values[index], values[leader]).mean > 1e-9:
            leader = index
    return leader
