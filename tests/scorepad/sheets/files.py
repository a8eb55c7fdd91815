"""Making sheets to read."""

import io
import zipfile
from pathlib import Path

import openpyxl

import kortbord
from kortbord.scorepad.sheets import Choices, Sheet, read_sheet

SAMPLES = Path(__file__).parent / "samples"
SCORES = [["Giv", "Åsa", "Bo"], [1, 130, -45.0], [2, "205", "−5"]]


def read(
    content: str | bytes, rules: str = "femhundra", *, options=None, prefer_own_rules=False, **how
) -> Sheet:
    """Read a file, or a text whose lines are parted by " / "."""
    data = content.replace(" / ", "\n").encode() if isinstance(content, str) else content
    return read_sheet(
        data,
        kortbord.rules(rules, **options or {}),
        Choices(**how),
        prefer_own_rules=prefer_own_rules,
    )


def totals(sheet: Sheet) -> dict[str, int]:
    return dict(zip(sheet.pad.names, sheet.pad.totals, strict=True))


def workbook(*rows, **sheets) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def with_sheet(edit) -> bytes:
    """A workbook of `SCORES`, with its sheet's XML edited."""
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(*SCORES))) as source,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for part in source.namelist():
            content = source.read(part)
            copy.writestr(part, edit(content) if part.endswith("sheet1.xml") else content)
    return output.getvalue()
