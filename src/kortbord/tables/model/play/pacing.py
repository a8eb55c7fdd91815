"""How long bots pause, and how long a table holds for calls."""

from dataclasses import dataclass

from kortbord.tables.model.documents import Level, Pace

_TABLE_PACES: dict[Pace, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5}
_MOVE = 0.9
_HOLD = 2.0
_REACTIONS: dict[Level, float] = {"expert": 1.2, "casual": 1.5, "beginner": 1.8, "random": 1.8}
_RECALL = 1.5
"""A snap is made from memory and aimed at one card, which takes longer than a call."""


@dataclass(frozen=True, slots=True)
class Pacing:
    """A server's timing, in seconds. `scale` multiplies every pause, and 0 removes them."""

    scale: float = 1.0

    def move(self, pace: Pace) -> float:
        """The pause before a bot's move, which lets people follow the one before."""
        return _MOVE * self._factor(pace)

    def hold(self, pace: Pace, *, from_memory: bool) -> float:
        """How long only calls are taken after a discard. Every bot reacts within it."""
        return _HOLD * self._factor(pace, from_memory)

    def reaction(self, pace: Pace, level: Level, *, from_memory: bool) -> float:
        """How long a bot takes to notice that it can call."""
        return _REACTIONS[level] * self._factor(pace, from_memory)

    def _factor(self, pace: Pace, from_memory: bool = False) -> float:
        return self.scale * _TABLE_PACES[pace] * (_RECALL if from_memory else 1)
