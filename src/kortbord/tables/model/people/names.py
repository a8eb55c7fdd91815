"""What the people and bots at a table are called."""

from collections.abc import Iterable
from itertools import count

from kortbord.core.labels import LONGEST_NAME, checked_name
from kortbord.tables.model.documents import Seat

# Stars, which read alike in every language. There is one more than the largest table has seats.
_BOT_NAMES = (
    *("Vega", "Orion", "Mira", "Castor", "Lyra", "Rigel"),
    *("Spica", "Altair", "Nova", "Deneb", "Electra", "Pollux", "Sirius"),
)


def person_name(wish: str, seats: Iterable[Seat]) -> str:
    """The name as typed, with a number after it if someone at the table has it already."""
    name = checked_name(wish)
    taken = _taken(seats)
    if name.casefold() not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(other for other in numbered if other.casefold() not in taken)


def bot_name(seats: Iterable[Seat]) -> str:
    """A name that nobody at the table has."""
    taken = _taken(seats)
    return next(name for name in _BOT_NAMES if name.casefold() not in taken)


def _taken(seats: Iterable[Seat]) -> set[str]:
    return {seat.name.casefold() for seat in seats if seat.name}
