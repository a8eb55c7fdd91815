"""A club's finished matches, in the numbered parts of its document."""

from pydantic import TypeAdapter

from kortbord.clubs.matches import ClubMatch
from kortbord.clubs.roster import Roster

PER_PART = 100

_PART = TypeAdapter(list[ClubMatch])


class ClubArchive:
    """Parses only the parts that it must. `changed` holds those that are to be stored again."""

    def __init__(self, parts: list[str]) -> None:
        self._parts = parts
        self.changed: dict[int, str] = {}

    def get(self, key: str) -> ClubMatch | None:
        number = self._part_with(key)
        matches = [] if number is None else self._read(number)
        return next((match for match in matches if match.key == key), None)

    def put(self, match: ClubMatch) -> None:
        number = self._part_with(match.key)
        if number is not None:
            self._write(number, [match if it.key == match.key else it for it in self._read(number)])
            return
        if not self._parts or len(self._read(-1)) >= PER_PART:
            self._parts.append("[]")
        self._write(len(self._parts) - 1, [*self._read(-1), match])

    def remove(self, key: str) -> None:
        if (number := self._part_with(key)) is not None:
            self._write(number, [match for match in self._read(number) if match.key != key])

    def in_order(self, roster: Roster) -> list[ClubMatch]:
        """All the matches, by the dates that the club has given them."""
        matches = (match for number in range(len(self._parts)) for match in self._read(number))
        return sorted(map(roster.dated, matches), key=lambda match: match.at)

    def _part_with(self, key: str) -> int | None:
        """A name cannot pass for a key, since JSON escapes any quotation mark in it."""
        return next((at for at, part in enumerate(self._parts) if f'"key":"{key}"' in part), None)

    def _read(self, number: int) -> list[ClubMatch]:
        return _PART.validate_json(self._parts[number])

    def _write(self, number: int, matches: list[ClubMatch]) -> None:
        self._parts[number] = self.changed[number] = _PART.dump_json(matches).decode()
