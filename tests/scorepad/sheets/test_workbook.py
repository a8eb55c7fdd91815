from datetime import date

import pytest

from kortbord import BadNotation
from tests.scorepad.sheets.files import SCORES, read, totals, with_sheet, workbook


@pytest.mark.parametrize(
    "data",
    [
        workbook(["Femhundra", date(2024, 5, 1)], [], *SCORES, ["Summa", 335, -50]),
        workbook(*SCORES, ["Summa", "=SUM(B2:B3)", "=SUM(C2:C3)"]),
        workbook(*SCORES, [None, "=SUM(B2:B3)", "=SUM(C2:C3)"]),
        workbook(["Åsa", "Bo"], [130, -45], [205, -5], ["=SUM(A2:A3)", "=SUM(B2:B3)"]),
        workbook(SCORES[0], [1, 130, -45], ["=A2+1", 205, -5]),
        workbook(Notes=[["Played at", "home"], ["Deals", 2]], Scores=SCORES, More=[["Bye"]]),
        with_sheet(lambda xml: xml.replace(b"<v>130</v>", b"<f>100+30</f><v>130</v>")),
        with_sheet(lambda xml: xml.replace(b"<v>130</v>", b"<v>129.99999999999997</v>")),
        with_sheet(lambda xml: xml.replace(b'ref="A1:C3"', b'ref="A1"')),
    ],
    ids=range(9),
)
def test_workbooks(data):
    assert totals(read(data)) == {"Åsa": 335, "Bo": -50}


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("=5+5", "without its result"),
        (1.125, "whole"),
        (True, "whole"),
        (date(2024, 5, 1), "whole"),
    ],
)
def test_cells_that_are_not_scores(value, cause):
    with pytest.raises(BadNotation, match=rf"Row 4, column B \(Åsa\).*{cause}"):
        read(workbook(*SCORES, [3, value, 5]))


def test_one_of_several_score_sheets_must_be_chosen():
    data = workbook(May=SCORES, June=SCORES[:2])
    with pytest.raises(BadNotation, match="May, June"):
        read(data)
    assert totals(read(data, sheet="June")) == {"Åsa": 130, "Bo": -45}


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"Ann,Bo\n" + b"5,5\n" * 300_000,
        lambda: b"Ann,Bo\n" + b"0,0\n" * 3000,
        lambda: b"Ann," * 200_000,
        lambda: with_sheet(lambda xml: xml + b" " * 20_000_000),
        lambda: with_sheet(lambda xml: xml.replace(b'<row r="3"', b'<row r="2000000000"')),
    ],
    ids=["bytes", "rows", "columns", "zip bomb", "row number"],
)
def test_what_is_too_large_is_refused(make):
    with pytest.raises(BadNotation) as refusal:
        read(make())
    assert refusal.value.code == "sheet_too_large"


@pytest.mark.parametrize(
    "data",
    [
        workbook(*SCORES)[:-200],
        with_sheet(lambda xml: b'<!DOCTYPE x [<!ENTITY a "aa">]>' + xml.replace(b"130", b"&a;")),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    ],
    ids=["cut short", "entities", "old Excel", "picture"],
)
def test_other_files_are_refused(data):
    with pytest.raises(BadNotation, match="Save it as CSV or XLSX"):
        read(data)
