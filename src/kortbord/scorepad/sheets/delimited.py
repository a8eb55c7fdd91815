"""CSV and its relatives: any of the usual separators and encodings."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.scorepad.sheets.cells import MAX_CELLS, Cell, Row, make_cell, squared, too_many_cells

# In falling order of certainty: a comma is also found in numbers and in prose.
SEPARATORS = "\t;|,"

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What Nordic letters become when Excel's "Macintosh" or "MS-DOS" CSV is read as Windows-1252.
_GARBLED = re.compile(r"\ufffd|[A-Za-z][†„”›¿¾Œ][a-z]|[bhjs]š[a-z]", re.IGNORECASE)
_NORDIC = re.compile("[åäöæøéÅÄÖÆØ]")
_RULED_LINE = re.compile(r"[\s|:;,+]*[-=_]{3}[-=_\s|:;,+]*|```\w*")
_END = "end of the file"


def read_rows(data: bytes) -> list[Row]:
    """The cells of a text file, numbered as a spreadsheet would show them."""
    text = _decode(data)
    if declared := re.match(r'"?sep=(.)"?[;,\t]*(\r\n?|\n)', text, re.IGNORECASE):
        text = text[declared.end() :]
    try:
        separator = max(SEPARATORS, key=lambda separator: _fit(text, separator))
        if declared and declared[1] in SEPARATORS:
            separator = declared[1]
        *records, last = _records(f"{text}\n{_END}", separator)
    except csv.Error:
        raise _not_a_sheet() from None
    if last != [_END]:
        cause = Text("A quotation mark is opened here and never closed.")
        raise Cell(len(records) + 1, len(last)).error("open_quote", cause)
    if sum(len(record) - record.count("") for record in records) > MAX_CELLS:
        raise too_many_cells()
    return squared(
        [
            [_cell(row, column, field) for column, field in enumerate(record, 1) if field]
            for row, record in enumerate(records, 1)
            if any(record) and not _RULED_LINE.fullmatch("".join(record)[:200])
        ]
    )


def write_rows(rows: Iterable[Sequence[Cell | int]], separator: str) -> bytes:
    """UTF-8 with the mark that Excel needs. An apostrophe keeps a literal cell from being run."""
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(
        [cell if isinstance(cell, int) else "'" * cell.is_literal + cell.text for cell in row]
        for row in rows
    )
    return output.getvalue().encode("utf-8-sig")


def _decode(data: bytes) -> str:
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        if _unicode_encoding(data) != "utf-8":
            raise _not_a_sheet() from None
        text = _decode_legacy(data)
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text)) > 2 + len(text) // 50:
        raise _not_a_sheet()
    return text.rstrip("\x1a")


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data[1::2].count(0) > len(data) // 4:
        return "utf-16-le"
    return "utf-16-be" if data[::2].count(0) > len(data) // 4 else "utf-8"


def _decode_legacy(data: bytes) -> str:
    windows = data.decode("cp1252", errors="replace")
    if not _GARBLED.search(windows):
        return windows
    readings = (windows, data.decode("mac-roman"), data.decode("cp850"))
    return max(readings, key=lambda text: len(_NORDIC.findall(text)))


def _records(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many numbers, and how many rows, the separator makes of the first lines."""
    surer = set(SEPARATORS[: SEPARATORS.index(separator)])
    rows = [
        record[:50]
        for record in islice(filter(any, _records(text[:50_000], separator)), 100)
        if len(record) > 1 and not any(surer & set(field.strip()) for field in record)
    ]
    return sum(Cell(0, 0, field.strip()).is_numeric for row in rows for field in row), len(rows)


def _cell(row: int, column: int, field: str) -> Cell:
    field = field.strip()
    return make_cell(row, column, field.removeprefix("'"), is_literal=field.startswith("'"))


def _not_a_sheet() -> BadNotation:
    return BadNotation(
        "not_a_sheet", Text("This file is not a sheet that can be read. Save it as CSV or XLSX.")
    )
