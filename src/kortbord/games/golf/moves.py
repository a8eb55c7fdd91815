"""The moves of Golf, and their texts."""

from typing import Any, Final, final

from kortbord.core.moves import Move, parse_number, split_move, unreadable

FAMILY: Final = "golf"


class GolfMove(Move):
    def __init__(self, text: str, is_call: bool = False) -> None:
        super().__init__(FAMILY, text, is_call)

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_move, (self.text,)


@final
class Flip(GolfMove):
    def __init__(self, slot: int) -> None:
        super().__init__(f"flip {slot}")
        self.slot: Final = slot


@final
class Swap(GolfMove):
    def __init__(self, slot: int) -> None:
        super().__init__(f"swap {slot}")
        self.slot: Final = slot


@final
class Peek(GolfMove):
    def __init__(self, seat: int, slot: int) -> None:
        super().__init__(f"peek {seat}.{slot}")
        self.seat: Final = seat
        self.slot: Final = slot


@final
class Trade(GolfMove):
    """One's `own` slot for `slot` of another `seat`."""

    def __init__(self, own: int, seat: int, slot: int) -> None:
        super().__init__(f"trade {own} {seat}.{slot}")
        self.own: Final = own
        self.seat: Final = seat
        self.slot: Final = slot


@final
class Snap(GolfMove):
    def __init__(self, seat: int, slot: int) -> None:
        super().__init__(f"snap {seat}.{slot}", True)
        self.seat: Final = seat
        self.slot: Final = slot


@final
class Give(GolfMove):
    """One's own `slot`, into the gap that a snap left in another layout."""

    def __init__(self, slot: int) -> None:
        super().__init__(f"give {slot}")
        self.slot: Final = slot


# The moves without arguments exist only once, and are compared by identity.
DRAW: Final = GolfMove("draw")
TAKE: Final = GolfMove("take")
DISCARD: Final = GolfMove("discard")
KNOCK: Final = GolfMove("knock")
SKIP: Final = GolfMove("skip")
FLIPS: Final = [Flip(slot) for slot in range(10)]
SWAPS: Final = [Swap(slot) for slot in range(10)]
SNAPS: Final = [[Snap(seat, slot) for slot in range(8)] for seat in range(12)]
_BARE: Final = {move.text: move for move in (DRAW, TAKE, DISCARD, KNOCK, SKIP)}


def parse_move(text: str) -> Move:
    verb, words = split_move(text)
    if verb in _BARE and not words:
        return _BARE[verb]
    if verb in ("flip", "swap", "give") and len(words) == 1:
        slot = parse_number(words[0])
        return Flip(slot) if verb == "flip" else Swap(slot) if verb == "swap" else Give(slot)
    if verb in ("peek", "snap") and len(words) == 1 and "." in words[0]:
        seat, slot = _parse_place(words[0])
        return Peek(seat, slot) if verb == "peek" else Snap(seat, slot)
    if verb == "trade" and len(words) == 2 and "." in words[1]:
        return Trade(parse_number(words[0]), *_parse_place(words[1]))
    raise unreadable(
        text, "flip 2, draw, take, swap 4, discard, knock, peek 1.3, trade 0 1.3, snap 1.3, give 2"
    )


def _parse_place(word: str) -> tuple[int, int]:
    seat, _, slot = word.partition(".")
    return parse_number(seat), parse_number(slot)
