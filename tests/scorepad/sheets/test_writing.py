import csv
import io
from dataclasses import replace

import openpyxl
import pytest

import kortbord
from kortbord.language import translations
from kortbord.scorepad.lines import Attendance, PadLine
from kortbord.scorepad.sheets import Sheet, write_csv, write_xlsx
from tests.scorepad.sheets.files import read

AWKWARD_NAMES = [
    ["=1+1", "Total", "123"],
    ["1", "2", "3"],
    ["Deal", "Bid", "Tricks"],
    ["'Ann", "-5", "@home"],
    ["Bo", "Bo total", "Summa"],
    ["A;B", 'C,"D"', "E|F"],
    ["Ann points", "Bo points", "Cy points"],
    ["Pass", "Ann", "Ann."],
    ["Rules", "---", "Åsa 👩‍🎨"],
    ["Out", "won", "Not counted"],
]
FORMATS = [(write_csv, "en"), (write_csv, "sv"), (write_csv, "da"), (write_xlsx, "sv")]


def again(sheet: Sheet, write, language: str) -> Sheet:
    return read(write(sheet, translations(language)), prefer_own_rules=True)


def content(sheet: Sheet):
    pad = sheet.pad
    return (
        pad.rules,
        pad.names,
        pad.lines,
        pad.winners,
        pad.attendance,
        replace(sheet, pad=None, notes=()),
    )


@pytest.mark.parametrize(("write", "language"), FORMATS)
@pytest.mark.parametrize("names", AWKWARD_NAMES, ids=" ".join)
def test_an_export_imports_as_the_same_pad(names, write, language):
    golf = kortbord.Scorepad(kortbord.rules("cabo", score_limit=None, holes=3), names)
    for scores in ([1, 2, 3], [2, 0, 5], [3, 2, 8]):
        golf.add(scores)
    contracts = kortbord.Scorepad(kortbord.rules("five-hundred-australian", slam=False), names)
    contracts.add_contract(0, "7NT", [7, 2, 1])
    contracts.add_contract(2, "misere", [1, 2, 1])
    contracts.add_contract(None, "pass", [0, 0, 0])
    contracts.add([10, 20, -40])
    contracts.add_contract(1, "open-misere", [4, 0, 6])
    for pad in (golf, contracts):
        sheet = Sheet(pad, (PadLine((10, 0, 20)),), first_dealer=1, title="=Our rules")
        assert content(again(sheet, write, language)) == content(sheet)


@pytest.mark.parametrize(("write", "language"), FORMATS)
def test_an_empty_pad_imports_too(write, language):
    sheet = Sheet(kortbord.Scorepad(kortbord.rules("500-rum"), ["Ann", "Bo"]), title="Ours")
    assert content(again(sheet, write, language)) == content(sheet)


@pytest.mark.parametrize(("write", "language"), FORMATS)
def test_comings_and_goings_are_exported(write, language):
    pad = kortbord.Scorepad(kortbord.rules("golf-6", holes=6), ["Ann", "Bo", "Cy"])
    pad.add([4, 20, 7])
    pad.join("Flo")
    pad.leave(0)
    for score in (9, 3, 12, 0):
        pad.add([None, 5, score, 2 * score])
    pad.add_line(PadLine((None, 5, None, 1)))
    pad.attend(Attendance("leave", 1))
    sheet = Sheet(pad, first_dealer=3, dealer_since=2)
    copy = again(sheet, write, language)
    assert content(copy) == content(sheet)
    assert (copy.pad.totals, copy.pad.winners) == ([4, 45, 31, 69], [1])


@pytest.mark.parametrize(("write", "language"), FORMATS)
def test_five_players_with_partners_and_a_bid_made_in_plain_scores(write, language):
    pad = kortbord.Scorepad(kortbord.rules("five-hundred-australian"), [*"ABCD", "Pass"])
    pad.add_contract(0, "7D", [4, 1, 3, 2, 0], partner=2)
    pad.add_line(PadLine((0, 0, 0, 0, 520), maker=4))
    assert pad.winners == [4]
    assert content(again(Sheet(pad), write, language)) == content(Sheet(pad))


def test_tricks_that_nobody_entered_are_not_exported():
    sheet = read("Bidder,Bid,Tricks / A,misere,0 / B,misere,1 / C,misere,1", "five-hundred")
    assert b"1,A,misere,0,,,250,0,0" in write_csv(sheet)
    assert content(again(sheet, write_csv, "en")) == content(sheet)


def test_no_name_becomes_a_formula():
    sheet = Sheet(kortbord.Scorepad(kortbord.rules("femhundra"), ["=1+1", "+1", "@A1", "Bo"]))
    headings = next(csv.reader(io.StringIO(write_csv(sheet).decode("utf-8-sig"))))
    assert headings == ["Deal", "'=1+1", "'+1", "'@A1", "Bo"]
    cell = openpyxl.load_workbook(io.BytesIO(write_xlsx(sheet))).active["B1"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1", "s", True)


def test_rules_that_are_asked_for_win_over_an_exports_own_with_a_note():
    pad = kortbord.Scorepad(kortbord.rules("femhundra-kids"), ["Ann", "Bo"])
    pad.add([250, 0])
    sheet = read(write_csv(Sheet(pad)), "femhundra")
    assert not sheet.pad.is_over
    assert "other rules" in str(sheet.notes[0])
