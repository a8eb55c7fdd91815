"""A pad as stored text. Every format that a release has written is read."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter

from kortbord.scorepad.lines import Entry, PadLine
from kortbord.scorepad.shared.document import SharedPad
from kortbord.scorepad.shared.history import FIRST_VERSION, Change, ChangeKind, Lineup, PadRow


@dataclass(frozen=True)
class _Revision:
    """In format 1, a row held all its revisions, the newest last."""

    version: int
    line: PadLine | None
    entry: Entry | None

    def as_row(self, row_id: str, version: int) -> PadRow:
        is_plain = self.line is not None and self.entry == Entry.of(self.line)
        return PadRow(row_id, version, self.line, None if is_plain else self.entry)


_DOCUMENT = TypeAdapter(SharedPad)
_REVISIONS = TypeAdapter(list[_Revision])


def dump(pad: SharedPad) -> str:
    return _DOCUMENT.dump_json(pad, exclude_defaults=True).decode()


def parse(text: str) -> SharedPad:
    data = json.loads(text)
    if data["format"] != 1:
        return _DOCUMENT.validate_python(data)
    pad = SharedPad(
        format=2,
        lineup=Lineup(tuple(data["names"]), data["first_dealer"]),
        **{key: data[key] for key in ("rules_data", "title", "rematch", "version")},
    )
    for old in data["rows"]:
        row = PadRow(old["id"], old["version"])
        for revision in _REVISIONS.validate_python(old["revisions"]):
            kind: ChangeKind = "correct" if row.line else "write"
            if revision.version > FIRST_VERSION:
                pad.done.append(Change(revision.version, kind if revision.line else "remove", row))
            row = revision.as_row(old["id"], old["version"])
        pad.rows.append(row)
    pad.done.sort(key=lambda change: change.version)
    return pad
