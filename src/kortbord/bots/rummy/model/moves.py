"""The engine's moves, made in a simulated position."""

from kortbord.bots.rummy.model.laying import Laying
from kortbord.bots.rummy.model.melds import LaidMeld, faces_of
from kortbord.bots.rummy.model.position import Position
from kortbord.core.moves import Move
from kortbord.games.rummy.moves import Add, Call, Discard, NewMeld, Swap, Take
from kortbord.games.rummy.pieces import face_of, held_as, rank_of_piece


def enact(laying: Laying, position: Position, seat: int, move: Move) -> None:
    """Make any move that is legal for the seat."""
    if isinstance(move, Discard):
        position.discard(1 << move.card)
    elif isinstance(move, Add | NewMeld):
        _lay(laying, position, move)
    elif isinstance(move, Take):
        position.take(move.count)
    elif isinstance(move, Swap):
        position.swap(1 << move.card, move.meld)
    elif isinstance(move, Call):
        position.call(seat, move.count)
    else:
        position.draw()


def _lay(laying: Laying, position: Position, move: Add | NewMeld) -> None:
    rules, pieces, melds = position.rules, list(move.pieces), position.table.melds
    if isinstance(move, Add):
        place, old = move.meld, melds[move.meld]
    else:
        is_run = rank_of_piece(pieces[0]) != rank_of_piece(pieces[1])
        place, old = len(melds), LaidMeld(rules, 0, 0, position.turn, is_run)
    # All the faces are in place before any card is scored, so that an ace can be seen to be low.
    faces = old.faces | faces_of(pieces, old.is_run)
    laying.begin(position, 0)
    laying.table = laying.table.with_meld(
        place, LaidMeld(rules, faces, old.size, old.owner, old.is_run)
    )
    for piece in pieces:
        laying.lay_off(1 << held_as(piece), 1 << face_of(piece), place)
    laying.commit(position)
    position.hand_back_turn()
