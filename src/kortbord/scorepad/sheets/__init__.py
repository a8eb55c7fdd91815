"""Score sheets as CSV and XLSX files.

Reading goes from bytes to cells (`delimited`, `workbook`), finds the table (`layout`), sorts its
`rows` and `columns`, and then counts the deals onto a pad (`counting`, `contracts`).
"""

from kortbord.scorepad.sheets.reading import MAX_BYTES, Sheet, read_sheet
from kortbord.scorepad.sheets.writing import deal_heading, write_csv, write_xlsx

__all__ = ["MAX_BYTES", "Sheet", "deal_heading", "read_sheet", "write_csv", "write_xlsx"]
