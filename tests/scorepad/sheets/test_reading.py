import json

import pytest

from kortbord import BadNotation
from tests.scorepad.sheets.files import SAMPLES, read, totals

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
SWEDISH = "Femhundra, på landet\n\nGiv;Åsa;Björn\n1;130,00;–45\n2;205;90\nSumma;335;45\n"


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    wanted, data = EXPECTED[name], (SAMPLES / name).read_bytes()
    if "message_names" in wanted:
        with pytest.raises(BadNotation) as refusal:
            read(data, wanted["rules"])
        assert all(word in str(refusal.value) for word in wanted["message_names"])
        return
    sheet = read(data, wanted["rules"], running_totals="flags" in wanted)
    assert (sheet.pad.names, sheet.pad.totals) == (wanted["players"], wanted["totals"])
    assert [sheet.pad.names[side] for side in sheet.pad.winners] == wanted["winners"]
    notes = " ".join(map(str, sheet.notes))
    assert all(word in notes for word in wanted.get("note_names", ()))
    assert bool(notes) == (name in ("match-column.csv", "sits-out-blank.csv", "sums-between.csv"))


@pytest.mark.parametrize("separator", [";", "\t", "|", " ; "])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(separator, newline):
    text = SWEDISH.replace(";", separator).replace("\n", newline)
    assert totals(read(text)) == {"Åsa": 335, "Björn": 45}


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_encodings(encoding):
    assert totals(read(SWEDISH.encode(encoding))) == {"Åsa": 335, "Björn": 45}


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
@pytest.mark.parametrize(
    "names", ["Eva;Mormor;Søren", "Kjær;Linnéa;Åse", "Øjvind;Ægir;Eva", "Eva;Bo;Ann"]
)
@pytest.mark.parametrize("minus", "-÷")
def test_nordic_names_in_old_encodings(encoding, names, minus):
    sheet = read(f"Runde;{names}\n1;85;{minus}20;40\n".encode(encoding))
    assert totals(sheet) == dict(zip(names.split(";"), [85, -20, 40], strict=True))


@pytest.mark.parametrize("name", ["Miloš", "D’Arcy"])
def test_other_names_from_windows(name):
    assert read(f"{name};Bo\n5;10".encode("cp1252")).pad.names == [name, "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{sign}45" for sign in "-‐‑‒–—―−﹣－÷"),
        "− 45",
        "(45)",
        "45-",
        "'-45",
        "-45,00",
        "-45.0",
        "-4.5E+01",
        "－４５",
        "\u200e-45",
        "-45 p",
        "minus 45",
        "-45\u00a0poäng",
    ],
)
def test_every_minus_is_a_minus(text):
    assert read(f"Ann;Bo / {text};+5").pad.totals == [-45, 5]


@pytest.mark.parametrize("text", ["1 005", "1\u202f005,00", "1,005", "1.005", "1.005,00"])
def test_thousands(text):
    assert read(f"Ann;Bo / {text};5").pad.totals == [1005, 5]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bo / 40,25 / 55,-70",
        '"Ann","Bo" / "40,00","25,00" / "55,00","-70,00"',
        "sep=; / Ann;Bo / 40;25 / 55;-70",
        "500 / Friday, at home / Players,2 /  / Ann,Bo / 40,25 / 55,-70",
        ",,, / ,Ann,,Bo, / ,40,,25, / ,,, / ,55,,-70, / ,,,",
        ",Ann,Bo / 1,40,25 / 2,55,-70 / ,95,-45",
        "#,Ann,Bo / 1.,40,25 / 2.,55,-70 / 3.,, / 4.,, / TOTAL:,95,-45",
        "Omgång nr;Ann;Bo / Omgång 1;40;25 / Omgång 2;55;-70 / Summa poäng;95;-45",
        "Runde;Ann;Bo / 1;40;25 / I alt;40;25 / 2;55;-70 / Point i alt;95;-45",
        ",Ann,Bo / Deal 1,40,25 / Deal 2,55,-70 / Sum,95,-45",
        ",Ann,Bo / First,40,25 / Second,55,-70 / Totalt,95,-45",
        "Deal,Ann,Bo / 2,55,-70 / 1,40,25 / Total,95,-45",
        "Deal,Ann,Bo / Total,95,-45 / 1,40,25 / 2,55,-70",
        "Deal,Ann,Bo / 1,40,25 / 2,55,-70 / After two deals,95,-45",
        "Deal,Ann,Bo / 1,40,25 / Deal,Ann,Bo / 2,55,-70 / Total,,",
        "Deal,Ann,Bo / ,points,(p) / 1,40,25 / 2,55,-70",
        "Deal,Ann points,Bo points / 1,40,25 / 2,55,-70",
        "Ann,Bo / 40,25 / 55,-70 / Total,95,-45",
        "Ann,Bo / 40,25 / 55,-70 / Total,-45",
        "Game:,Femhundra,Date:,2024-05-01 / Ann,Bo / 40,25 / 55,-70",
        "Game,Femhundra,Friday / ,Ann,Bo / 1,40,25 / 2,55,-70",
        "Femhundra,Ann,Bo / 1,40,25 / 2,55,-70 / 3,0,0",
        ",Ann,Bo / ,40,25 / ,55,-70 / Total after two deals,95,-45",
        "Deal,Ann,Bo / a late start,a cold night / 1,40,25 / 2,55,-70",
        "Ann,Bo, / 40,25, / 55,-70, / 95,-45,Total",
        "Ann,Bo,Deal / 40,25,1 / 55,-70,2 / 95,-45,Total",
        "Ann,Bo / 40,25 / --- / 55,-70 / Winner,Ann / Well played!",
        "Date,Dealer,Ann,Bo,Notes / 2024-05-01,Bo,40,25,final / 2024-05-02,Ann,55,-70,3 aces",
        "Deal,Ann,Total,Bo,Total / 1,40,40,25,25 / 2,55,95,-70,-45",
        "Deal,Ann,Ann total,Bo,Bo total / 1,40,40,25,25 / 2,55,95,-70,-45",
        "Deal,Ann,,Bo, / ,Score,Total,Score,Total / 1,40,40,25,25 / 2,55,95,-70,-45",
        "Deal,Ann,Bo,Sum / 1,40,25,65 / 2,55,-70,-15 / Total,95,-45,50",
        "| Deal | Ann | Bo | / |---|---|---| / | 1 | 40 | 25 | / | 2 | 55 | -70 |",
        "Deal,1,2,Total / Ann,40,55,95 / Bo,25,-70,-45",
    ],
)
def test_ordinary_layouts(text):
    assert totals(read(text)) == {"Ann": 95, "Bo": -45}


@pytest.mark.parametrize(
    "text",
    [
        "Hål;1;2;3;Summa / Kim;12;4;-2;14 / Lou;8;15;6;29",
        "Golf, søndag / ,1,2,3,I alt / Kim,12,4,-2,14 / Lou,8,15,6,29 / Vinder: Kim",
        "Name,Hole 1,Hole 2,Hole 3,Hole 4,Total / Kim,12,4,-2,,14 / Lou,8,15,6,,29",
        "Player,H1,H2,Out,H3,In,Total / Kim,12,4,16,-2,-2,14 / Lou,8,15,23,6,6,29",
        "Total,3,2,1,Hole / 14,-2,4,12,Kim / 29,6,15,8,Lou",
        "Hole,10,11,12 / Kim,12,4,-2 / Lou,8,15,6",
        "Hole,1,2,3, / Kim,12,4,-2,14 / Lou,8,15,6,29 / Total,20,19,4,43",
        "Hole,1,2,3,Total,Remarks / Kim,12,4,-2,14,checked / Lou,8,15,6,29,checked",
        "Hul;Kim;Lou / 1;12;8 / 2;4;15 / 3;-2;6 / I alt;14;29",
    ],
)
def test_golf_cards(text):
    sheet = read(text, "golf-6")
    assert sheet.pad.names == ["Kim", "Lou"]
    assert sheet.pad.deals == [[12, 8], [4, 15], [-2, 6]]


def test_small_scores_are_not_taken_for_hole_numbers():
    sheet = read("Kim,Lou,Notes / 1,2, / 5,6,good / 7,9,bad", "golf-6")
    assert totals(sheet) == {"Kim": 13, "Lou": 17}


@pytest.mark.parametrize("name", ["123", "=1+1", "Total", "Pär", "Bud", "P", "Anna P", "Spelare 2"])
def test_odd_names_stay_names(name):
    assert totals(read(f"Deal,Ann,{name} / 1,40,25 / 2,5,5")) == {"Ann": 45, name: 30}


def test_running_totals_become_deals_and_their_total_row_is_checked():
    sheet = read("Deal,Ann,Bo / 1,40,25 / 2,95,-45 / Total,95,-45", running_totals=True)
    assert sheet.pad.deals == [[40, 25], [55, -70]]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("Ann,Bo / 4O,2S / 55,5", "Row 2, column A (Ann)", "“4O”"),
        ("Ann,Bo / n/a,25 / 55,5", "Row 2, column A (Ann)", "“n/a”"),
        ("Ann,Bo / 40,25 / fifty,five / 5,5", "Row 3, column A (Ann)", "“fifty”"),
        ("Ann,Bo,Cy / 5O,25,5", "Row 2, column A (Ann)", "“5O”"),
        ("Deal,Ann,Bo,Cy / 1,ca 40,25,5", "Row 2, column B (Ann)", "“ca 40”"),
        ("Ann;Bo / 12,5;25", "Row 2, column A (Ann)", "whole number"),
        ("Ann;Bo / 1.000;25", "Row 2, column A (Ann)", "“1.000”"),
        ("Ann;Bo / ?45;25", "Row 2, column A (Ann)", "“?45”"),
        ("Ann;Bo / 1e99;25", "Row 2, column A (Ann)", "too large"),
        ("Ann,Bo / 145,00,25,00", "Row 2, column C", "neither"),
        ("40,25 / 55,70", "Row 1, column A", "names were not found"),
        ("Ann,ann / 40,25", "Row 1, column B", "Two are called"),
        ("Deal,Ann / 1,40", "Row 1, column A", "2 to 8 players"),
        ("Hole,1,2,3 / Kim,5,5,5", "Row 1, column A", "Kim"),
        ("Deal,Ann,Bo / 1,40,25 / 1,40,25", "Row 3, column A (Deal)", "written twice"),
        ("Ann,Bo / 40,25 / 55,70 / 95,95", "Row 4, column A", "sum of those above"),
        ("Deal,Ann,Bo / 1,40,25 / 2,55,70 / ,95,90", "Row 4, column B", "no deal number"),
        ("Deal,Ann,Bo / 1,40,25 / 2,95,5 / Total,95,5", "Row 4, column B", "running totals"),
        ("Hole,1,2,Total / Kim,5,5,10 / Lou,5,5,15", "Row 3, column D (Lou)", "add up to 10"),
        ("Ann,Bo / 40,25 / Total,65", "Row 3, column B", "add up to 25"),
        ("Ann,Bo,Cy / 40,25,5 / Total,70", "Row 3, column A", "one total for each"),
        ("Lek,Ann,Bo / 1,40,25 / 2,55,70", "Row 1, column A", "could be a player"),
        ("Deal,Ann,Total,Bo / 1,40,15,25", "Row 2, column C (Total)", "apostrophe"),
        ("Ann,No,Bo / 40,15,25 / 5,-60,5", "Row 1, column B", "apostrophe"),
        ("Ann,Bo / 500,25 / 5,5", "Row 3, column A", "ended with deal 1"),
        ('Ann,Bo,Notes / 40,25,"oops / 5,5,', "Row 2, column C", "never closed"),
        ("Bidder,Bid,Tricks / We,7H,7", "Row 1, column A", "no bidding"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, place, cause):
    with pytest.raises(BadNotation) as refusal:
        read(text)
    assert str(refusal.value).startswith(place)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Ann,Bo / 42,25", "Row 2, column A (Ann): 42 cannot be right"),
        ("Deal,Ann,Bo / 1,5,5 / 3,5,5", "Row 3, column A: Deal 2 is missing."),
        ("Ann,Bo,Cy / 5,5,", "Row 1, column C: “Cy” was not read as a player."),
    ],
)
def test_doubts_are_noted(text, note):
    (found,) = read(text).notes
    assert str(found).startswith(note)


def test_a_sheet_with_only_names_is_an_empty_pad():
    assert totals(read("Deal,Ann,Bo")) == {"Ann": 0, "Bo": 0}
