"""A hand sorted into the melds that it holds."""

from collections import Counter

from kortbord.core.cards import JOKER, Card
from kortbord.core.moves import Move
from kortbord.games.rummy.hand import hand_of
from kortbord.games.rummy.listing import list_melds
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.moves import NewMeld
from kortbord.games.rummy.pieces import Piece, held_as, is_joker
from kortbord.games.rummy.rules import RummyRules


def melds_of_three(rules: RummyRules, cards: list[Card]) -> list[NewMeld]:
    moves: list[Move] = []
    list_melds(rules, hand_of(cards), moves)
    return [move for move in moves if isinstance(move, NewMeld)]


def melds_in(rules: RummyRules, cards: list[Card]) -> list[list[Piece]]:
    """Melds that share no card, each as long as the rest can make it. Jokers are used last."""
    spare = cards.copy()
    threes: list[list[Piece]] = []
    while found := melds_of_three(rules, spare):
        threes.append(_least_wanted(found))
        for piece in threes[-1]:
            spare.remove(held_as(piece))
    return [lengthened(rules, three, spare) for three in threes]


def lengthened(rules: RummyRules, pieces: list[Piece], spare: list[Card]) -> list[Piece]:
    """The meld with every real card that will go on it, which is taken out of `spare`."""
    meld = Meld(rules, pieces, [0] * len(pieces), 0)
    while fitting := [card for card in meld.fits if card < JOKER and card in spare]:
        meld = meld.with_added(fitting[:1], 0)
        spare.remove(fitting[0])
    return meld.pieces


def _least_wanted(melds: list[NewMeld]) -> list[Piece]:
    """Of the melds with the fewest jokers, the one whose cards the others have least use for."""
    jokers = [len([piece for piece in meld.pieces if is_joker(piece)]) for meld in melds]
    fewest = min(jokers)
    plain = [list(meld.pieces) for at, meld in enumerate(melds) if jokers[at] == fewest]
    uses = Counter([piece for pieces in plain for piece in pieces])
    return min(plain, key=lambda pieces: sum([uses[piece] for piece in pieces]))
