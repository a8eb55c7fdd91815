"""A small neural network, which corrects a rating where facts count for more or less together."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Network:
    """One layer of rectified units, with a column of `rows` for each.

    The rows are the units' weights in the result, then their biases, then one for each input.
    """

    def __init__(self, rows: list[list[float]]) -> None:
        self._outputs: Final = vec[float](rows[0])
        self._biases: Final = vec[float](rows[1])
        self._weights: Final = vec[float]([weight for row in rows[2:] for weight in row])

    def value(self, inputs: vec[float]) -> float:
        units, weights = self._biases[:], self._weights
        size: i64 = len(units)
        at: i64 = 0
        for number in inputs:
            if number != 0.0:
                for unit in range(size):
                    units[unit] += number * weights[at + unit]
            at += size
        total = 0.0
        for unit in range(size):
            if units[unit] > 0.0:
                total += units[unit] * self._outputs[unit]
        return total
