"""Between views and observations, and between moves and actions."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces

from kortbord import games
from kortbord.core.errors import IllegalMove, InvalidRules
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.pettingzoo.encoding import (
    LARGEST_NUMBER,
    AnyOrder,
    Parts,
    Path,
    encoding_for,
    joined,
    one_hot,
)

Paths: TypeAlias = dict[Path | AnyOrder, Move | None]

DECLINE = "decline"
_POINTS_PER_UNIT = 10


class Codec:
    """The numbering of one environment, for use inside it and outside.

    `actions` names each action, and `observation_parts` has each part's slice. A move is a path of
    one or more actions, and `begun` holds those taken so far. Where the seat could call, the path
    of every other move begins with "decline".
    """

    def __init__(
        self,
        rules: Rules | str,
        players: int | None = None,
        *,
        relative: bool = False,
        whole_match: bool = False,
    ) -> None:
        self.rules: Rules = games.rules(rules) if isinstance(rules, str) else rules
        self._encoding = encoding_for(games.family_of(self.rules).name)
        self.players = self.rules.standard().usual_players if players is None else players
        self.relative = relative
        self.whole_match = whole_match
        view = Deal(self.rules, self.players, 0).view(0)
        self.actions = (*self._encoding.actions(view), DECLINE)
        self._numbers = {name: number for number, name in enumerate(self.actions)}
        parts = self._parts(view, ())
        ends = list(accumulate(map(len, parts.values())))
        self.observation_parts = dict(zip(parts, map(slice, [0, *ends], ends), strict=True))
        self._size = ends[-1]

    def new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, LARGEST_NUMBER, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observe(self, view: View, begun: Sequence[Any] = ()) -> dict[str, Any]:
        """The `observation` and the `action_mask` that an agent with this view is given."""
        paths = self._paths(view)
        path = self._checked(paths, begun)
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[name] for name in _next_steps(paths, path)]] = 1
        unfinished = tuple(name for name in path if name != DECLINE) if mask.any() else ()
        numbers = joined(self._parts(view, unfinished).values())
        observation = np.array(numbers, np.float32).clip(max=LARGEST_NUMBER)
        return {"observation": observation, "action_mask": mask}

    def to_actions(self, view: View, move: Move | str | None) -> list[int]:
        """The actions that make a listed move. None is to let a call go."""
        if isinstance(move, str):
            move = games.family_of(self.rules).parse(move)
        for path, listed in self._paths(view).items():
            if listed == move:
                numbers = [self._numbers[name] for name in path]
                return numbers if isinstance(path, tuple) else sorted(numbers)
        raise _masked(move)

    def to_move(self, view: View, actions: Sequence[Any]) -> Move | None:
        """The move that these actions make, or None if they decline a call or need more."""
        paths = self._paths(view)
        path = self._checked(paths, actions)
        return paths.get(path) or paths.get(frozenset(path))

    def choose(self, view: View, policy: Callable[[dict[str, Any]], Any]) -> Move | None:
        """Play as a bot, by a policy that takes what `observe` gives and returns an action."""
        begun: list[Any] = []
        while (observed := self.observe(view, begun))["action_mask"].any():
            begun.append(policy(observed))
        return self.to_move(view, begun)

    def _paths(self, view: View) -> Paths:
        seats = self._seats(view)
        may_call = any(move.is_call for move in view.legal_moves)
        paths: Paths = {}
        for move in view.legal_moves:
            path = self._encoding.path(move, seats)
            paths[(DECLINE, *path) if may_call and not move.is_call else path] = move
        if may_call and all(move.is_call for move in view.legal_moves):
            paths[DECLINE,] = None
        return paths

    def _checked(self, paths: Paths, actions: Sequence[Any]) -> Path:
        path: Path = ()
        for action in actions:
            is_array = isinstance(action, np.ndarray) and action.size == 1
            number = action.item() if is_array else action
            is_action = isinstance(number, Integral) and 0 <= int(number) < len(self.actions)
            if not is_action or self.actions[int(number)] not in _next_steps(paths, path):
                raise _masked(action)
            path += (self.actions[int(number)],)
        return path

    def _seats(self, view: View) -> list[int]:
        if (view.rules, view.players) != (self.rules, self.players):
            text = Text("This view is of other rules or players than the codec was made for.")
            raise InvalidRules("wrong_codec", text)
        first = (view.seat or 0) if self.relative else 0
        return [(first + step) % view.players for step in range(view.players)]

    def _parts(self, view: View, begun: Path) -> Parts:
        seats = self._seats(view)
        name, seat = ("starter", view.starter) if self.relative else ("seat", view.seat)
        parts = {name: one_hot(seat, seats)} | self._encoding.parts(view, begun, seats)
        if self.whole_match:
            totals = [view.totals[seat] / _POINTS_PER_UNIT for seat in seats]
            parts["totals"] = [max(sign * total, 0) for total in totals for sign in (1, -1)]
            parts["deal_number"] = [view.deal_number]
        return parts


def _next_steps(paths: Paths, begun: Path) -> set[str]:
    steps: set[str] = set()
    for path in paths:
        if isinstance(path, tuple):
            steps.update(path[len(begun) :][:1] if path[: len(begun)] == begun else ())
        elif path.issuperset(begun):
            steps |= path.difference(begun)
    return steps


def _masked(action: object) -> IllegalMove:
    text = Text("The action mask does not allow {action} now.", action=excerpt(action))
    return IllegalMove("masked_action", text)
