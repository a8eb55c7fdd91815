"""A seat's view, translated for the bots' own model of the deal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules, Form
from kortbord.bots.five_hundred.model.masks import cards_in, plain_bit, plain_set
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy.appraisal import STRAIN_COUNT, Appraiser
from kortbord.bots.five_hundred.policy.bidding import BidChoice, Prices
from kortbord.bots.five_hundred.policy.signals import Signals
from kortbord.bots.five_hundred.policy.weights import weights_for
from kortbord.core.cards import Card
from kortbord.core.moves import Move
from kortbord.games.five_hundred.auction import Auction
from kortbord.games.five_hundred.moves import Bid, Play
from kortbord.games.five_hundred.tricks import NO_SUIT
from kortbord.games.five_hundred.view import FiveHundredView


@final
class PastPlay:
    """What was played, and all that was public just before. Hands are tried out in `before`."""

    def __init__(self, position: Position, play: i64) -> None:
        self.before: Final = Position(position.rules, position.turn)
        self.before.become(position)
        self.team: Final = position.team
        self.play: Final = play


@final
class Memory:
    """`calls` holds each turn of the auction so far, and `plays` each seat's turns to play.

    `played` has each seat's cards as a plain set. `position` is the play so far, with only the
    hands that the seat can see filled in.
    """

    def __init__(self, view: FiveHundredView) -> None:
        assert view.seat is not None
        self.view = view
        self.seat: i64 = view.seat
        self.form = Form(view.rules, view.players)
        self.appraiser = Appraiser(self.form, weights_for(view.rules, view.players))
        opening = Signals(self.form, Auction(view.rules, view.players), view.starter)
        self.auction = BidChoice(opening, self.appraiser, Prices(view.rules, view.totals))
        self.calls: list[tuple[BidChoice, Bid | None]] = []
        for _, bid in view.auction:
            self.calls.append((self.auction, bid))
            self.auction = self.auction.after(bid)
        self.played = vec[i64]([0] * view.players)
        self.plays: list[list[PastPlay]] = [[] for _ in range(view.players)]
        declarer = view.seat if view.contractor is None else view.contractor
        rules = CompiledRules(self.form, declarer, view.contract, view.joker_suit)
        self.position = Position(rules, view.starter if view.contractor is None else declarer)
        self._follow_play()

    def _follow_play(self) -> None:
        view, position, rules = self.view, self.position, self.position.rules
        called = 0 if view.called_card is None else self.bit_of(view.called_card)
        position.call(called)
        for event in view.log:
            move = event.move
            if isinstance(move, Play):
                self.played[event.seat] |= plain_bit(move.card)
                play = self.play_of(move)
                self.plays[event.seat].append(PastPlay(position, play))
                position.play(play)
        position.turn = self.seat
        if view.open_hand is not None:
            position.hands[rules.declarer] = rules.ranked(plain_set(view.open_hand))
        position.hands[self.seat] = rules.ranked(plain_set(view.hand))
        position.call(called)
        if self.seat == rules.last_to_bury:
            position.buried = rules.ranked(plain_set(view.buried))

    def bit_of(self, card: Card) -> i64:
        return self.position.rules.ranked(plain_bit(card))

    def cards_of(self, ranked: i64) -> list[Card]:
        return [card for card in cards_in(self.form.pack) if self.bit_of(card) & ranked]

    def play_of(self, move: Play) -> i64:
        return self.bit_of(move.card) + (0 if move.suit == NO_SUIT else move.suit)

    def move_of(self, play: i64) -> Move:
        moves = [move for move in self.view.legal_moves if isinstance(move, Play)]
        return moves[[self.play_of(move) == play for move in moves].index(True)]

    def choice(self) -> BidChoice:
        """The seat's own turn to speak."""
        hand, worths = plain_set(self.view.hand), vec[float]([0.0] * STRAIN_COUNT)
        self.appraiser.appraise(hand, worths)
        self.auction.consider(hand, worths)
        return self.auction
