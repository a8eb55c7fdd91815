"""Finding the table on a sheet: its heading row, and which way the deals run."""

from dataclasses import dataclass
from functools import cached_property

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.scorepad.sheets.cells import Cell, Row
from kortbord.scorepad.sheets.words import Meaning, deal_number, meaning_of

_NOT_NAMES = (Meaning.POINTS, Meaning.TOTAL, Meaning.TRICKS, Meaning.PLAYER, Meaning.ASIDE)


@dataclass(frozen=True)
class Grid:
    """Headings and the rows under them, with deals running down. Cells keep their true places."""

    headings: Row
    rows: list[Row]

    @cached_property
    def meanings(self) -> list[Meaning | None]:
        return [meaning_of(heading) for heading in self.headings]

    def column(self, index: int) -> list[Cell]:
        return [row[index] for row in self.rows]

    def find(self, meaning: Meaning) -> int | None:
        """The first column whose heading has this meaning."""
        return self.meanings.index(meaning) if meaning in self.meanings else None


def has_scores(rows: list[Row]) -> bool:
    """Whether a sheet looks like a score sheet, and not like a page of notes beside one."""
    return any(_is_scores(row) or is_contract_heading(row) for row in rows)


def is_contract_heading(row: Row) -> bool:
    meanings = {meaning_of(cell) for cell in row}
    return Meaning.BID in meanings and bool(meanings & {Meaning.BIDDER, Meaning.TRICKS})


def find_grid(rows: list[Row]) -> Grid:
    """The table under any titles, turned if it is a card with a row for each player."""
    if not rows:
        raise BadNotation("empty_sheet", Text("The sheet is empty."))
    heading: int | None = None
    for index, row in enumerate(rows):
        if is_contract_heading(row):
            return _under(rows, index)
        if turned := _turned(rows, index, [] if heading is None else rows[heading]):
            return turned
        if _is_heading(row) and (heading is None or _replaces(rows, index, rows[heading])):
            heading = index
        elif _is_scores(row) and heading is not None:
            break
        elif all(cell.number is not None for cell in row if cell.text) and _is_scores(row):
            raise _no_names(row)
    if heading is None:
        raise _no_names(next(filter(_is_scores, rows), rows[0]))
    return _under(rows, heading)


def _no_names(row: Row) -> BadNotation:
    cause = Text(
        "The players' names were not found. Write them in a row above the scores, one to a column."
    )
    return next(cell for cell in row if cell.text).error("no_names", cause)


def _is_scores(row: Row) -> bool:
    return sum(cell.is_numeric for cell in row) >= 2


def _is_heading(row: Row) -> bool:
    """Whether a row could hold the names. A number is a name only beside a word such as "Deal"."""
    filled = [cell for cell in row if cell.text]
    if len(filled) > 2 and meaning_of(filled[0]) is Meaning.DEAL:
        return True
    plain = [cell for cell in filled if not cell.is_literal]
    return (
        len(filled) >= 2
        and all(cell.number is None for cell in plain)
        and sum(cell.is_numeric for cell in plain) < 2
    )


def _replaces(rows: list[Row], index: int, above: Row) -> bool:
    """Whether a possible heading makes an earlier one a mere title, and is no remark under it."""
    row, scores = rows[index], next(filter(_is_scores, rows[index + 1 : index + 10]), [])
    last = max((at for at, cell in enumerate(scores) if cell.is_numeric), default=0)
    has_deal = any(meaning_of(cell) is Meaning.DEAL for cell in above)
    is_remark = has_deal and bool(above[last].text) and not row[last].text
    return not is_remark and not _is_second_heading(row, above)


def _filled(row: Row) -> int:
    return sum(bool(cell.text) for cell in row)


def _is_second_heading(row: Row, above: Row) -> bool:
    """Whether a row says what the names above it hold, as in "Points" or "Score, Total"."""
    has_names = sum(bool(cell.text) and meaning_of(cell) is None for cell in above) >= 2
    return has_names and all(
        meaning_of(cell) in (*_NOT_NAMES, Meaning.DEAL) or cell.word in ("", "-") for cell in row
    )


def _under(rows: list[Row], index: int) -> Grid:
    """The table with this heading row. Gaps in it are filled from a second heading row."""
    headings, body = rows[index], rows[index + 1 :]
    if body and _is_second_heading(body[0], headings):
        headings = [
            first if first.text else second
            for first, second in zip(headings, body.pop(0), strict=True)
        ]
    texts = [cell.text for cell in headings]
    return Grid(headings, [row for row in body if [cell.text for cell in row] != texts])


def _turned(rows: list[Row], index: int, above: Row) -> Grid | None:
    """The table of a card whose deals, or holes, are numbered across this row.

    Without a word such as "Hole", the numbers must count from 1 and outnumber what is `above`.
    """
    row = rows[index]
    numbers = sorted(number for cell in row if (number := deal_number(cell)) is not None)
    others = sum(bool(cell.text) and meaning_of(cell) is None for cell in row) - len(numbers)
    if not numbers or others > len(numbers) or numbers[-1] - numbers[0] > 2 * len(numbers):
        return None
    is_counting = numbers == [*range(1, len(numbers) + 1)] and len(numbers) > max(1, _filled(above))
    for column, corner in enumerate(row):
        is_corner = is_counting or meaning_of(corner) in (Meaning.DEAL, Meaning.PLAYER)
        under = [below[column] for below in rows[index + 1 : index + 40]]
        if is_corner and deal_number(corner) is None and _are_names(under):
            return _transposed(rows[index:], column)
    return None


def _are_names(cells: list[Cell]) -> bool:
    names = [cell for cell in cells if cell.text and meaning_of(cell) is None]
    words = [cell for cell in names if deal_number(cell) is None]
    return len(words) * 2 >= max(1, len(names))


def _transposed(rows: list[Row], name_column: int) -> Grid:
    """Rows become columns. A row of text alone, such as a line about the winner, is left out."""
    top, *below = rows
    players = [row for row in below if any(cell.is_numeric for cell in row)] or below
    columns = [list(cells) for cells in zip(top, *players, strict=True)]
    headings = columns.pop(name_column)
    headings[0] = Cell(headings[0].row, headings[0].column, "#")
    return Grid(headings, columns)
