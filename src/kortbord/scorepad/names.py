"""The names that a shared or imported pad takes."""

from collections.abc import Iterable

from kortbord.core.errors import BadNotation
from kortbord.core.labels import checked_name
from kortbord.core.text import Text, excerpt


def checked_names(typed: Iterable[str]) -> list[str]:
    """The names, tidied, if each is short enough and tells its side from the others."""
    names: list[str] = []
    for name in map(checked_name, typed):
        if name.casefold() in map(str.casefold, names):
            cause = Text("Two are called “{name}”. Give them different names.", name=excerpt(name))
            raise BadNotation("repeated_name", cause)
        names.append(name)
    return names


def people_in(name: str) -> list[str]:
    """The partners in a name such as "Ann & Bo", or else the name alone."""
    people = [part.strip() for part in name.split("&")]
    return people if all(people) else [name]
