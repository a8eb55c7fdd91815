"""Rummy as actions and numbers."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

from kortbord.core.cards import JOKER, card_of
from kortbord.core.moves import Move
from kortbord.games.deal import pack_for
from kortbord.games.rummy import duty, moves
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.pieces import (
    Piece,
    face_of,
    held_as,
    is_joker,
    joker_as_card,
    joker_as_rank,
    parse_piece,
)
from kortbord.games.rummy.view import RummyView
from kortbord.pettingzoo.encoding import (
    CARDS,
    Encoding,
    Parts,
    Path,
    Seats,
    counts,
    joined,
    one_hot,
)

BRIDGE = "bridge"
"""Begins an add of several cards, which are then added one at a time."""

_DUTIES = (duty.NEW_MELD, duty.ANY_PLAY, duty.THREE_CARDS, duty.ADD_ALONE)
"""Any other kind is observed only under the rules that have it, so that the numbering stays."""


class RummyEncoding(Encoding[RummyView]):
    def actions(self, view: RummyView) -> list[str]:
        real, depths = range(JOKER), slice(1, _pack_size(view) + 1)
        pieces = [*real, *map(joker_as_card, real), *map(joker_as_rank, range(13))]
        listed: list[Move] = [moves.DRAW, moves.STOP, *moves.DISCARDS]
        listed += [*moves.TAKES[depths], *moves.CALLS[depths]]
        listed += [moves.NewMeld(list(three)) for three in _melds_of_three()]
        for meld in range(_most_melds(view)):
            listed += [moves.Add([piece], meld) for piece in pieces]
            listed += [moves.Swap(card, meld) for card in real]
        return [*(move.text for move in listed), BRIDGE]

    def path(self, move: Move, seats: Seats) -> Path:
        if isinstance(move, moves.Add) and len(move.pieces) > 1:
            return (BRIDGE, *(moves.Add([piece], move.meld).text for piece in move.pieces))
        return (move.text,)

    def parts(self, view: RummyView, begun: Path, seats: Seats) -> Parts:
        owed, open_hands = view.duty, view.open_hands or [()] * view.players
        kinds = dict.fromkeys([*_DUTIES, view.rules.pile_duty])
        depths = {card: len(view.pile) - index for index, card in enumerate(view.pile)}
        empty_places = (_most_melds(view) - len(view.melds)) * (2 * len(CARDS) + view.players)
        bridged = [held_as(parse_piece(action.split()[1])) for action in begun[1:]]
        parts: Parts = {
            "phase": one_hot(view.phase, ("draw", "play")),
            "turn": one_hot(view.turn, seats),
            "hand": counts(view.hand),
            "hand_sizes": [view.hand_sizes[seat] for seat in seats],
            "open_hands": joined(counts(open_hands[seat]) for seat in seats),
            "pile": counts(view.pile),
            "pile_depths": [depths.get(card, 0) for card in CARDS],
            "stock_size": [view.stock_size],
            "rounds_left": [view.turns_left // view.players],
            "melds": joined(_meld(meld, seats) for meld in view.melds) + [0] * empty_places,
            "older_melds": [view.older_melds],
            "laid": joined(counts(_laid_by(view, seat)) for seat in seats),
            "taken": joined(counts(_taken_by(view, seat)) for seat in seats),
            "discarded": joined(counts(_discarded_by(view, seat)) for seat in seats),
            "duty": [*one_hot(owed and owed.kind, kinds), owed.laid if owed else 0],
            "duty_cards": counts(owed.cards if owed else ()),
            "locked_card": counts([view.locked_card]),
            "fines": [view.fines[seat] for seat in seats],
            "bridge": [len(begun), *counts(bridged)],
        }
        if view.rules.pile_duty == duty.THREE_WITH_TAKEN:
            parts["duty_card_laid"] = [int(owed is not None and owed.is_card_laid)]
        if view.rules.first_meld != "at_once":
            parts["may_lay"] = [int(view.may_lay[seat]) for seat in seats]
        return parts


def _pack_size(view: RummyView) -> int:
    return len(pack_for(view.rules, view.players).cards)


def _most_melds(view: RummyView) -> int:
    return _pack_size(view) // 3


def _melds_of_three() -> Iterator[tuple[Piece, ...]]:
    for rank in range(13):
        alike = [*(card_of(rank, suit) for suit in range(4)), joker_as_rank(rank)]
        yield from (x for x in combinations_with_replacement(alike, 3) if not is_joker(x[0]))
    for low in range(JOKER):
        cards = [(low + 4 * step) % JOKER for step in range(3)]
        runs = product(*((card, joker_as_card(card)) for card in cards))
        yield from (run for run in runs if not all(map(is_joker, run)))


def _meld(meld: Meld, seats: Seats) -> list[int]:
    """Its cards, what its jokers stand for, and its owner."""
    stood_for = counts(face_of(piece) for piece in meld.pieces if is_joker(piece))
    return counts(map(held_as, meld.pieces)) + stood_for + one_hot(meld.owner, seats)


def _laid_by(view: RummyView, seat: int) -> Iterator[int]:
    for meld in view.melds:
        pairs = zip(meld.pieces, meld.seats, strict=True)
        yield from (held_as(piece) for piece, scorer in pairs if scorer == seat)


def _taken_by(view: RummyView, seat: int) -> Iterator[int]:
    for event in view.log:
        if event.seat == seat and isinstance(event.move, moves.Take | moves.Call):
            yield from event.cards


def _discarded_by(view: RummyView, seat: int) -> Iterator[int]:
    for event in view.log:
        if event.seat == seat and isinstance(event.move, moves.Discard):
            yield event.move.card


ENCODING = RummyEncoding()
