"""The moves of rummy, and their texts."""

from typing import Any, Final, final

from kortbord.core.cards import CARD_TEXTS, JOKER, Card, parse_card
from kortbord.core.moves import Move, parse_number, split_move, unreadable
from kortbord.games.rummy.pieces import Piece, held_as, in_order, parse_piece, piece_texts

FAMILY: Final = "rummy"


class RummyMove(Move):
    def __init__(self, text: str, is_call: bool = False) -> None:
        super().__init__(FAMILY, text, is_call)

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_move, (self.text,)


@final
class Draw(RummyMove):
    def __init__(self) -> None:
        super().__init__("draw")


@final
class Stop(RummyMove):
    def __init__(self) -> None:
        super().__init__("stop")


@final
class Take(RummyMove):
    def __init__(self, count: int) -> None:
        super().__init__(f"take {count}")
        self.count: Final = count


@final
class Call(RummyMove):
    def __init__(self, count: int) -> None:
        super().__init__(f"call {count}", True)
        self.count: Final = count


@final
class NewMeld(RummyMove):
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces: Final = tuple(in_order(pieces))
        super().__init__("meld " + " ".join(piece_texts(self.pieces)))


@final
class Add(RummyMove):
    def __init__(self, pieces: list[Piece], meld: int) -> None:
        self.pieces: Final = tuple(in_order(pieces))
        self.meld: Final = meld
        super().__init__(f"add {' '.join(piece_texts(self.pieces))} {meld}")


@final
class Swap(RummyMove):
    def __init__(self, card: Card, meld: int) -> None:
        super().__init__(f"swap {CARD_TEXTS[card]} {meld}")
        self.card: Final = card
        self.meld: Final = meld


@final
class Discard(RummyMove):
    def __init__(self, card: Card) -> None:
        super().__init__(f"discard {CARD_TEXTS[card]}")
        self.card: Final = card


@final
class Buried(RummyMove):
    """A discard as it reads once a squared pile has covered it."""

    def __init__(self) -> None:
        super().__init__("discard")

    def __reduce__(self) -> tuple[Any, ...]:
        return Buried, ()


# Listing moves is the engine's hottest work, so each listed move is made only once.
DRAW: Final = Draw()
STOP: Final = Stop()
DISCARDS: Final = [Discard(card) for card in range(JOKER + 1)]
TAKES: Final = [Take(count) for count in range(3 * 55 + 1)]
CALLS: Final = [Call(count) for count in range(3 * 55 + 1)]
_melds: Final[dict[int, NewMeld]] = {}
_adds: Final[dict[int, Add]] = {}


def meld_of_three(first: Piece, second: Piece, third: Piece) -> NewMeld:
    key = first << 16 | second << 8 | third
    move = _melds.get(key)
    if move is None:
        move = _melds[key] = NewMeld([first, second, third])
    return move


def add_of_one(piece: Piece, meld: int) -> Add:
    key = meld << 8 | piece
    move = _adds.get(key)
    if move is None:
        move = _adds[key] = Add([piece], meld)
    return move


def cards_played(move: Move) -> list[Card]:
    """The cards that a move takes from the hand."""
    if isinstance(move, Add | NewMeld):
        return [held_as(piece) for piece in move.pieces]
    return [move.card] if isinstance(move, Discard | Swap) else []


def parse_move(text: str) -> Move:
    verb, words = split_move(text)
    if verb in ("draw", "stop") and not words:
        return DRAW if verb == "draw" else STOP
    if verb in ("take", "call") and len(words) == 1:
        count = parse_number(words[0])
        return Take(count) if verb == "take" else Call(count)
    if verb == "meld" and words:
        return NewMeld([parse_piece(word) for word in words])
    if verb == "add" and len(words) >= 2:
        return Add([parse_piece(word) for word in words[:-1]], parse_number(words[-1]))
    if verb == "swap" and len(words) == 2:
        return Swap(parse_card(words[0]), parse_number(words[1]))
    if verb == "discard" and len(words) == 1:
        return DISCARDS[parse_card(words[0])]
    raise unreadable(text, "draw, take 3, meld 4D 5D 6D, add 7D 0, swap 8H 0, discard KC")
