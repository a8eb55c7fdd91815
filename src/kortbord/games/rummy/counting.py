"""Reading the typed cards of someone who played with a real pack."""

from kortbord.core.errors import BadNotation, IllegalMove
from kortbord.games.rummy.jokers import declarations
from kortbord.games.rummy.melds import check_meld
from kortbord.games.rummy.pieces import (
    Piece,
    in_order,
    parse_piece,
    rank_of_piece,
)
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import LaidCards, part_points


def read_table(rules: RummyRules, text: str) -> list[LaidCards]:
    """Melds and lay-offs parted by commas. One or two cards are a lay-off, with aces high."""
    groups = [[parse_piece(word) for word in part.split()] for part in text.split(",")]
    return [
        read_meld(rules, pieces) if len(pieces) >= 3 else LaidCards(pieces, False, False)
        for pieces in groups
        if pieces
    ]


def read_meld(rules: RummyRules, pieces: list[Piece]) -> LaidCards:
    """The meld that the pieces make, or BadNotation naming the rule they break.

    Undeclared jokers complete a set if they can, or else a run as it was written, or else the run
    that scores most.
    """
    refusal: IllegalMove | None = None
    parts: list[LaidCards] = []
    for reading in declarations(pieces):
        try:
            check_meld(rules, reading)
        except IllegalMove as error:
            if refusal is None or error.code != "joker_misdeclared":
                refusal = error
            continue
        ordered = in_order(reading)
        is_run = rank_of_piece(ordered[0]) != rank_of_piece(ordered[1])
        part = LaidCards(ordered, True, is_run, not is_run)
        if not is_run or ordered == reading:
            return part
        parts.append(part)
    if parts:
        return max(parts, key=lambda part: part_points(rules, part))
    assert refusal is not None
    raise BadNotation(refusal.code, refusal.text)
