"""Names and titles as people type them, at tables, on pads and in clubs."""

import re
import unicodedata

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text

LONGEST_NAME = 40

_BLANKS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]")
_DIRECTION_MARKS = re.compile(r"[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def tidy(text: str) -> str:
    """Text on one line, composed, without control characters or spaces at its ends."""
    visible = _DIRECTION_MARKS.sub("", _BLANKS.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def checked_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """The name, tidied, or a refusal if it is too long or has nothing to see."""
    name = tidy(typed)
    if all(unicodedata.category(letter)[0] in "CZM" for letter in name):
        raise BadNotation("no_name", Text("Type a name."))
    if len(name) > longest:
        cause = Text("A name can have at most {most} characters.", most=longest)
        raise BadNotation("name_too_long", cause)
    return name
