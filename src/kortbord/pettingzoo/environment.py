"""One deal as an AEC environment. Observations and masks are made from a seat's view alone."""

from itertools import accumulate
from numbers import Integral
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from kortbord import games
from kortbord.core.errors import IllegalMove, InvalidRules
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.pettingzoo.encoding import (
    LARGEST_NUMBER,
    Parts,
    Path,
    encoding_for,
    joined,
    one_hot,
)

DECLINE = "decline"


def env(rules: Rules | str, players: int | None = None, render_mode: str | None = None) -> Any:
    """An environment for some rules or a preset's name, in which an episode is one deal."""
    chosen: Rules = games.rules(rules) if isinstance(rules, str) else rules
    games.family_of(chosen)  # refuses what is not rules
    seats = chosen.standard().usual_players if players is None else players
    return OrderEnforcingWrapper(CardTable(chosen, seats, render_mode))


class CardTable(AECEnv):  # type: ignore[misc]
    """`actions` names each action, and `observation_parts` has each part's slice."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "kortbord_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, players: int, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidRules("bad_render_mode", Text("render_mode is “ansi”, “human” or None."))
        self.render_mode = render_mode
        self._random = Random()
        self._start(Deal(rules, players, 0))
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        view = self._deal.view(0)
        self._encoding = encoding_for(view.family)
        self.actions = (*self._encoding.actions(view), DECLINE)
        self._numbers = {name: number for number, name in enumerate(self.actions)}
        parts = self._parts(view, ())
        ends = list(accumulate(map(len, parts.values())))
        self.observation_parts = dict(zip(parts, map(slice, [0, *ends], ends), strict=True))
        self.action_spaces = {x: spaces.Discrete(len(self.actions)) for x in self.possible_agents}
        self.observation_spaces = {x: self._new_space(ends[-1]) for x in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """What the agent may know, as Kortbord's own bots are given it."""
        return self._deal.view(self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        self._start(Deal(self._deal.rules, self._deal.players, self._random.getrandbits(128)))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        is_selected = agent == self.agent_selection
        numbers = joined(self._parts(self.view(agent), self._begun if is_selected else ()).values())
        mask = np.zeros(len(self.actions), np.int8)
        if is_selected:
            mask[[self._numbers[name] for name in self._next_actions()]] = 1
        observation = np.array(numbers, np.float32).clip(max=LARGEST_NUMBER)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Take an action. One that the mask forbids raises IllegalMove and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        self._begun += (self._name_of(action),)
        if self._begun not in self._paths:
            return
        seat, move = self.possible_agents.index(agent), self._paths[self._begun]
        if move is None:
            self._declined.add(seat)
        else:
            self._deal.play(seat, move)
            self._declined.clear()
        self._select()
        if move is not None and self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The moves as a spectator saw them: "ansi" returns them all, "human" prints the last."""
        lines = [f"player_{event.seat}: {event.move}" for event in self._deal.view().log]
        if self.render_mode == "human" and lines:
            print(lines[-1])
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _start(self, deal: Deal) -> None:
        self._deal = deal
        self._declined: set[int] = set()
        self._paths: dict[Path, Move | None] = {}
        self._begun: Path = ()

    def _select(self) -> None:
        """Those who may call are asked in turn, and then the seat that play is waiting for."""
        deal = self._deal
        self._paths, self._begun = {}, ()
        if deal.scores is not None:
            self._finish(deal.scores)
            return
        callers = [seat for seat in deal.callers if seat not in self._declined]
        seat = (callers or deal.to_act)[0]
        moves = [move for move in deal.legal_moves(seat) if move.is_call == bool(callers)]
        self._paths = {path: move for move in moves for path in self._encoding.paths(move)}
        if callers:
            self._paths[DECLINE,] = None
        self.agent_selection = self.possible_agents[seat]

    def _finish(self, scores: list[int]) -> None:
        sign = -1 if games.family_of(self._deal.rules).lowest_wins else 1
        for agent, score in zip(self.possible_agents, scores, strict=True):
            self.rewards[agent] = float(sign * score)
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _next_actions(self) -> set[str]:
        done = len(self._begun)
        return {path[done] for path in self._paths if path[:done] == self._begun}

    def _name_of(self, action: Any) -> str:
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if isinstance(number, Integral) and 0 <= int(number) < len(self.actions):
            name: str = self.actions[int(number)]
            if name in self._next_actions():
                return name
        text = Text("The action mask does not allow {action} now.", action=excerpt(action))
        raise IllegalMove("masked_action", text)

    def _parts(self, view: View, begun: Path) -> Parts:
        return {"seat": one_hot(view.seat, range(view.players))} | self._encoding.parts(view, begun)

    def _new_space(self, size: int) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, LARGEST_NUMBER, (size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )
