"""What a deal of rummy is worth: cards laid, less cards held and fines, plus the bonus."""

from typing import Final, NamedTuple

from kortbord.core.cards import ACE, JOKER, TEN, Card, rank_of, texts_of
from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text
from kortbord.games.rummy.melds import Meld
from kortbord.games.rummy.pieces import Piece, held_as, piece_texts
from kortbord.games.rummy.rules import RummyRules

_MELDED: Final = Text("Melded")
_LAID_OFF: Final = Text("Laid off")
_IN_HAND: Final = Text("Left in hand")
_FINE: Final = Text("Fine for the pile")
_BONUS: Final = Text("Bonus for going out")


class LaidCards(NamedTuple):
    """One seat's pieces in one meld. `starts_run`: the first of them is the run's first card."""

    pieces: list[Piece]
    is_meld: bool
    starts_run: bool
    is_in_set: bool = False


def card_points(rules: RummyRules, card: Card) -> int:
    """A card's value anywhere but as an ace that is low or in a set."""
    if card == JOKER:
        return rules.joker_value
    rank = rank_of(card)
    if rank == ACE:
        return rules.ace_value
    if rank >= TEN:
        return 10
    return rank + 1 if rules.card_values == "pips" else 5


def part_points(rules: RummyRules, part: LaidCards) -> int:
    points = sum([card_points(rules, held_as(piece)) for piece in part.pieces])
    set_ace_value = rules.set_ace_value
    if part.is_in_set and set_ace_value is not None:
        aces = len([piece for piece in part.pieces if rank_of(piece) == ACE])
        return points + aces * (set_ace_value - rules.ace_value)
    low_ace_value = rules.low_ace_value
    if part.starts_run and rank_of(part.pieces[0]) == ACE and low_ace_value is not None:
        return points - rules.ace_value + low_ace_value
    return points


def parts_laid_by(seat: int, melds: list[Meld]) -> list[LaidCards]:
    return [
        LaidCards(
            [piece for at, piece in enumerate(meld.pieces) if meld.seats[at] == seat],
            meld.owner == seat,
            meld.is_run and meld.seats[0] == seat,
            not meld.is_run,
        )
        for meld in melds
        if seat in meld.seats
    ]


def laid_points(rules: RummyRules, seat: int, melds: list[Meld]) -> int:
    return sum([part_points(rules, part) for part in parts_laid_by(seat, melds)])


def count_lines(
    rules: RummyRules,
    table: list[LaidCards],
    hand: list[Card],
    fines: int = 0,
    went_out: bool = False,
) -> list[ScoreLine]:
    """One seat's count. `fines` is how many duties it left unmet."""
    lines = [
        ScoreLine(
            "meld" if part.is_meld else "lay_off",
            _MELDED if part.is_meld else _LAID_OFF,
            tuple(piece_texts(part.pieces)),
            part_points(rules, part),
        )
        for part in table
    ]
    if hand:
        held = sum([card_points(rules, card) for card in hand])
        lines.append(ScoreLine("hand", _IN_HAND, tuple(texts_of(hand)), -held))
    if fines and rules.pile_fine:
        lines.append(ScoreLine("fine", _FINE, (), -fines * rules.pile_fine))
    if went_out and rules.going_out_bonus:
        lines.append(ScoreLine("bonus", _BONUS, (), rules.going_out_bonus))
    return lines
