"""The expert's decisions, each valued on imagined deals."""

from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.belief.sampler import Sampler
from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import plain_set
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Stakes
from kortbord.bots.five_hundred.policy.adviser import Adviser
from kortbord.bots.five_hundred.policy.playout import AuctionPlayout, finish_burial, play_on
from kortbord.bots.search import Lead, Prior, Simulation
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import Bid, Bury, Name, Partner, Play

_CAUTION: Final = 0.3
_NEGLIGIBLE: Final = 0.5
_CALL_PRIOR: Final = Prior(error=25.0, error_share=0.25, playout_error=150.0)
_MISERE_PRIOR: Final = Prior(error=70.0, error_share=0.25, playout_error=200.0)
_HONEST_MISERE: Final = 0.74
"""A misère that is made in fewer play-outs may pay, by pushing rivals higher, but is a bluff."""
_BLUFF_COST: Final = 1500.0
_UNUSUAL: Final = 0.07
"""Tricks by which any other move after the auction is expected to trail the usual one."""
_SLIP_PER_TRICK: Final = 0.015
"""For each trick beyond the last two, the chance that real play ends one trick higher, or lower."""


class FiveHundredSimulation(Simulation):
    def __init__(
        self, memory: Memory, dice: Dice, ratings: dict[Move, float], prior: Prior, in_points: bool
    ) -> None:
        super().__init__(ratings, prior, _CAUTION, _NEGLIGIBLE)
        self.memory: Final = memory
        self.dice: Final = dice
        self.sampler: Final = Sampler(memory, dice)
        self.stakes: Final = Stakes(memory.view.rules, memory.view.totals, memory.seat, in_points)


@final
class BidSimulation(FiveHundredSimulation):
    def __init__(self, memory: Memory, dice: Dice, in_points: bool = False) -> None:
        moves, choice = Adviser(memory).candidates(), memory.choice()
        ratings = {move: choice.points(_bid_of(move)) for move in moves}
        has_misere = any(isinstance(move, Bid) and move.is_misere for move in moves)
        prior = _MISERE_PRIOR if has_misere else _CALL_PRIOR
        super().__init__(memory, dice, ratings, prior, in_points)
        self._playout = AuctionPlayout(memory.appraiser, self.sampler.places)
        self._miseres_made: Final[dict[Move, list[bool]]] = {}

    def in_points(self) -> Simulation:
        return BidSimulation(self.memory, self.dice, in_points=True)

    def resample(self) -> None:
        self.sampler.resample()
        self._playout = AuctionPlayout(self.memory.appraiser, self.sampler.places)

    def value(self, move: Move) -> float:
        if isinstance(move, Bid) and move.is_misere:
            result = self._playout.result(move, self.memory.seat)
            self._miseres_made.setdefault(move, []).append(result.tricks[result.team[0]] == 0)
        return self._playout.worth(self.memory.auction.after(_bid_of(move)), self.stakes)

    def believed(self, measured: Lead, one: int, other: int) -> Lead:
        lead = super().believed(measured, one, other)
        bluff = self._bluff(self.candidates[one]) - self._bluff(self.candidates[other])
        return Lead(lead.mean - _BLUFF_COST * bluff, lead.error, lead.samples)

    def _bluff(self, move: Move) -> float:
        """By how much a call falls short of an honest misère."""
        made = self._miseres_made.get(move)
        return max(_HONEST_MISERE - sum(made) / len(made), 0.0) if made else 0.0


def _bid_of(move: Move) -> Bid | None:
    return move if isinstance(move, Bid) else None


@final
class PlaySimulation(FiveHundredSimulation):
    """Any move after the auction, and then the rest of the deal."""

    def __init__(self, memory: Memory, dice: Dice, in_points: bool = False) -> None:
        position, bid = memory.position, memory.position.rules.bid
        value = 0.0 if bid is None else float(memory.view.rules.value_of(bid))
        trick = value if position.rules.is_misere else 10.0 + 0.4 * value  # about its worth
        usual, *others = Adviser(memory).candidates()
        ratings = {usual: 0.0} | dict.fromkeys(others, -_UNUSUAL * trick)
        prior = Prior(error=0.15 * trick, error_share=0.0, playout_error=0.6 * trick)
        super().__init__(memory, dice, ratings, prior, in_points)
        self._imagined = Position(position.rules, memory.seat)
        self._trial = Position(position.rules, memory.seat)
        self._slip = _SLIP_PER_TRICK * float(max(position.tricks_left - 2, 0))
        if in_points or position.rules.is_misere:
            self._slip = 0.0

    def in_points(self) -> Simulation:
        return PlaySimulation(self.memory, self.dice, in_points=True)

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
            finish_burial(position)
        elif isinstance(move, Partner):
            position.call(memory.bit_of(move.card))
        elif isinstance(move, Name):
            position = self._with_joker_in(move.suit)
        bid, result = position.rules.bid, play_on(position)
        worth = self.stakes.worth(bid, result)
        if not self._slip:
            return worth
        # Counting near misses also lets far fewer samples tell two cards apart.
        near = [self.stakes.worth(bid, result.with_one(more)) for more in (1, -1)]
        return worth + self._slip * (near[0] + near[1] - 2.0 * worth)

    def _with_joker_in(self, suit: i64) -> Position:
        memory, before = self.memory, self._imagined
        rules = CompiledRules(memory.form, memory.seat, before.rules.bid, suit)
        position = Position(rules, memory.seat)
        position.fill(self.sampler.places)
        position.call(rules.ranked(before.called))  # without a joker suit, ranked sets are plain
        return position
