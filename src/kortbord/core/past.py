"""One way in which a deal can have come to where it is."""

from typing import NamedTuple

from kortbord.core.cards import Card
from kortbord.core.dealing import Dealt
from kortbord.core.moves import Move


class Past(NamedTuple):
    """The cards as dealt, each reshuffle top first, and each seat's moves with nothing hidden."""

    dealt: Dealt
    reshuffles: list[list[Card]]
    moves: list[tuple[int, Move]]
