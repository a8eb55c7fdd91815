"""CSV and its relatives: any of the usual separators and encodings."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.scorepad.sheets.cells import (
    MAX_CELLS,
    Cell,
    Row,
    fold,
    make_cell,
    squared,
    too_many_cells,
)
from kortbord.scorepad.sheets.layout import find_headings
from kortbord.scorepad.sheets.words import label_meaning
from kortbord.text_files import decode

# In falling order of certainty: a comma is also found in numbers and in prose.
SEPARATORS = "\t;|,"

_RUN = re.compile(r"\d{0,9} ?[\t;|,](?:[\t;|, ]|[-+]?\d{1,9}(?![-./:]?\d))*")
_SPACED = re.compile(r"[^\t;|,]*\d +[-+]?\d+")
_RULED_LINE = re.compile(r"[\s|:;,+]*[-=_]{3}[-=_\s|:;,+]*|```\w*")
_END = "end-of-the-file"


def read_rows(data: bytes) -> list[Row]:
    """The cells of a text file, numbered as a spreadsheet would show them."""
    try:
        text = decode(data.removesuffix(b"\x1a"))  # the end of a file in MS-DOS
        text = re.sub(r'\A"?sep=."?[;,\t]*(\r\n?|\n)', "", text, flags=re.IGNORECASE)
        is_spaced = _is_spaced(text)
        file = io.StringIO(f"{text}\n{_END}", newline="")
        separator = " " if is_spaced else _separator(text)
        *records, last = csv.reader(file, delimiter=separator, skipinitialspace=True)
    except (ValueError, csv.Error):
        raise _not_a_sheet() from None
    if last != [_END]:
        cause = Text("A quotation mark is opened here and never closed.")
        raise Cell(len(records) + 1, len(last)).error("open_quote", cause)
    if sum(len(record) - record.count("") for record in records) > MAX_CELLS:
        raise too_many_cells()
    rows = squared(
        [
            [_cell(row, column, field) for column, field in enumerate(record, 1) if field]
            for row, record in enumerate(records, 1)
            if any(record) and not _RULED_LINE.fullmatch("".join(record)[:200])
        ]
    )
    if is_spaced:
        _check_spaced(rows)
    return rows


def write_rows(rows: Iterable[Sequence[Cell | int]], separator: str) -> bytes:
    """UTF-8 with the mark that Excel needs. An apostrophe keeps a literal cell from being run."""
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(
        [cell if isinstance(cell, int) else "'" * cell.is_literal + cell.text for cell in row]
        for row in rows
    )
    return output.getvalue().encode("utf-8-sig")


def _separator(text: str) -> str:
    """The sniffer is shown one run of scores, since a title or a ragged row would defeat it."""
    runs = reversed(_RUN.findall(fold(text[:50_000]).replace('"', "")))
    sample = max(runs, key=lambda run: len(re.findall(r"\d+", run)), default=",")
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    return sniffer.sniff(sample, SEPARATORS).delimiter


def _is_spaced(text: str) -> bool:
    """Whether most lines with a number in them have two, with nothing but spaces between."""
    lines = [
        line.strip()[-200:] for line in fold(text[:50_000]).splitlines() if re.search(r"\d", line)
    ]
    spaced = [line for line in lines if _SPACED.fullmatch(line)]
    return 2 * len(spaced) >= max(len(lines), 1) and not re.search(
        r"\d *[\t;|,] *-?\d", "\n".join(lines)
    )


def _check_spaced(rows: list[Row]) -> None:
    """Spaces cannot show an empty cell or a name of two words, so every row must be as long."""
    index, _ = find_headings(rows)
    table = [
        rows[index],
        *(
            row
            for row in rows[index + 1 :]
            if any(c.is_numeric for c in row[1:]) or row[0].is_numeric
        ),
    ]
    widths = [sum(bool(cell.text) for cell in row) for row in table]
    for row, width in zip(table, widths, strict=True):
        if width != widths[0] and label_meaning(row[0]) is None:
            cause = Text(
                "The columns are separated by spaces, and this row does not line up with the "
                "headings. Separate them with commas, semicolons or tabs."
            )
            raise row[0].error("spaced_columns", cause)


def _cell(row: int, column: int, field: str) -> Cell:
    field = field.strip()
    return make_cell(row, column, field.removeprefix("'"), is_literal=field.startswith("'"))


def _not_a_sheet() -> BadNotation:
    return BadNotation(
        "not_a_sheet", Text("This file is not a sheet that can be read. Save it as CSV or XLSX.")
    )
