"""Score sheets as CSV and XLSX files.

Reading goes from bytes to cells (`delimited`, `workbook`), picks one of the `matches`, finds its
grid (`layout`), sorts the `rows` and `columns`, marks the `sums` that nobody labelled, and then
counts the deals onto a pad (`counting`, `contracts`).
"""

from kortbord.scorepad.sheets.choices import ChoiceNeeded, Choices, Offer
from kortbord.scorepad.sheets.reading import MAX_BYTES, Sheet, read_sheet
from kortbord.scorepad.sheets.writing import score_rows, write_csv, write_xlsx

__all__ = [
    "MAX_BYTES",
    "ChoiceNeeded",
    "Choices",
    "Offer",
    "Sheet",
    "read_sheet",
    "score_rows",
    "write_csv",
    "write_xlsx",
]
