"""Telling the players' columns from those with totals, dates and notes."""

import re
from dataclasses import dataclass, field

from kortbord.core.text import Text, excerpt
from kortbord.scorepad.names import checked_names
from kortbord.scorepad.pad import MOST_NAMES
from kortbord.scorepad.sheets.cells import Cell, is_regular
from kortbord.scorepad.sheets.rows import Body
from kortbord.scorepad.sheets.words import Meaning, meaning_of, owner_of


@dataclass
class Columns:
    """The columns that hold numbers: each player's by name, and those that should be sums."""

    players: dict[str, int] = field(default_factory=dict)
    sums: list[int] = field(default_factory=list)


def sort_columns(body: Body, candidates: list[int]) -> Columns:
    """Sort these columns. One without a number is left out, with a note if it has a name."""
    has_deals = any(row.kind is None for row in body.rows)
    named: list[int] = []
    sums: list[int] = []
    for index in candidates:
        heading = body.headings[index]
        meaning = meaning_of(heading)
        has_numbers = _has_numbers(body.column(index), meaning)
        if meaning in (Meaning.ASIDE, Meaning.DEAL):
            if has_numbers:
                body.leave_out(heading)
        elif not heading.text or _is_sum(heading, body):
            sums += [index] * has_numbers
        elif has_numbers or not has_deals or body.is_export:
            named.append(index)
        elif meaning is None:
            body.leave_out(heading)
    if len(named) == 1 == len(sums) and body.headings[sums[0]].text:
        named, sums = sorted(named + sums), []
    if not body.is_export:
        named = _without_labels(body, named)
    names = _names([body.headings[index] for index in named])
    return Columns(dict(zip(names, named, strict=True)), sums)


def names_in(cells: list[Cell], names: list[str]) -> list[str]:
    """The names, if a pad can take them. An error points to the cell with the name at fault."""
    for count, cell in enumerate(cells[: MOST_NAMES + 1], 1):
        with cell.at_fault():
            checked_names(names[:count])
    return names


def _without_labels(body: Body, named: list[int]) -> list[int]:
    """Leave out a column that counts or never changes, and note one that only may be such.

    The further left it stands, the fewer rows it takes to tell.
    """
    deals = [row for row in body.rows if row.kind is None]
    regular = [
        at
        for at in named
        if not body.headings[at].is_literal and is_regular([row.cells[at] for row in deals])
    ]
    others = [at for at in named if at not in regular]
    numbers = body.number_column
    labels = []
    for at in regular:
        is_in_margin = numbers is not None and at < numbers < named[-1]
        is_first = numbers is None and at < min(others, default=0)
        enough = 3 if is_first else 4
        if (
            is_in_margin
            or (len(others) > 1 and meaning_of(body.headings[at]))
            or (len(others) > 1 and len(deals) >= enough)
        ):
            labels.append(at)
            body.leave_out(body.headings[at])
        elif len(others) > 1:
            cause = Text(
                "“{name}” was read as a player, but its numbers only count or repeat.",
                name=excerpt(body.headings[at].text),
            )
            body.notes.append(body.headings[at].remark(cause))
    return [at for at in named if at not in labels]


def _has_numbers(cells: list[Cell], meaning: Meaning | None) -> bool:
    """Under a name, a lone cell such as "ca 40" is more likely a bad score than a note."""
    if len(cells) == 1 and meaning is None and re.search(r"(^| )\d+( |$)", cells[0].text):
        return True
    return any(cell.is_numeric for cell in cells)


def _is_sum(heading: Cell, body: Body) -> bool:
    """Whether a heading reads "Total", or "Ann total" beside another column of Ann's."""
    if meaning_of(heading) in (Meaning.TOTAL, Meaning.SUBTOTAL):
        return True
    owner = owner_of(heading, Meaning.TOTAL)
    return owner is not None and any(
        owner in (other.text, owner_of(other, Meaning.POINTS)) for other in body.headings
    )


def _names(headings: list[Cell]) -> list[str]:
    """The headings as names, without a word such as "points" that all of them carry."""
    for meaning in (Meaning.POINTS, Meaning.TOTAL):
        owners = [owner for cell in headings if (owner := owner_of(cell, meaning))]
        if len(owners) == len(headings):
            return names_in(headings, owners)
    return names_in(headings, [cell.text for cell in headings])
