"""All that a club's members decide for themselves. Everything else follows from the matches."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from kortbord.clubs.matches import ClubMatch
from kortbord.core.errors import BadNotation
from kortbord.core.labels import checked_name
from kortbord.core.text import Text
from kortbord.scorepad.names import people_in

MOST_MEMBERS = 200
LONGEST_TITLE = 60


@dataclass(frozen=True)
class Member:
    """Matches are kept under the names they were played by, so a member keeps any `other_names`.

    One who `has_left` is no longer offered a seat, but is still known by them all.
    """

    name: str
    other_names: tuple[str, ...] = ()
    has_left: bool = False


@dataclass(frozen=True)
class Roster:
    """Each method gives the changed roster. `guests` are the folded names of all who have played.

    `left_out` and `dates` go by a match's key.
    """

    title: str
    members: tuple[Member, ...] = ()
    left_out: tuple[str, ...] = ()
    dates: dict[str, float] = field(default_factory=dict)

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {
            name.casefold(): member
            for member in self.members
            for name in (member.name, *member.other_names)
        }

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members if not member.has_left]

    def member(self, name: str) -> Member:
        """Whoever has played under this name. A guest is a member who is not on the roster."""
        return self._by_name.get(name.casefold()) or Member(name)

    def people(self, names: tuple[str, ...]) -> list[str]:
        """Those behind a side's names, as they are called now. "Ann & Bo" is two."""
        parts = ([name] if name.casefold() in self._by_name else people_in(name) for name in names)
        return list(dict.fromkeys(self.member(name).name for part in parts for name in part))

    def dated(self, match: ClubMatch) -> ClubMatch:
        return replace(match, at=self.dates[match.key]) if match.key in self.dates else match

    def retitle(self, title: str) -> "Roster":
        return replace(self, title=checked_name(title, LONGEST_TITLE))

    def add(self, name: str) -> "Roster":
        member = self.member(name := checked_name(name))
        if member.name.casefold() != name.casefold():
            raise _taken(name, member)
        return self._with(member, replace(member, has_left=False))

    def remove(self, name: str) -> "Roster":
        member = self.member(checked_name(name))
        if member.other_names:
            return self._with(member, replace(member, has_left=True))
        return self._without(member)

    def rename(self, name: str, new_name: str, guests: Collection[str]) -> "Roster":
        member, new_name = self._known(name, guests), checked_name(new_name)
        owner = self.member(new_name)
        is_known = owner in self.members or new_name.casefold() in guests
        if is_known and owner.name.casefold() != member.name.casefold():
            raise _taken(new_name, owner)
        others = (each for each in (*member.other_names, member.name) if each != new_name)
        return self._with(member, Member(new_name, tuple(others)))

    def merge(self, name: str, into: str, guests: Collection[str]) -> "Roster":
        gone, kept = self._known(name, guests), self._known(into, guests)
        if gone.name.casefold() == kept.name.casefold():
            return self
        merged = Member(kept.name, (*kept.other_names, gone.name, *gone.other_names))
        return self._without(gone)._with(kept, merged)

    def amend(self, key: str, is_left_out: bool | None, at: float | None) -> "Roster":
        """Leave a match out or count it again, and say when it was played. None changes nothing."""
        left_out = set(self.left_out)
        if is_left_out is not None:
            left_out = left_out | {key} if is_left_out else left_out - {key}
        dates = self.dates if at is None else self.dates | {key: at}
        return replace(self, left_out=tuple(sorted(left_out)), dates=dates)

    def _known(self, name: str, guests: Collection[str]) -> Member:
        member = self.member(checked_name(name))
        if member not in self.members and member.name.casefold() not in guests:
            cause = Text("Nobody in this club is called “{name}”.", name=member.name)
            raise BadNotation("no_such_member", cause)
        return member

    def _without(self, member: Member) -> "Roster":
        return replace(self, members=tuple(each for each in self.members if each != member))

    def _with(self, old: Member, new: Member) -> "Roster":
        if old in self.members:
            return replace(self, members=tuple(new if it == old else it for it in self.members))
        if len(self.members) >= MOST_MEMBERS:
            cause = Text("A club can have at most {most} members.", most=MOST_MEMBERS)
            raise BadNotation("too_many_members", cause)
        return replace(self, members=(*self.members, new))


def _taken(name: str, owner: Member) -> BadNotation:
    cause = Text(
        "“{name}” already means {member} in this club. Choose another name, or merge the two.",
        name=name,
        member=owner.name,
    )
    return BadNotation("repeated_name", cause)
