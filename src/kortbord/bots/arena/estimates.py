"""Means and rates with 95% intervals, kept in constant memory."""

from math import sqrt
from statistics import NormalDist
from typing import TypedDict

_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447}


class Estimate(TypedDict):
    """A mean and the ends of its interval. Each is None while there are too few samples."""

    mean: float | None
    low: float | None
    high: float | None


class Samples:
    """A running mean and variance, by Welford's method."""

    def __init__(self) -> None:
        self.count = 0
        self._mean = 0.0
        self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self._mean
        self._mean += step / self.count
        self._squares += step * (value - self._mean)

    def deviation(self) -> float | None:
        return sqrt(self._squares / (self.count - 1)) if self.count > 1 else None

    def mean(self) -> Estimate:
        """With Student's interval."""
        deviation = self.deviation()
        if deviation is None:
            return Estimate(mean=self._mean if self.count else None, low=None, high=None)
        margin = _student(self.count - 1) * deviation / sqrt(self.count)
        return Estimate(mean=self._mean, low=self._mean - margin, high=self._mean + margin)

    def rate(self) -> Estimate:
        """For samples from 0 to 1, with Wilson's interval, which keeps its width at 0 and 1."""
        if not self.count:
            return self.mean()
        rate, weight = self._mean, _Z * _Z / self.count
        centre = (rate + weight / 2) / (1 + weight)
        margin = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
        low, high = max(centre - margin, 0.0), min(centre + margin, 1.0)
        return Estimate(mean=rate, low=min(low, rate), high=max(high, rate))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher expansion."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _T_FOR_FEW.get(freedom, _Z + first / freedom + second / freedom**2 + third / freedom**3)
