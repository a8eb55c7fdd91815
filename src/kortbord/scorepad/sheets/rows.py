"""Telling a table's deals from its totals and remarks, and putting the deals in order."""

from dataclasses import dataclass, field
from itertools import pairwise

from kortbord.core.text import Text, excerpt
from kortbord.scorepad.sheets.bids import read_bid
from kortbord.scorepad.sheets.cells import Cell, Row, is_regular
from kortbord.scorepad.sheets.layout import Grid
from kortbord.scorepad.sheets.words import (
    Meaning,
    deal_number,
    label_meaning,
    may_name_a_match,
    meaning_of,
)

_TOTALS = (Meaning.TOTAL, Meaning.SUBTOTAL)
_MARKS = (Meaning.UNCOUNTED, Meaning.JOINS, Meaning.LEAVES)
_ASIDES = (Meaning.ASIDE, Meaning.RULES, Meaning.FIRST_DEALER)


@dataclass(frozen=True)
class SortedRow:
    """A row that holds scores, with its deal's number or the label that makes it something else."""

    cells: Row
    kind: Meaning | None = None
    number: int | None = None

    @property
    def first(self) -> Cell:
        return next(cell for cell in self.cells if cell.text)

    @property
    def is_total(self) -> bool:
        return self.kind in _TOTALS


@dataclass
class Body:
    """A table's rows in the order to count them. Reading adds `notes` on what was left out.

    In an export, every column with a name is a player's.
    """

    headings: Row
    rows: list[SortedRow]
    number_column: int | None
    is_export: bool = False
    notes: list[Text] = field(default_factory=list)

    def column(self, index: int) -> list[Cell]:
        """The cells of one column in the rows that are not totals."""
        return [row.cells[index] for row in self.rows if not row.is_total]

    def leave_out(self, heading: Cell) -> None:
        cause = Text("“{name}” was not read as a player.", name=excerpt(heading.text))
        self.notes.append(heading.remark(cause))


def sort_rows(table: Grid, *, is_export: bool) -> Body:
    """Leave out remarks and rows that are only numbered, and mark the totals."""
    labelled = [(row, kind) for row in table.rows if (kind := _label(table, row)) not in _ASIDES]
    deals = Grid(table.headings, [row for row, kind in labelled if kind is None])
    column = _number_column(deals)
    # Formulas that were saved without results leave the deals as good as unnumbered.
    numbers = None if column is None or any(c.is_formula for c in deals.column(column)) else column
    rows = [
        SortedRow(row, kind, None if numbers is None or kind else deal_number(row[numbers]))
        for row, kind in labelled
        if kind or _holds_a_deal(row, column)
    ]
    body = Body(table.headings, rows, column, is_export)
    if table.is_turned:
        for row in [row for row in rows if _is_a_label(row)]:
            body.rows.remove(row)
            body.notes.append(
                row.first.remark(
                    Text("“{name}” was not read as a deal.", name=excerpt(row.first.text))
                )
            )
    if column is not None:
        _put_in_order(body, column)
        if table.headings[column].text and meaning_of(table.headings[column]) is None:
            body.leave_out(table.headings[column])
    return body


def _label(table: Grid, row: Row) -> Meaning | None:
    """What a word at either end of the row makes of it, unless it plainly is a deal."""
    filled = [(at, cell) for at, cell in enumerate(row) if cell.text]
    if not filled:
        return Meaning.ASIDE
    if meaning_of(row[0]) in _MARKS:
        return meaning_of(row[0])
    if any(_marks_a_deal(table.meanings[at], cell) for at, cell in filled):
        return None
    if all(cell.word.startswith("=sum(") for _, cell in filled):
        return Meaning.TOTAL
    for at, cell in (filled[0], filled[-1]):
        meaning = label_meaning(cell)
        is_in_margin = at == 0 or table.meanings[at] is Meaning.DEAL
        is_free = at == filled[0][0] or not table.headings[at].text
        if (meaning in _TOTALS and is_free) or (meaning in _TOTALS + _ASIDES and is_in_margin):
            return meaning
    return None


def _is_a_label(row: SortedRow) -> bool:
    """Whether a card's column numbers the players, or says the same of them all."""
    is_named = bool(row.cells[0].text) and row.number is None and row.kind is None
    return is_named and is_regular(row.cells[1:])


def _marks_a_deal(heading: Meaning | None, cell: Cell) -> bool:
    if heading is Meaning.BID:
        return read_bid(cell.text) is not None
    return heading is Meaning.DEAL and deal_number(cell) is not None


def _holds_a_deal(row: Row, number_column: int | None) -> bool:
    """False for a line of text on its own, and for a deal that is numbered but not yet played."""
    filled = [cell for index, cell in enumerate(row) if cell.text and index != number_column]
    is_numbered = number_column is not None and deal_number(row[number_column]) is not None
    return len(filled) > (0 if is_numbered else 1) or any(cell.is_numeric for cell in filled)


def _number_column(deals: Grid) -> int | None:
    """The column that numbers the deals: by its heading, or else by counting 1, 2, 3."""
    titled = [at for at, meaning in enumerate(deals.meanings) if meaning is Meaning.DEAL]
    distinct = {at: len(set(map(deal_number, deals.column(at)))) for at in titled}
    titled = [at for at in titled if distinct[at] > 1 or not may_name_a_match(deals.headings[at])]
    if titled:
        return max(titled, key=lambda at: (not may_name_a_match(deals.headings[at]), distinct[at]))
    numbered = {
        at: numbers
        for at in range(len(deals.headings))
        if (numbers := [n for n in map(deal_number, deals.column(at)) if n is not None])
    }
    for at, numbers in numbered.items():
        heading = deals.headings[at]
        first = 0 if not heading.text and numbers[:2] == [0, 1] else 1
        counted = list(range(first, first + len(numbers)))
        if counted not in (numbers, numbers[::-1]) or heading.is_literal:
            continue
        if deals.meanings[at] in (Meaning.ASIDE, Meaning.DEAL):
            continue
        if not heading.text or deals.meanings[at] is Meaning.PLAYER:
            return at
        named = [other for other in numbered if deals.meanings[other] is None]
        is_spare = len(named) > 2 and at in (named[0], named[-1])
        if is_spare and len(numbers) > 2:
            return at
        if is_spare and numbers == [1, 2]:
            cause = Text(
                "“{name}” could be a player or the deal numbers. Head the column “Deal”, or add a "
                "column of that name.",
                name=excerpt(heading.text),
            )
            raise heading.error("ambiguous_column", cause)
    return None


def _put_in_order(body: Body, column: int) -> None:
    """Refuse a deal that is written twice, note a missing one, and sort a sheet that is not."""
    numbered = [(row.number, row) for row in body.rows if row.number is not None]
    ordered = sorted(numbered, key=lambda pair: pair[0])
    has_unnumbered = any(row.number is None and row.kind is None for row in body.rows)
    if ordered and (ordered[0][0] < 0 or ordered[-1][0] - ordered[0][0] > 2 * len(ordered) + 9):
        cause = Text(
            "These are not deal numbers. If the heading is a name, put an apostrophe before it."
        )
        raise body.headings[column].error("ambiguous_column", cause)
    for (before, _), (number, row) in pairwise(ordered):
        if number == before:
            cause = Text("Deal {number} is written twice.", number=number)
            raise row.cells[column].error("repeated_deal", cause, body.headings[column].text)
        if number > before + 1 and not has_unnumbered:
            cause = Text("Deal {number} is missing.", number=before + 1)
            body.notes.append(row.cells[column].remark(cause))
    if ordered != numbered:
        body.rows = [row for _, row in ordered] + [r for r in body.rows if r.number is None]
