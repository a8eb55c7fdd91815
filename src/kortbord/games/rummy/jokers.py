"""What the jokers among some cards could stand for."""

from kortbord.core.cards import JOKER, Card, Rank, card_of, suit_of
from kortbord.core.moves import Move
from kortbord.games.rummy.melds import LONGEST_RUN, Meld
from kortbord.games.rummy.moves import Add, NewMeld
from kortbord.games.rummy.pieces import Piece, joker_as_card, joker_as_rank, rank_of_piece


def declarations(pieces: list[Piece]) -> list[list[Piece]]:
    """The ways to declare the undeclared jokers: as a set, and as a run from each rank."""
    known = [piece for piece in pieces if piece != JOKER]
    if len(known) == len(pieces):
        return [pieces]
    rank = rank_of_piece(known[0]) if known else 0
    as_set = [joker_as_rank(rank) if piece == JOKER else piece for piece in pieces]
    if not known or len(pieces) > LONGEST_RUN:
        return [as_set]
    runs = [_as_run(pieces, known, low) for low in range(13)]
    is_one_rank = all(rank_of_piece(piece) == rank for piece in known)
    return [*runs, as_set] if is_one_rank and len(pieces) > 4 else [as_set, *runs]


def _as_run(pieces: list[Piece], known: list[Piece], low: Rank) -> list[Piece]:
    present = [rank_of_piece(piece) for piece in known]
    gaps = [rank % 13 for rank in range(low, low + 13) if rank % 13 not in present]
    suit = suit_of(known[0])
    return [joker_as_card(card_of(gaps.pop(0), suit)) if p == JOKER else p for p in pieces]


def ways_to_lay(cards: list[Card], melds: list[Meld]) -> list[Move]:
    """Melds and adds of exactly these cards, among which are all the legal ones."""
    moves: list[Move] = [NewMeld(pieces) for pieces in declarations(cards)]
    for index, meld in enumerate(melds):
        moves += [Add(grown[: len(cards)], index) for grown in declarations(cards + meld.pieces)]
    return list(dict.fromkeys(moves))
