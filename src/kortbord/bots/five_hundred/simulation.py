"""The expert's three kinds of decision, each valued on imagined deals."""

from typing import Final, final

from librt.vecs import vec

from kortbord.bots.dice import Dice
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.belief.sampler import KITTY, Sampler
from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import plain_set
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Stakes
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT
from kortbord.bots.five_hundred.policy.bidding import BidChoice, appraise, strain_of
from kortbord.bots.five_hundred.policy.playout import play_on, with_kitty_taken
from kortbord.bots.five_hundred.policy.policy import candidates
from kortbord.bots.search import Simulation
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import OPEN_MISERE, Bid, Bury, Name, Play

# Good defenders beat some of the misères that get past the rules of thumb.
_MISERE_DOUBT: Final = 0.06
_OPEN_MISERE_DOUBT: Final = 0.14


class _OnSamples(Simulation):
    def __init__(self, memory: Memory, dice: Dice, caution: float) -> None:
        super().__init__(candidates(memory), caution)
        self.memory: Final = memory
        self.sampler: Final = Sampler(memory, dice)
        self.stakes: Final = Stakes(memory.view, memory.seat)

    def resample(self) -> None:
        self.sampler.resample()

    def worth(self, tricks: int) -> float:
        declarer = self.memory.position.contract.declarer
        return self.stakes.worth(self.memory.view.contract, declarer, tricks)


@final
class BidSimulation(_OnSamples):
    """The rest of the auction by rules of thumb, and then the play of whatever contract wins it."""

    def __init__(self, memory: Memory, dice: Dice) -> None:
        super().__init__(memory, dice, 0.5)
        self._worths = [vec[float]([0.0] * STRAIN_COUNT) for _ in memory.played]
        self._tricks: dict[int, int] = {}

    def resample(self) -> None:
        self.sampler.resample()
        self._tricks.clear()
        for seat, worths in enumerate(self._worths):
            appraise(self.memory.appraiser, self.sampler.hands[seat], worths)

    def value(self, move: Move) -> float:
        talk = self.memory.talk.copy()
        talk.say(move if isinstance(move, Bid) else None)
        while not talk.auction.is_finished():
            choice = BidChoice(talk, self.memory.appraiser)
            choice.consider(self.sampler.hands[talk.speaker], self._worths[talk.speaker])
            talk.say(choice.best())
        bid = talk.auction.standing()
        if bid is None:
            return 0.0
        declarer = talk.auction.bidder
        worth = self.stakes.worth(bid, declarer, self._tricks_taken(bid, declarer))
        if not bid.is_misere:
            return worth
        doubt = _OPEN_MISERE_DOUBT if bid is OPEN_MISERE else _MISERE_DOUBT
        return worth + doubt * (self.stakes.worth(bid, declarer, 1) - worth)

    def _tricks_taken(self, bid: Bid, declarer: int) -> int:
        """The level does not change the play, so each strain is played once per imagined deal."""
        is_open = bid is OPEN_MISERE
        key = (int(strain_of(bid)) + is_open) * 4 + declarer
        if key not in self._tricks:
            players, is_australian = len(self._worths), self.memory.is_australian
            contract = CompiledRules(players, declarer, bid.trumps, bid.is_misere, is_australian)
            position = with_kitty_taken(contract, self.sampler.hands, 0)
            play_on(position, is_open)
            self._tricks[key] = position.won
        return self._tricks[key]


@final
class BurySimulation(_OnSamples):
    def __init__(self, memory: Memory, dice: Dice) -> None:
        super().__init__(memory, dice, 1.0)

    def value(self, move: Move) -> float:
        assert isinstance(move, Bury)
        contract = self.memory.position.contract
        buried = contract.ranked(plain_set(move.cards))
        position = with_kitty_taken(contract, self.sampler.hands, buried)
        play_on(position, self.memory.is_open)
        return self.worth(position.won)


@final
class PlaySimulation(_OnSamples):
    def __init__(self, memory: Memory, dice: Dice) -> None:
        super().__init__(memory, dice, 0.5)

    def value(self, move: Move) -> float:
        position = self._after(move)
        play_on(position, self.memory.is_open)
        return self.worth(position.won)

    def _after(self, move: Move) -> Position:
        hands = self.sampler.hands
        if isinstance(move, Name):
            named = self.memory.with_joker_in(move.suit)
            return with_kitty_taken(named, hands, named.ranked(hands[KITTY]))
        assert isinstance(move, Play)
        position = self.memory.position.copy()
        contract = position.contract
        for seat in range(contract.players):
            position.hands[seat] = contract.ranked(hands[seat])
        if self.memory.view.contractor is not None:
            position.buried = contract.ranked(hands[KITTY])
        position.play(self.memory.play_of(move))
        return position
