"""XLSX files, through openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text
from kortbord.scorepad.sheets.cells import (
    MAX_CELLS,
    Cell,
    Row,
    locked,
    make_cell,
    squared,
    too_many_cells,
)

MAX_UNPACKED_BYTES = 4_000_000
MAX_PARTS = 500
# Empty rows and cells count too, since openpyxl walks through every one up to a sheet's last.
_MAX_STEPS = 1_500_000
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")

# It warns of every style and extension that it leaves unread.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The cells of each visible sheet, by its name. A formula gives its saved result, if any."""
    try:
        unpacked = _unpacked(data)
        sheets = _cells(unpacked, data_only=False)
        if any(cell.is_formula for cells in sheets.values() for cell in cells):
            sheets = _with_results(sheets, _cells(unpacked, data_only=True))
    except BadNotation:
        raise
    except Exception as error:  # A damaged file can make zipfile and openpyxl raise anything.
        cause = Text("This file is damaged, or is not an XLSX workbook. Save it as CSV or XLSX.")
        raise BadNotation("not_a_sheet", cause) from error
    return {name: _rows(cells) for name, cells in sheets.items()}


def write_sheets(
    sheets: Mapping[str, Iterable[Sequence[Cell | int]]], bold_rows: Collection[int] = (1,)
) -> bytes:
    """A workbook that is ready to print, in which no text is a formula."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "B2"
        sheet.print_title_rows = "1:1"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                _write_cell(sheet.cell(number, column), value)
        for column, heading in enumerate(sheet[1], 1):
            width = max(12, len(str(heading.value)) + 3)
            sheet.column_dimensions[get_column_letter(column)].width = width
        for cell in (cell for number in bold_rows for cell in sheet[number]):
            cell.font = Font(name="Calibri", size=11, bold=True)
            cell.alignment = Alignment(horizontal="right")
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def _write_cell(cell: Any, value: Cell | int) -> None:
    if isinstance(value, int):
        cell.value = value
    elif value.text:
        cell.value = value.text
        cell.data_type = "s"
        cell.quotePrefix = value.is_literal


def _unpacked(data: bytes) -> bytes:
    """The archive without compression, so that its true size is known before it is parsed."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(output, "w") as copy:
        if len(source.infolist()) > MAX_PARTS:
            raise _too_large()
        for part in source.infolist():
            if part.flag_bits & 1:
                raise locked()
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("XLSX knows no other compression")
            with source.open(part) as content:
                copy.writestr(part.filename, _transitional(content.read(MAX_UNPACKED_BYTES)))
            if output.tell() > MAX_UNPACKED_BYTES:
                raise _too_large()
    return output.getvalue()


def _transitional(part: bytes) -> bytes:
    """Strict Open XML has other names for the same cells, which openpyxl does not know."""
    return _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)


def _too_large() -> BadNotation:
    cause = Text(
        "This workbook is too large for a score sheet: it unpacks to more than {size} MB.",
        size=MAX_UNPACKED_BYTES // 1_000_000,
    )
    return BadNotation("sheet_too_large", cause)


def _cells(data: bytes, *, data_only: bool) -> dict[str, list[Cell]]:
    workbook = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
    )
    sheets: dict[str, list[Cell]] = {}
    steps = 0
    for name, row in _visible_rows(workbook):
        steps += 1 + len(row)
        if steps > _MAX_STEPS or len(sheets.get(name, ())) > MAX_CELLS:
            raise too_many_cells()
        for cell in row:
            if cell.value is not None:
                is_literal = bool(cell.style_array.quotePrefix)
                read = make_cell(cell.row, cell.column, _text(cell.value), is_literal=is_literal)
                sheets.setdefault(name, []).append(read)
    return sheets


def _visible_rows(workbook: Any) -> Iterator[tuple[str, Sequence[Any]]]:
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs declare a size that leaves cells out.
            for row in sheet.iter_rows():
                yield sheet.title, row


def _text(value: object) -> str:
    if isinstance(value, float):  # Never three decimals, which would read as thousands.
        return f"{value:.4f}".removesuffix(".0000" if round(value, 4) % 1 == 0 else "00")
    return str(getattr(value, "text", value))  # An array formula keeps its text there.


def _with_results(
    formulas: dict[str, list[Cell]], results: dict[str, list[Cell]]
) -> dict[str, list[Cell]]:
    saved = {(name, cell.row, cell.column): cell for name in results for cell in results[name]}
    return {
        name: [saved.get((name, cell.row, cell.column), cell) for cell in cells]
        for name, cells in formulas.items()
    }


def _rows(cells: list[Cell]) -> list[Row]:
    rows: dict[int, Row] = {}
    for cell in cells:
        rows.setdefault(cell.row, []).append(cell)
    return squared(list(rows.values()))
