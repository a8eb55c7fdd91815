"""A seat's view, translated for the bots' own bit-set model of the deal."""

from typing import final

from librt.vecs import vec

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import LONE_JOKER_BIT, plain_bit, plain_set
from kortbord.bots.five_hundred.model.position import first_position
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT, Appraiser
from kortbord.bots.five_hundred.policy.bidding import AuctionHistory, BidChoice, appraise
from kortbord.bots.five_hundred.policy.weights import WEIGHTS
from kortbord.core.moves import Move
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.moves import OPEN_MISERE, Bid, Play
from kortbord.games.five_hundred.tricks import NO_SUIT
from kortbord.games.five_hundred.view import FiveHundredView


@final
class Memory:
    """`calls` holds each turn of the auction so far, and `played` each seat's cards, as plain sets.

    `position` is the play so far, with only the hands that the seat can see filled in.
    """

    def __init__(self, view: FiveHundredView) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.hand = plain_set(view.hand)
        self.is_open = view.contract is OPEN_MISERE
        self.is_australian = view.rules.joker_rules == "australian"
        self.appraiser = Appraiser(view.players, WEIGHTS[view.players])
        self.talk = AuctionHistory(Auction(view.rules, view.players), view.starter)
        self.calls: list[tuple[BidChoice, Bid | None]] = []
        self.played = [0] * view.players
        self.position = first_position(
            _contract(view, view.seat, view.joker_suit),
            view.starter if view.contractor is None else view.contractor,
        )
        self._follow_auction()
        self._follow_play()

    def _follow_auction(self) -> None:
        for _, bid in self.view.auction:
            self.calls.append((BidChoice(self.talk, self.appraiser), bid))
            self.talk.say(bid)

    def _follow_play(self) -> None:
        view, position = self.view, self.position
        for event in view.log:
            move = event.move
            if isinstance(move, Play):
                self.played[event.seat] |= plain_bit(move.card)
                position.play(self.play_of(move))
        position.hands[self.seat] = position.contract.ranked(self.hand)
        position.buried = position.contract.ranked(plain_set(view.buried))
        if view.open_hand is not None:
            shown = position.contract.ranked(plain_set(view.open_hand))
            position.hands[position.contract.declarer] = shown

    def play_of(self, move: Play) -> int:
        if move.suit != NO_SUIT:
            return LONE_JOKER_BIT << move.suit
        return self.position.contract.ranked(plain_bit(move.card))

    def move_of(self, play: int) -> Move:
        moves = [move for move in self.view.legal_moves if isinstance(move, Play)]
        return next(move for move in moves if self.play_of(move) == play)

    def with_joker_in(self, suit: int) -> CompiledRules:
        return _contract(self.view, self.seat, suit)

    def choice(self) -> BidChoice:
        """The seat's own turn to speak."""
        choice = BidChoice(self.talk, self.appraiser)
        worths = vec[float]([0.0] * STRAIN_COUNT)
        appraise(self.appraiser, self.hand, worths)
        choice.consider(self.hand, worths)
        return choice


def _contract(view: FiveHundredView, seat: int, joker_suit: int) -> CompiledRules:
    contract = CompiledRules(
        view.players,
        seat if view.contractor is None else view.contractor,
        view.trumps,
        view.contract is not None and view.contract.is_misere,
        view.rules.joker_rules == "australian",
    )
    contract.joker_suit = joker_suit
    return contract
