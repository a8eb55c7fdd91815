"""Sets and runs: what makes one, and how it grows on the table."""

from typing import Any, Final, final

from kortbord.core.cards import ACE, JOKER, KING, NO_CARD, TWO, Card, card_of, rank_of, suit_of
from kortbord.core.errors import IllegalMove
from kortbord.core.names import ranks_text
from kortbord.core.text import Text
from kortbord.games.rummy.pieces import (
    Piece,
    face_of,
    first_rank,
    in_order,
    is_joker,
    is_run_joker,
    is_set_joker,
    joker_as_card,
    joker_as_rank,
    rank_mask,
    rank_of_piece,
)
from kortbord.games.rummy.rules import RummyRules

LONGEST_RUN: Final = 13
LARGEST_SET: Final = 4


@final
class Meld:
    """A meld on the table; it never changes, but is replaced as it grows.

    `pieces` has a run from low to high and a set in the order laid, and `seats` has who scores
    each. `fits` lists every piece that could be added by itself, jokers included.
    """

    def __init__(
        self, rules: RummyRules, pieces: list[Piece], seats: list[int], owner: int
    ) -> None:
        self.rules: Final = rules
        self.pieces: Final = pieces
        self.seats: Final = seats
        self.owner: Final = owner
        self.is_run: Final = rank_of_piece(pieces[0]) != rank_of_piece(pieces[1])
        self.fits: Final = _run_fits(rules, pieces) if self.is_run else _set_fits(rules, pieces)

    def takes(self, card: Card) -> bool:
        """Whether the card could be added by itself."""
        return len(self.fits) > 0 if card == JOKER else card in self.fits

    def with_added(self, pieces: list[Piece], seat: int) -> "Meld":
        grown = self.pieces + pieces
        check_meld(self.rules, grown)
        if not self.is_run:
            return Meld(self.rules, grown, self.seats + [seat] * len(pieces), self.owner)
        grown = in_order(grown)
        seats = [self._seat_of(piece, seat) for piece in grown]
        return Meld(self.rules, grown, seats, self.owner)

    def joker_won_by(self, card: Card) -> int:
        """The position of the joker that this real card can replace, or -1."""
        if card == JOKER or (not self.is_run and self.rules.distinct_suits and card in self.pieces):
            return -1
        joker = joker_as_card(card) if self.is_run else joker_as_rank(rank_of(card))
        return self.pieces.index(joker) if joker in self.pieces else -1

    def with_swapped(self, position: int, card: Card) -> "Meld":
        pieces = self.pieces.copy()
        pieces[position] = card
        return Meld(self.rules, pieces, self.seats, self.owner)

    def _seat_of(self, piece: Piece, newcomer: int) -> int:
        return self.seats[self.pieces.index(piece)] if piece in self.pieces else newcomer

    def __reduce__(self) -> tuple[Any, ...]:
        return Meld, (self.rules, self.pieces, self.seats, self.owner)


def open_to(rules: RummyRules, seat: int, melds: list[Meld]) -> list[Meld]:
    """The melds that the seat may add to."""
    if rules.lay_off == "any":
        return melds
    own = [meld for meld in melds if meld.owner == seat]
    return melds if own and rules.lay_off == "after_own_meld" else own


def next_in_run(end: Card, step: int, wrap_runs: bool) -> Card:
    """The card beyond one end of a run (`step` is 1 or -1), or NO_CARD if an ace closes it."""
    if rank_of(end) == ACE and not wrap_runs:
        return NO_CARD
    return card_of((rank_of(end) + 13 + step) % 13, suit_of(end))


def _run_fits(rules: RummyRules, pieces: list[Piece]) -> list[Piece]:
    fits: list[Piece] = []
    if len(pieces) < LONGEST_RUN:
        wrap_runs = rules.wrap_runs
        below = next_in_run(face_of(pieces[0]), -1, wrap_runs)
        above = next_in_run(face_of(pieces[-1]), 1, wrap_runs)
        if below != NO_CARD:
            fits += [below, joker_as_card(below)]
        if above != NO_CARD and above != below:
            fits += [above, joker_as_card(above)]
    return fits


def _set_fits(rules: RummyRules, pieces: list[Piece]) -> list[Piece]:
    if len(pieces) == LARGEST_SET:
        return []
    rank = rank_of_piece(pieces[0])
    cards = [card_of(rank, suit) for suit in range(4)]
    if rules.distinct_suits:
        cards = [card for card in cards if card not in pieces]
    cards.append(joker_as_rank(rank))
    return cards


def check_meld(rules: RummyRules, pieces: list[Piece]) -> None:
    """Raise IllegalMove, naming the rule, unless the pieces are a set or a run in some order."""
    if len(pieces) < 3:
        raise IllegalMove("meld_too_short", Text("A meld needs at least three cards."))
    if JOKER in pieces:
        raise IllegalMove(
            "joker_undeclared",
            Text("Say what the joker stands for: X=8H in a run, or X=K in a set."),
        )
    if all(is_joker(piece) for piece in pieces):
        raise IllegalMove("only_jokers", Text("A meld needs at least one real card."))
    ranks = rank_mask(pieces)
    if ranks & (ranks - 1) == 0:
        _check_set(rules, pieces)
    else:
        _check_run(rules, pieces, ranks)


def _check_set(rules: RummyRules, pieces: list[Piece]) -> None:
    if len(pieces) > LARGEST_SET:
        raise IllegalMove("set_too_large", Text("A set has at most four cards."))
    if any(is_run_joker(piece) for piece in pieces):
        raise IllegalMove(
            "joker_misdeclared", Text("A joker in a set stands for the rank alone, as in X=K.")
        )
    if rules.distinct_suits and any(
        not is_joker(piece) and pieces.count(piece) > 1 for piece in pieces
    ):
        raise IllegalMove(
            "suit_twice",
            Text(
                "A set cannot hold the same suit twice in {game}.",
                game=rules.source_of("distinct_suits"),
            ),
        )


def _check_run(rules: RummyRules, pieces: list[Piece], ranks: int) -> None:
    if any(is_set_joker(piece) for piece in pieces):
        raise IllegalMove(
            "joker_misdeclared",
            Text("A joker stands for the rank of its set, or for one card of its run, as in X=8H."),
        )
    suit = suit_of(pieces[0])
    if any(suit_of(piece) != suit for piece in pieces):
        raise IllegalMove(
            "not_a_meld", Text("A meld is cards of one rank, or a sequence in one suit.")
        )
    first = first_rank(ranks)
    size = len(pieces)
    if size > LONGEST_RUN or ((ranks | ranks << 13) >> first) & 0x1FFF != (1 << size) - 1:
        raise IllegalMove(
            "not_in_sequence",
            Text(
                "{ranks} is not a run: the cards must follow each other, each once.",
                ranks=ranks_text([face_of(piece) for piece in in_order(pieces)]),
            ),
        )
    if first + size > LONGEST_RUN + 1 and not rules.wrap_runs:
        raise IllegalMove(
            "round_the_corner",
            Text(
                "{ranks} is not a run in {game}.",
                ranks=ranks_text([card_of(rank, suit) for rank in (KING, ACE, TWO)]),
                game=rules.source_of("wrap_runs"),
            ),
        )
