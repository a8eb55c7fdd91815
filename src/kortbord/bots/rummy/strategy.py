"""Rummy by rules of thumb."""

from kortbord.bots.budget import Budget
from kortbord.bots.dice import Dice
from kortbord.bots.search import Simulation
from kortbord.bots.strategy import Strategy
from kortbord.core.cards import JOKER, Card, rank_of
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games.rummy.duty import is_free_take
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.listing import can_meld
from kortbord.games.rummy.moves import Add, Discard, NewMeld, Swap, Take
from kortbord.games.rummy.pieces import is_joker
from kortbord.games.rummy.pile import fits_any
from kortbord.games.rummy.scoring import card_points
from kortbord.games.rummy.view import RummyView


def _worth(view: RummyView, move: Move) -> float:
    if move.is_call or isinstance(move, Swap):
        return 1000
    if isinstance(move, NewMeld | Add):
        return 500 + len(move.pieces) - 5 * sum(map(is_joker, move.pieces))
    if isinstance(move, Discard):
        return -_worth_keeping(view, move.card)
    return _worth_taking(view, move.count) if isinstance(move, Take) else 0


def _worth_keeping(view: RummyView, card: Card) -> float:
    if card == JOKER:
        return 100
    near = sum(rank_of(c) == rank_of(card) or abs(c - card) in (4, 8) for c in view.hand)
    return 6 * near - card_points(view.rules, card) / 3


def _worth_taking(view: RummyView, count: int) -> float:
    taken = view.pile[-count:]
    hand = hand_of([*view.hand, *taken])
    melded = [card for card in hand.cards if can_meld(view.rules, hand, card)]
    is_free = is_free_take(view.rules, count)
    if len(melded) < 3 and not is_free and view.rules.unmet_duty == "fine":
        return -1
    useful = [card for card in taken if card in melded or fits_any(list(view.melds), card)]
    return 6 * len(useful) - count


class _RuleOfThumb(Simulation):
    def __init__(self, view: RummyView) -> None:
        super().__init__([max(view.legal_moves, key=lambda move: _worth(view, move))])

    def resample(self) -> None:
        """Rules of thumb look at no hidden card."""

    def value(self, move: Move) -> float:
        return 0.0


class RummyStrategy(Strategy[RummyView]):
    smallest_mistake = 5.0

    def beginner(self, view: RummyView, dice: Dice) -> Move | None:
        if view.turn != view.seat and dice.below(2):
            return None
        return max(view.legal_moves, key=lambda move: _worth(view, move) + 15 * dice.fraction())

    def casual(self, view: RummyView, dice: Dice) -> Move | None:
        return max(view.legal_moves, key=lambda move: _worth(view, move) + dice.fraction())

    def simulation(self, view: RummyView, dice: Dice, budget: Budget) -> Simulation:
        return _RuleOfThumb(view)

    def explain(self, view: RummyView, move: Move) -> Text:
        return Text("Play {move}.", move=move.text)


STRATEGY = RummyStrategy()
