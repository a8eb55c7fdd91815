"""What the seat on turn can see of a position. Simulated players decide by this and their hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.rummy.model.position import Position

SITUATION: Final = (
    "always",
    "pile size",
    "a rival is nearly out",
    "rivals' hand size",
    "the stock is nearly out",
    "no card is left for another turn",
    "stock size",
    "own hand size",
    "oneself is nearly out",
)


@final
class SeatFeatures:
    def __init__(self) -> None:
        self.unseen: i64 = 0
        self.shown_by_next: i64 = 0
        self.shown_by_rivals: i64 = 0
        self.next_share = 0.0  # the chance that the next seat holds a given unseen card
        self.rivals_share = 0.0
        self.hidden_by_rivals: i64 = 0
        self.situation = vec[float]()

    def look(self, position: Position) -> None:
        rules = position.rules
        self.unseen = position.stock.bag.cards
        self.shown_by_rivals = 0
        hidden: i64 = 0
        held: i64 = 0
        fewest: i64 = 99
        for index in range(rules.players):
            if index != position.turn:
                rival = position.seats[index]
                self.unseen |= rival.hand.cards & ~rival.shown
                self.shown_by_rivals |= rival.shown
                hidden += rival.unshown()
                held += rival.hand.size
                fewest = min(fewest, rival.hand.size)
        following = position.seats[rules.left_of(position.turn)]
        pool = float(max(hidden + position.stock.bag.size, 1))
        self.shown_by_next = following.shown
        self.next_share = float(following.unshown()) / pool
        self.rivals_share = float(hidden) / pool
        self.hidden_by_rivals = hidden
        self.situation = _situation(position, fewest, float(held) / float(rules.players - 1))


def _situation(position: Position, fewest: i64, usual: float) -> vec[float]:
    """The measures that SITUATION names, each about 0 to 1 and capped for very large deals."""
    draws = float(position.stock.bag.size) / float(position.rules.players)
    own = position.mover().hand.size
    return vec[float](
        [
            1.0,
            float(min(position.pile.bag.size, 20)) / 10.0,
            2.0 / float(max(fewest, 1) + 1),
            min(usual, 15.0) / 10.0,
            1.0 / (1.0 + draws),
            float(draws < 1.0 and not position.rules.reshuffles),
            min(draws, 20.0) / 10.0,
            float(min(own, 15)) / 10.0,
            2.0 / float(max(own, 1) + 1),
        ]
    )
