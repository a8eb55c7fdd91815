"""What the people and bots at a table are called."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from kortbord.core.text import Text
from kortbord.tables.errors import Invalid
from kortbord.tables.model.documents import Seat

LONGEST_NAME = 40

# Stars, which read alike in every language. There is one for each seat of the largest table.
_BOT_NAMES = (
    *("Vega", "Orion", "Mira", "Castor", "Lyra", "Rigel"),
    *("Spica", "Altair", "Nova", "Deneb", "Electra", "Pollux"),
)
# These would reorder the text around a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def tidy(text: str, longest: int) -> str:
    """Someone's words on one line, or a refusal if they are blank, too long or not printable."""
    words = " ".join(text.split())
    if len(words) > longest:
        raise Invalid(
            "name_too_long", Text("A name can have at most {most} characters.", most=longest)
        )
    if any(map(_is_control, words)):
        raise Invalid("bad_name", Text("A name cannot contain control characters."))
    if all(unicodedata.category(letter)[0] in "CZM" for letter in words):
        raise Invalid("no_name", Text("Type a name."))
    return words


def person_name(wish: str, seats: Iterable[Seat]) -> str:
    """The name as typed, with a number after it if someone at the table has it already."""
    name = tidy(wish, LONGEST_NAME)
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


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs")
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )
