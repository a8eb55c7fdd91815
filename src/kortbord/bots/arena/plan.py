"""Who sits where. A plan and a shuffle's index settle all that happens in that shuffle."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kortbord.bots.arena.entrants import Entrant, entrant
from kortbord.bots.levels import check_budget
from kortbord.core.errors import InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games import rules as preset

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


def plan_for(
    rules: Rules | str,
    bots: Sequence[object],
    players: int | None,
    seed: int | None,
    think: float | None,
    iterations: int | None,
    compare: bool,
) -> Plan:
    """With `compare`, the same deals are also played without the house rules."""
    chosen: Rules = preset(rules) if isinstance(rules, str) else rules
    bots = [bots] if isinstance(bots, str) else list(bots)
    check_budget(think, iterations)
    seatings = seatings_for(chosen, len(bots), players)
    if compare and not chosen.differences():
        raise InvalidRules("nothing_to_compare", Text("--compare needs a house rule to compare."))
    rule_sets = (chosen, chosen.standard().rules) if compare else (chosen,)
    seed = secrets.randbelow(10**9) if seed is None else seed
    return Plan(rule_sets, tuple(map(entrant, bots)), seatings, seed, think, iterations)


def seatings_for(rules: Rules, bots: int, players: int | None = None) -> tuple[Seating, ...]:
    """Every rotation of the bots round the table. They repeat in order if seats are left over.

    Partners are the same bot, unless there are more bots than sides.
    """
    if bots < 2:
        raise InvalidRules("too_few_bots", Text("Name at least two bots; they may be the same."))
    family = family_of(rules)
    if players is None:
        sizes = [rules.standard().usual_players, *range(family.min_players, family.max_players + 1)]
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
