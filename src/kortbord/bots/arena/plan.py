"""Who sits where. A plan and a shuffle's index settle all that happens in that shuffle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kortbord.bots.arena.entrants import Entrant
from kortbord.core.errors import InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of

Seating: TypeAlias = tuple[int, ...]
"""For each seat, the index of the entrant in it."""


@dataclass(frozen=True)
class Plan:
    """Every shuffle is played once in each seating, under each of `rule_sets`."""

    rule_sets: tuple[Rules, ...]
    entrants: tuple[Entrant, ...]
    seatings: tuple[Seating, ...]
    seed: int
    think: float | None = None
    iterations: int | None = None

    @property
    def players(self) -> int:
        return len(self.seatings[0])


def seatings_for(rules: Rules, bots: int, players: int | None = None) -> tuple[Seating, ...]:
    """Every rotation of the bots round the table. They repeat in order if seats are left over.

    Partners are the same bot, unless there are more bots than sides.
    """
    if bots < 2:
        raise InvalidRules("too_few_bots", Text("Name at least two bots; they may be the same."))
    family = family_of(rules)
    if players is None:
        sizes = range(family.min_players, family.max_players + 1)
        players = next((size for size in sizes if len(family.sides(rules, size)) == bots), bots)
    family.check_players(rules, players)
    if bots > players:
        text = Text("{bots} bots do not fit in {players} seats.", bots=bots, players=players)
        raise InvalidRules("too_many_bots", text)
    sides = family.sides(rules, players)
    groups = sides if bots <= len(sides) else [[seat] for seat in range(players)]
    return tuple(dict.fromkeys(_rotated(groups, bots, turn) for turn in range(len(groups))))


def _rotated(groups: Sequence[Sequence[int]], bots: int, turn: int) -> Seating:
    taken = {
        seat: (index - turn) % len(groups) % bots
        for index, seats in enumerate(groups)
        for seat in seats
    }
    return tuple(taken[seat] for seat in sorted(taken))
