"""The errors that Kortbord raises for bad input."""

from collections.abc import Iterator
from contextlib import contextmanager

from kortbord.core.text import Text


class KortbordError(Exception):
    """A refusal, with a stable `code` for programs and a translatable `text` for people."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __str__(self) -> str:
        return str(self.text)


class InvalidRules(KortbordError):
    """Options, a player count or an arrangement of cards that cannot be played."""


class BadNotation(KortbordError):
    """Text that cannot be read, or an impossible entry in a count or on a score pad."""


class IllegalMove(KortbordError):
    """A readable move that the rules forbid."""


class BadRecord(KortbordError):
    """A record that is damaged, edited or from a later version."""


@contextmanager
def located(place: Text | str, kind: type[KortbordError]) -> Iterator[None]:
    """Raise any refusal from within as `kind`, with its code, and the place before its text."""
    try:
        yield
    except KortbordError as error:
        raise kind(error.code, Text("{place}: {fault}", place=place, fault=error.text)) from None
