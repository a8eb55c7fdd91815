"""What a worker does: play some shuffles in every seating."""

import random
import sys
import threading
import time
from contextlib import ExitStack, redirect_stdout
from typing import NamedTuple, TypeAlias

from kortbord.bots.arena.entrants import BotFailure, Player, failure
from kortbord.bots.arena.plan import Plan, Seating
from kortbord.core.errors import KortbordError
from kortbord.core.moves import Move
from kortbord.core.rules import Rules
from kortbord.core.scores import Outcome
from kortbord.core.text import Text, excerpt
from kortbord.games.deal import Deal

# The threads of a Dask worker would share the global generator, and each other's thinking time.
_ONE_AT_A_TIME = threading.Lock()


class Played(NamedTuple):
    outcome: Outcome
    starter: int
    moves: int


Shuffle: TypeAlias = list[list[Played]]
"""For each set of rules, the deal in each seating."""


class Batch(NamedTuple):
    shuffles: list[Shuffle]
    seconds: float


def play_batch(plan: Plan, indices: range) -> Batch:
    """The shuffles with these indices. What bots print goes to standard error."""
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr), ExitStack() as cleanup:
        cleanup.callback(random.setstate, random.getstate())  # a single job runs in the caller
        start = time.perf_counter()
        shuffles = [
            [
                [_Table(plan, rules, index, seating).play() for seating in plan.seatings]
                for rules in plan.rule_sets
            ]
            for index in indices
        ]
        return Batch(shuffles, time.perf_counter() - start)


class _Table:
    """One deal with new bots, so that none remembers the cards from another seating."""

    def __init__(self, plan: Plan, rules: Rules, index: int, seating: Seating) -> None:
        self._plan = plan
        self._index = index
        self._entrants = [plan.entrants[entrant] for entrant in seating]
        self._deal = Deal(rules, plan.players, f"{plan.seed}.{index}", number=index % plan.players)
        seeds = random.Random(f"{plan.seed} {index} {seating}")
        random.seed(seeds.getrandbits(32))  # for bots that call `random.choice` and the like
        self._players = [self._seat(seat, seeds.getrandbits(32)) for seat in range(plan.players)]

    def play(self) -> Played:
        deal = self._deal
        while deal.outcome is None:
            seat, move = self._next_move()
            try:
                deal.play(seat, move)
            except KortbordError as error:
                raise self._foul(seat, move, error.text) from None
        return Played(deal.outcome, deal.number, len(deal.events))

    def _next_move(self) -> tuple[int, Move]:
        """A call comes before any other move, and the seat on turn has the first chance."""
        on_turn, *others = self._deal.to_act
        move = self._choice(on_turn)
        if move is None:
            raise self._foul(on_turn, None, Text("Only a call out of turn can be let go."))
        if not move.is_call and self._deal.calls_open:
            for seat in others:
                if (call := self._choice(seat)) is not None:
                    return seat, call
        return on_turn, move

    def _seat(self, seat: int, seed: int) -> Player:
        think, iterations = self._plan.think, self._plan.iterations
        try:
            return self._entrants[seat].new_player(seed=seed, think=think, iterations=iterations)
        except (Exception, SystemExit) as error:
            raise self._crash(seat, error) from None

    def _choice(self, seat: int) -> Move | None:
        view = self._deal.view(seat)
        try:
            choice = self._players[seat].choose(view)
        except (Exception, SystemExit) as error:
            raise self._crash(seat, error) from None
        if choice is None or isinstance(choice, Move):
            return choice
        try:
            return self._deal.parse(str(choice))
        except KortbordError as error:
            raise self._foul(seat, choice, error.text) from None

    def _crash(self, seat: int, error: BaseException) -> BotFailure:
        name = self._entrants[seat].name
        return failure(Text("{bot} crashed in {where}", bot=name, where=self._where(seat)), error)

    def _foul(self, seat: int, move: object, why: Text) -> BotFailure:
        text = Text(
            "{bot} chose the illegal move “{move}” in {where}: {why}",
            bot=self._entrants[seat].name,
            move=excerpt(move),
            where=self._where(seat),
            why=why,
        )
        return BotFailure("bot_fouled", text)

    def _where(self, seat: int) -> Text:
        return Text(
            "seat {seat}, deal {deal}, move {move} (seed {seed})",
            seat=seat,
            deal=self._index + 1,
            move=len(self._deal.events) + 1,
            seed=self._plan.seed,
        )
