"""Playing an imagined deal to its end by rules of thumb, each seat knowing only its own cards."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Result, Stakes, result_of
from kortbord.bots.five_hundred.policy import misere, tactics
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT, Appraiser
from kortbord.bots.five_hundred.policy.bidding import BidChoice
from kortbord.bots.five_hundred.policy.calling import usual_call
from kortbord.bots.five_hundred.policy.choices import usual_play
from kortbord.games.five_hundred.moves import MISERE, Bid

_MISERE_DOUBT: Final = 0.12
"""Good defenders beat this share of the misères that a play-out makes."""
_GREATER_MISERE_DOUBT: Final = 0.35


def usual_burial(position: Position, count: i64) -> i64:
    """The cards that the seat on turn misses least."""
    rules, kept, unseen = position.rules, position.hand(), position.unseen()
    for _ in range(count):
        if rules.is_misere:
            kept ^= misere.most_dangerous(rules, kept, unseen)
        else:
            kept ^= tactics.least_useful(rules, kept, unseen)
    return position.hand() ^ kept


def finish_burial(position: Position) -> None:
    """Do all that is still to be done before the first lead."""
    while not position.buried:
        position.bury(usual_burial(position, position.rules.form.kitty_size))
    if position.rules.has_call:
        position.call(usual_call(position))


def play_on(position: Position) -> Result:
    while not position.is_over:
        position.play(usual_play(position))
    return result_of(position)


def play_contract(rules: CompiledRules, places: vec[i64]) -> Result:
    """The result of a deal whose cards were dealt like these plain sets."""
    position = Position(rules, rules.declarer)
    position.fill(places)
    position.take_kitty()
    finish_burial(position)
    return play_on(position)


@final
class AuctionPlayout:
    """The rest of the auction, and then the play of whatever contract wins it."""

    def __init__(self, appraiser: Appraiser, places: vec[i64]) -> None:
        self._form: Final = appraiser.form
        self._places: Final = places
        self._worths: Final = [vec[float]([0.0] * STRAIN_COUNT) for _ in range(self._form.players)]
        self._results: Final[dict[tuple[str, int], Result]] = {}
        for seat, worths in enumerate(self._worths):
            appraiser.appraise(places[seat], worths)

    def worth(self, choice: BidChoice, stakes: Stakes) -> float:
        while not choice.is_finished:
            choice.consider(self._places[choice.seat], self._worths[choice.seat])
            choice = choice.after(choice.best())
        bid = choice.contract
        if bid is None:
            return choice.points(None)
        result = self.result(bid, choice.signals.auction.bidder)
        worth = stakes.worth(bid, result)
        if not bid.is_misere:
            return worth
        doubt = _MISERE_DOUBT if bid is MISERE else _GREATER_MISERE_DOUBT
        return worth + doubt * (stakes.worth(bid, result.with_one(1)) - worth)

    def result(self, bid: Bid, declarer: int) -> Result:
        """The level hardly changes the play, so a strain is played once.

        Among five it decides whether to play alone.
        """
        key = (bid.name if bid.is_misere or self._form.players == 5 else bid.name[-1], declarer)
        if key not in self._results:
            rules = CompiledRules(self._form, declarer, bid)
            self._results[key] = play_contract(rules, self._places)
        return self._results[key]
