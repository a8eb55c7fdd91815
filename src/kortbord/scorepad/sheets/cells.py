"""The cells of a sheet, whatever file they came from, and the numbers in them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from kortbord.core.errors import BadNotation, KortbordError
from kortbord.core.labels import tidy
from kortbord.core.text import Text, excerpt

MAX_ROWS = 2050  # a full pad's, with room for what an export puts around them
MAX_COLUMNS = 600
MAX_CELLS = 30_000

# The division sign is the traditional minus of Denmark and Norway.
_MINUS_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－⁻₋˗➖÷", "-"))
_UNIT = re.compile(r"(?<=[\d)]) ?(p|pt|pts|points?|poäng)\.?$")
_THOUSANDS = re.compile(r"\d{1,2} \d{3}([.,]0+)?|[1-9][.,](?!000)\d{3}([.,]0+)?")
_ONE_OR_A_THOUSAND = re.compile(r"[1-9]\d?[.,]000")
_DECIMAL = re.compile(r"\d{1,15}([.,]\d{0,20})?(e[+-]?\d{1,2})?")
_MISTYPED_NUMBER = re.compile(r"[-+(?]* ?[oil]?\d[\d .,?]*[^\W\d]?\d*[-)?*%]*|#[\w/!?]+|=.+")
_DATE = re.compile(r"\d{1,4}([-./])\d{1,2}\1\d{1,4}.*")


@dataclass(frozen=True)
class Cell:
    """One cell's tidied text and its place, counted from 1.

    A `literal` cell was marked as text, the way spreadsheets do with an apostrophe: as a heading
    it is a name, even if it reads "Total" or "123".
    """

    row: int
    column: int
    text: str = ""
    is_literal: bool = False

    @cached_property
    def word(self) -> str:
        """The text as it is compared with known words: folded, without stray punctuation."""
        return fold(self.text).strip(" .:*_")

    @cached_property
    def number(self) -> int | None:
        """The whole number in the cell, however it is written, or None."""
        return _whole_number(fold(self.text))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether a number was meant, even one that cannot be read, such as "5O" or "#REF!"."""
        text = fold(self.text)
        is_mistyped = _MISTYPED_NUMBER.fullmatch(text[:40]) and not _DATE.fullmatch(text)
        return self.number is not None or bool(is_mistyped)

    @property
    def is_blank(self) -> bool:
        """Whether the cell is empty, or holds only a dash."""
        return not fold(self.text).strip("-")

    @property
    def is_formula(self) -> bool:
        """Whether the cell is a formula that was saved without its result."""
        return self.text.startswith("=") and len(self.text) > 1

    def remark(self, cause: Text, heading: str = "") -> Text:
        """The cause, with this cell's row and column before it."""
        column = _column_letters(self.column) + (f" ({excerpt(heading)})" if heading else "")
        return Text("Row {row}, column {column}: {cause}", row=self.row, column=column, cause=cause)

    def error(self, code: str, cause: Text, heading: str = "") -> BadNotation:
        return BadNotation(code, self.remark(cause, heading))

    @contextmanager
    def at_fault(self) -> Iterator[None]:
        """Put this cell's place before any refusal from within."""
        try:
            yield
        except KortbordError as error:
            raise self.error(error.code, error.text) from None


Row = list[Cell]


def make_cell(row: int, column: int, text: str, *, is_literal: bool = False) -> Cell:
    """A cell from text as a file holds it. Text past the limits of a sheet is refused."""
    text = tidy(text)
    if text and (row > MAX_ROWS or column > MAX_COLUMNS):
        raise too_many_cells()
    return Cell(row, column, text, is_literal)


def too_many_cells() -> BadNotation:
    cause = Text(
        "A score sheet has at most {rows} rows, {columns} columns and {cells} cells.",
        rows=MAX_ROWS,
        columns=MAX_COLUMNS,
        cells=MAX_CELLS,
    )
    return BadNotation("sheet_too_large", cause)


def locked() -> BadNotation:
    cause = Text("This workbook is locked with a password. Save a copy without one.")
    return BadNotation("locked_sheet", cause)


def squared(rows: list[Row]) -> list[Row]:
    """The rows that hold anything, each with a cell for every column that holds anything."""
    filled = [{cell.column: cell for cell in row if cell.text} for row in rows]
    columns = sorted({column for cells in filled for column in cells})
    if len(columns) * sum(map(bool, filled)) > MAX_CELLS:
        raise too_many_cells()
    return [
        [cells.get(column) or Cell(row[0].row, column) for column in columns]
        for row, cells in zip(rows, filled, strict=True)
        if cells
    ]


def fold(text: str) -> str:
    """One spelling for every letter case, letter width and kind of minus sign."""
    return unicodedata.normalize("NFKC", text.translate(_MINUS_SIGNS)).casefold()


def _whole_number(text: str) -> int | None:
    sign, digits = _split_sign(_UNIT.sub("", text))
    if _THOUSANDS.fullmatch(digits):
        return sign * int(re.sub(r"\D", "", re.sub(r"[.,]0+$", "", digits)))
    if _ONE_OR_A_THOUSAND.fullmatch(digits) or not _DECIMAL.fullmatch(digits):
        return None
    value = Decimal(digits.replace(",", "."))
    return sign * int(value) if value == int(value) else None


def _split_sign(text: str) -> tuple[int, str]:
    for before, after in (("-", ""), ("minus", ""), ("(", ")"), ("", "-")):
        if text.startswith(before) and text.endswith(after) and not text.endswith((",-", ".-")):
            return -1, text.removeprefix(before).removesuffix(after).strip()
    return 1, text.removeprefix("+").strip()


def _column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_column_letters(before) if before else "") + chr(ord("A") + last)


def is_regular(cells: list[Cell]) -> bool:
    """Whether the cells repeat one number, or count in steps of one, as scores seldom do."""
    numbers = [cell.number for cell in cells if cell.number is not None]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    return len(numbers) == len(cells) and any(numbers) and steps in ({0}, {1}, {-1})
