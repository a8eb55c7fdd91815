"""The names that a shared or imported pad takes."""

import re
import unicodedata
from collections.abc import Iterable

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text, excerpt

LONGEST_NAME = 40

_BLANKS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]")
_DIRECTION_MARKS = re.compile(r"[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def tidy(text: str) -> str:
    """Text on one line, composed, without control characters or spaces at its ends."""
    visible = _DIRECTION_MARKS.sub("", _BLANKS.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def checked_names(typed: Iterable[str]) -> list[str]:
    """The names, tidied, if each is short enough and tells its side from the others."""
    names: list[str] = []
    for name in map(tidy, typed):
        if not name:
            raise BadNotation("no_name", Text("Type a name."))
        if len(name) > LONGEST_NAME:
            cause = Text("A name can have at most {most} characters.", most=LONGEST_NAME)
            raise BadNotation("name_too_long", cause)
        if name.casefold() in map(str.casefold, names):
            cause = Text("Two are called “{name}”. Give them different names.", name=excerpt(name))
            raise BadNotation("repeated_name", cause)
        names.append(name)
    return names
