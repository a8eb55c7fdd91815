"""A deal or a match as an AEC environment. An agent's numbers are made from its view alone."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from kortbord import games
from kortbord.bots import bot
from kortbord.core.errors import InvalidRules
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.match import Match
from kortbord.pettingzoo.codec import DECLINE, Codec


def env(
    rules: Rules | str,
    players: int | None = None,
    render_mode: str | None = None,
    *,
    opponents: object = None,
    relative: bool = False,
    whole_match: bool = False,
) -> Any:
    """An environment for some rules or a preset's name.

    `opponents` maps seats to levels or bots, or is one for all seats but 0. They are no agents.
    """
    codec = Codec(rules, players, relative=relative, whole_match=whole_match)
    if not isinstance(opponents, Mapping):
        opponents = {} if opponents is None else dict.fromkeys(range(1, codec.players), opponents)
    return OrderEnforcingWrapper(CardTable(codec, opponents, render_mode))


class CardTable(AECEnv):  # type: ignore[misc]
    """`actions` and `observation_parts` are those of its `codec`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "kortbord_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, codec: Codec, opponents: Mapping[int, Any], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidRules("bad_render_mode", Text("render_mode is “ansi”, “human” or None."))
        if not set(opponents) < set(range(codec.players)):
            text = Text("Opponents must sit in seats of the table, and leave one for an agent.")
            raise InvalidRules("bad_opponents", text)
        self.render_mode = render_mode
        self.codec = codec
        self.actions = codec.actions
        self.observation_parts = codec.observation_parts
        self._opponents = opponents
        self._random = Random()
        self._start(Deal(codec.rules, codec.players, 0))
        self._seats = {f"player_{s}": s for s in range(codec.players) if s not in opponents}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: codec.new_observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """What the agent may know, as Kortbord's own bots are given it."""
        return self._game.view(self._seats[agent])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        codec, key = self.codec, self._random.getrandbits(128)
        self._start((Match if codec.whole_match else Deal)(codec.rules, codec.players, key))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent == self.agent_selection:
            return self.codec.observe(self.view(agent), self._begun)
        observation = self.codec.observe(self.view(agent))
        observation["action_mask"][:] = 0
        return observation

    def step(self, action: Any) -> None:
        """Take an action. One that the mask forbids raises IllegalMove and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        move = self.codec.to_move(self.view(agent), [*self._begun, action])
        self._begun.append(action)
        if move is not None:
            self._play(self._seats[agent], move)
        elif self.actions[np.asarray(action).item()] == DECLINE:
            self._declined.add(self._seats[agent])
        else:
            return
        self._select()

    def render(self) -> str | None:
        """The moves as a spectator saw them: "ansi" returns them all, "human" prints the last."""
        deals = self._game.deals if isinstance(self._game, Match) else [self._game]
        lines = [f"player_{event.seat}: {event.move}" for d in deals for event in d.view().log]
        if self.render_mode == "human" and lines:
            print(lines[-1])
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _start(self, game: Deal | Match) -> None:
        self._game = game
        self._bots = {seat: self._bot(given) for seat, given in self._opponents.items()}
        self._declined: set[int] = set()
        self._begun: list[Any] = []

    def _bot(self, given: Any) -> Any:
        return given if hasattr(given, "choose") else bot(given, self._random.getrandbits(32))

    def _play(self, seat: int, move: Move) -> None:
        self._game.play(seat, move)
        self._declined.clear()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        """Those who may call are asked in turn, and then the seat that play is waiting for."""
        self._begun = []
        while not self._game.is_over:
            deal = self._game.deals[-1] if isinstance(self._game, Match) else self._game
            callers = [seat for seat in deal.callers if seat not in self._declined]
            seat = (callers or deal.to_act)[0]
            if seat not in self._bots:
                self._begun = [self.actions.index(DECLINE)] if seat in self._declined else []
                self.agent_selection = f"player_{seat}"
                return
            choice = self._bots[seat].choose(deal.view(seat))
            if callers and (choice is None or not deal.parse(str(choice)).is_call):
                self._declined.add(seat)
            else:
                self._play(seat, choice)
        self._finish()

    def _finish(self) -> None:
        game, sign = self._game, -1 if games.family_of(self.codec.rules).lowest_wins else 1
        if isinstance(game, Match):
            rewards = [1 if seat in game.winners else -1 for seat in range(game.players)]
        else:
            rewards = [sign * score for score in game.scores or ()]
        for agent, seat in self._seats.items():
            self.rewards[agent] = float(rewards[seat])
            self.terminations[agent] = True
        self._accumulate_rewards()
