"""Weights for `Appraiser`, by number of players. Written by tools/fit_five_hundred.py."""

_S = (
    [3.0, 0.8, 0.55, 0.0, 0.5, 0.3, 0.2, 0.1, 0.0, 0.55, 0.3, 0.15, 0.1]
    + [0.0] * 3
    + [1.3, 0.3]
    + [0.0] * 9
)
_N = [2.7, 1.6, 0.9, 0.5, 0.4] + [0.0] * 22
_M = [2.0, 0.0, -0.03] + [0.0] * 24
WEIGHTS: dict[int, list[list[float]]] = {3: [_S, _N, _M], 4: [_S, _N, _M]}
