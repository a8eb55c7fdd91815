"""The expert's decisions, each valued on imagined deals."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.belief.sampler import Sampler
from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import plain_set
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Result, Stakes
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT
from kortbord.bots.five_hundred.policy.playout import (
    play_on,
    play_on_after_burial,
    played_from_auction,
)
from kortbord.bots.five_hundred.policy.policy import Policy
from kortbord.bots.search import Simulation
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import Bid, Bury, Name, Partner, Play

_THROWN_IN: Final = -10.0
"""A deal that is not played costs nobody points, but is poor company."""
_MISERE_DOUBT: Final = 0.2
"""Good defenders beat this share of the misères that get past the rules of thumb."""


class FiveHundredSimulation(Simulation):
    def __init__(self, memory: Memory, dice: Dice, negligible: float) -> None:
        super().__init__(Policy(memory).candidates(), 0.5, negligible)
        self.memory: Final = memory
        self.sampler: Final = Sampler(memory, dice)
        self.stakes: Final = Stakes(memory.view.rules, memory.view.totals, memory.seat)


@final
class BidSimulation(FiveHundredSimulation):
    """The rest of the auction by rules of thumb, and then the play of whatever contract wins it."""

    def __init__(self, memory: Memory, dice: Dice) -> None:
        super().__init__(memory, dice, negligible=4.0)
        self._worths = [vec[float]([0.0] * STRAIN_COUNT) for _ in range(memory.form.players)]
        self._results: dict[tuple[str, int], Result] = {}

    def resample(self) -> None:
        self.sampler.resample()
        self._results.clear()
        for seat, worths in enumerate(self._worths):
            self.memory.appraiser.appraise(self.sampler.places[seat], worths)

    def value(self, move: Move) -> float:
        choice = self.memory.auction.after(move if isinstance(move, Bid) else None)
        while not choice.is_finished:
            choice.consider(self.sampler.places[choice.seat], self._worths[choice.seat])
            choice = choice.after(choice.best())
        bid = choice.contract
        if bid is None:
            return _THROWN_IN
        result = self._result(bid, choice.signals.auction.bidder)
        worth = self.stakes.worth(bid, result)
        if not bid.is_misere:
            return worth
        return worth + _MISERE_DOUBT * (
            self.stakes.worth(bid, self._failure(bid, choice.signals.auction.bidder)) - worth
        )

    def _failure(self, misere: Bid, declarer: i64) -> Result:
        position = Position(CompiledRules(self.memory.form, declarer, misere), declarer)
        position.tricks = 1 << declarer * 4
        return Result(position)

    def _result(self, bid: Bid, declarer: i64) -> Result:
        """The level hardly changes the play, so a strain is played once per imagined deal.

        Among five it decides whether to play alone.
        """
        form = self.memory.form
        key = (bid.name if bid.is_misere or form.players == 5 else bid.name[-1], int(declarer))
        if key not in self._results:
            rules = CompiledRules(form, declarer, bid)
            self._results[key] = Result(played_from_auction(rules, self.sampler.places))
        return self._results[key]


@final
class PlaySimulation(FiveHundredSimulation):
    """Any move after the auction, and then the rest of the deal by rules of thumb."""

    def __init__(self, memory: Memory, dice: Dice) -> None:
        super().__init__(memory, dice, negligible=1.0)
        self._imagined = Position(memory.position.rules, memory.seat)
        self._trial = Position(memory.position.rules, memory.seat)

    def resample(self) -> None:
        self.sampler.resample()
        self._imagined.become(self.memory.position)
        self._imagined.fill(self.sampler.places)

    def value(self, move: Move) -> float:
        memory, position = self.memory, self._trial
        position.become(self._imagined)
        if isinstance(move, Play):
            position.play(memory.play_of(move))
        elif isinstance(move, Bury):
            position.bury(position.rules.ranked(plain_set(move.buried)))
            play_on_after_burial(position)
        elif isinstance(move, Partner):
            position.call(memory.bit_of(move.card))
        elif isinstance(move, Name):
            position = self._with_joker_in(move.suit)
        play_on(position)
        return self.stakes.worth(position.rules.bid, Result(position))

    def _with_joker_in(self, suit: i64) -> Position:
        memory, before = self.memory, self._imagined
        rules = CompiledRules(memory.form, memory.seat, before.rules.bid, suit)
        position = Position(rules, memory.seat)
        position.fill(self.sampler.places)
        position.call(rules.ranked(before.called))  # without a joker suit, ranked sets are plain
        return position
