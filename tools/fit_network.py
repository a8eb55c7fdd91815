"""Fitting a `kortbord.bots.network.Network` to how much better some options turned out than others.

The method is AdamW on squared errors, less each decision's mean error, which is the deal's luck.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

import numpy as np

DECISIONS_PER_STEP = 512
STEP = 0.004


class Trials(NamedTuple):
    """A row of inputs and a result for each option tried. `sizes` counts them by decision."""

    inputs: np.ndarray
    results: np.ndarray
    sizes: np.ndarray

    @classmethod
    def joined(cls, parts: Iterable[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def centred(self, rows: np.ndarray) -> np.ndarray:
        """Each row less the mean of its decision."""
        means = np.add.reduceat(rows, np.cumsum(self.sizes) - self.sizes).T / self.sizes
        centred: np.ndarray = rows - np.repeat(means.T.astype(rows.dtype), self.sizes, axis=0)
        return centred


def fit_network(
    trials: Trials, units: int = 24, epochs: int = 6, decay: float = 0.3, seed: int = 0
) -> list[list[float]]:
    """The rows of a network that gives the results, in their own unit, from the plain inputs."""
    rng = np.random.default_rng(seed)
    mean, spread = trials.inputs.mean(axis=0, dtype=float), trials.inputs.std(axis=0, dtype=float)
    scale = np.where(spread > 1e-3, 1 / spread.clip(1e-3), 0).astype(np.float32)
    unit = float(trials.centred(trials.results).std()) / 2
    inputs = (trials.inputs - mean.astype(np.float32)) * scale
    scaled = Trials(inputs, trials.results / unit, trials.sizes)
    rows = rng.normal(0, 0.05, (len(mean) + 2, units)).astype(np.float32)
    first, second = np.zeros_like(rows), np.zeros_like(rows)
    count = max(len(trials.sizes) // DECISIONS_PER_STEP, 1)
    for step, batch in enumerate(b for _ in range(epochs) for b in _batches(scaled, count, rng)):
        slope = _gradient(rows, batch)
        first, second = 0.9 * first + 0.1 * slope, 0.99 * second + 0.01 * slope**2
        rate = STEP * (1 - step / (epochs * count))
        rows -= rate * (first / (np.sqrt(second) + 1e-8) + decay * rows)
    inner = rows[2:] * scale[:, None] * unit
    folded = np.vstack([rows[0], rows[1] * unit - mean @ inner, inner])
    return [[float(weight) for weight in row] for row in folded]


def _batches(trials: Trials, count: int, rng: np.random.Generator) -> Iterator[Trials]:
    """Whole decisions, in random order."""
    starts = np.cumsum(trials.sizes) - trials.sizes
    for chosen in np.array_split(rng.permutation(len(starts)), count):
        sizes = trials.sizes[chosen]
        rows = np.repeat(starts[chosen] - (np.cumsum(sizes) - sizes), sizes)
        rows += np.arange(len(rows))
        yield Trials(trials.inputs[rows], trials.results[rows], sizes)


def _gradient(rows: np.ndarray, batch: Trials) -> np.ndarray:
    units = np.maximum(batch.inputs @ rows[2:] + rows[1], 0)
    errors = batch.centred(units @ rows[0] - batch.results)
    back = np.outer(errors, rows[0]) * (units > 0)
    return np.vstack([errors @ units, back.sum(axis=0), batch.inputs.T @ back]) / len(errors)
