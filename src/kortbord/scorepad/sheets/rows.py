"""Telling a table's deals from its totals and remarks, and putting the deals in order."""

from dataclasses import dataclass, field
from itertools import pairwise

from kortbord.core.text import Text, excerpt
from kortbord.scorepad.sheets.cells import Cell, Row
from kortbord.scorepad.sheets.layout import Table
from kortbord.scorepad.sheets.words import Meaning, deal_number, meaning_of

_TOTALS = (Meaning.TOTAL, Meaning.SUBTOTAL)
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
    """A table's rows in the order to count them. Reading adds `notes` on what was left out."""

    headings: Row
    rows: list[SortedRow]
    number_column: int | None
    notes: list[Text] = field(default_factory=list)

    def column(self, index: int) -> list[Cell]:
        """The cells of one column in the rows that are not totals."""
        return [row.cells[index] for row in self.rows if not row.is_total]


def sort_rows(table: Table) -> Body:
    """Leave out remarks and rows that are only numbered, and mark the totals."""
    labelled = [(row, _label(table, row)) for row in table.rows]
    labelled = [(row, kind) for row, kind in labelled if kind not in _ASIDES]
    deals = Table(table.headings, [row for row, kind in labelled if kind is None])
    column = _number_column(deals)
    if column is not None and any(cell.is_formula for cell in deals.column(column)):
        labelled = [
            (_blanked(row, column) if kind is None else row, kind) for row, kind in labelled
        ]
    rows = [
        SortedRow(row, kind, None if column is None or kind else deal_number(row[column]))
        for row, kind in labelled
        if kind or _holds_a_deal(row, column)
    ]
    body = Body(table.headings, rows, column)
    if column is not None:
        _put_in_order(body, column)
    return body


def _blanked(row: Row, column: int) -> Row:
    return [Cell(c.row, c.column) if at == column else c for at, c in enumerate(row)]


def _label(table: Table, row: Row) -> Meaning | None:
    """What a word at either end of a row without a deal number makes of it."""
    filled = [(at, cell) for at, cell in enumerate(row) if cell.text]
    numbering = {at for at, cell in enumerate(table.headings) if meaning_of(cell) is Meaning.DEAL}
    if not filled:
        return Meaning.ASIDE
    if any(at in numbering and deal_number(cell) is not None for at, cell in filled):
        return None
    if all(cell.word.startswith("=sum(") for _, cell in filled):
        return Meaning.TOTAL
    for at, cell in (filled[0], filled[-1]):
        meaning = meaning_of(cell)
        is_in_margin = at == 0 or at in numbering
        is_free = at == filled[0][0] or not table.headings[at].text
        if meaning in _TOTALS and (is_in_margin or is_free):
            return meaning
        if meaning in (*_ASIDES, Meaning.UNCOUNTED) and is_in_margin:
            return meaning
    return None


def _holds_a_deal(row: Row, number_column: int | None) -> bool:
    """False for a line of text on its own, and for a deal that is numbered but not yet played."""
    filled = [cell for index, cell in enumerate(row) if cell.text and index != number_column]
    is_numbered = number_column is not None and deal_number(row[number_column]) is not None
    return len(filled) > (0 if is_numbered else 1) or any(cell.is_numeric for cell in filled)


def _number_column(deals: Table) -> int | None:
    """The column that numbers the deals: by its heading, or else by counting 1, 2, 3."""
    titled = [i for i, cell in enumerate(deals.headings) if meaning_of(cell) is Meaning.DEAL]
    if titled:
        return max(titled, key=lambda i: len({deal_number(cell) for cell in deals.column(i)}))
    for index, heading in enumerate(deals.headings):
        numbers = [n for cell in deals.column(index) if (n := deal_number(cell)) is not None]
        counted = list(range(1, len(numbers) + 1))
        if not numbers or counted not in (numbers, numbers[::-1]) or heading.is_literal:
            continue
        if not heading.text or meaning_of(heading) is Meaning.PLAYER:
            return index
        if numbers == counted[: max(2, len(counted))] and len(numbers) > 1:
            _refuse_doubtful_numbering(deals, index)
    return None


def _refuse_doubtful_numbering(deals: Table, index: int) -> None:
    """An outer column of 1, 2, 3 under an unknown heading could be a player's or the deals'."""
    numeric = [i for i in range(len(deals.headings)) if any(c.is_numeric for c in deals.column(i))]
    if len(numeric) > 2 and index in (numeric[0], numeric[-1]):
        cause = Text(
            "“{name}” could be a player or the deal numbers. Head the column “Deal”, or add a "
            "column of that name.",
            name=excerpt(deals.headings[index].text),
        )
        raise deals.headings[index].error("ambiguous_column", cause)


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
