"""Sheets as families really keep them, in English, Swedish and Danish."""

import pytest

from kortbord import BadNotation
from tests.scorepad.sheets.files import read, totals

WORDS = {
    "en": "Round, Match, Session, Player, Score, Total, Points left",
    "sv": "Giv, Parti, Kväll, Spelare, Poäng, Summa, Kvar",
    "da": "Runde, Spil, Aften, Spiller, Point, I alt, Mangler",
}


@pytest.fixture(params=WORDS)
def said(request):
    """Fills in a sheet's words, and its separator, for one language."""
    keys = ["deal", "match", "session", "player", "score", "total", "left"]
    words = dict(zip(keys, WORDS[request.param].split(", "), strict=True))
    return lambda text: text.format(**words).replace(",", "," if request.param == "en" else ";")


def notes(sheet) -> str:
    return " ".join(map(str, sheet.notes))


@pytest.mark.parametrize(
    "text",
    [
        "Id,{deal},Ann,Bo / 17,1,40,25 / 18,2,55,70",
        "{session},Ann,Bo / 7,40,25 / 7,55,70",
        "{match},Ann,Bo / 7,40,25 / 7,55,70",
        "Id,{session},{deal},Ann,Bo / 101,7,1,40,25 / 102,7,2,55,70",
        "{match} nr,{deal},Ann,Bo / 1,1,40,25 / 1,2,55,70",
        "{session},{deal},Ann,Bo / 1,1,40,25 / 2,2,55,70 / 2,3,0,0",
        "Xy,{deal},Ann,Bo / 7,1,40,25 / 7,2,55,70",
        "Xy,Ann,Bo / 2024,40,25 / 2024,50,70 / 2024,5,0",
        "Xy,Zz,Ann,Bo / 31,9,40,25 / 32,9,50,70 / 33,9,5,0",
        "{deal},Ann,Bo,Xy / 1,40,25,7 / 2,50,60,7 / 3,5,0,7 / 4,0,10,7",
        "{player},{score}: {deal} 1,{score}: {deal} 2 / Ann,40,55 / Bo,25,70",
        "{player},{deal} 1 {score},{deal} 2 {score},{total} / Ann,40,55,95 / Bo,25,70,95",
        "Id,{session},{player},{score}: {deal} 1,{score}: {deal} 2 / 1,7,Ann,40,55 / 2,7,Bo,25,70",
        "Date,Xy,{player},{deal} 1,{deal} 2 / 2024-05-01,7,Ann,40,55 / 2024-05-01,7,Bo,25,70",
        "{deal},{player},{score} / 1,Ann,40 / 1,Bo,25 / 2,Ann,55 / 2,Bo,70",
        "{player},{deal},{score} / Ann,1,40 / Ann,2,55 / Bo,1,25 / Bo,2,70",
        "{deal},{player},{score} / 1,Ann,40 / ,Bo,25 / 2,Bo,70 / ,Ann,55 / {total},Ann,95",
        "{player},{score} / Ann,40 / Bo,25 / Ann,55 / Bo,70",
        "Ann,Bo / 20,5 / 20,20 / 40,25 / 55,70 / 95,95",
        "Ann,Bo / 40,25 / 40,25 / 55,70 / 95,95",
        "{deal},Ann,Bo / 1,20,5 / 2,20,20 / ,40,25 / 3,55,70 / ,95,95",
        "Ann,Bo / 40,25 / 55,70 / 405,405",
        "Ann,Bo / 40,25 / 460,475 / 55,70 / 405,405",
        "{deal},Ann,Bo / 1,40,25 / 2,55,70 / ,95,95 / ,405,405",
        ",Ann,Bo / ,40,25 / ,55,70 / {total},95,95 / {left},205,205",
        "Ann Bo / 40 25 / 55 70",
        "{match}Id,{deal}Nr,Ann,Bo / 12,1,40,25 / 12,2,55,70",
        "{match}nr,Löpnr,Ann,Bo / 3,101,40,25 / 3,102,55,70",
        "{deal},Ann,Bo,Antal spelare,{player},Goal / 1,40,25,2,2,500 / 2,55,70,2,2,500",
        ",Ann,Bo / 0,40,25 / 1,55,70",
        "{player},1. {deal},2. {deal} / Ann,40,55 / Bo,25,70",
        "{player},1:a given,2:a given / Ann,40,55 / Bo,25,70",
        "{player},{score} i {deal} 1,{score} for {deal} 2 / Ann,40,55 / Bo,25,70",
        "{deal},{player},{score} / -,,- / 1,Ann,40 / 1,Bo,25 / 2,Ann,55 / 2,Bo,70",
        "{deal},Xy,Zz / 1,Ann,40 / 1,Bo,25 / 2,Ann,55 / 2,Bo,70",
        "Ann,Bo / 500,500 / 40,25 / 460,475 / 55,70 / 405,405",
        "Ann,Bo / {match} 1 / 40,25 / {match} 2 / 55,70",
        "Date,Ann,Bo / 2024-05-01,40,25 /  / 2024-05-08,55,70",
        "Femhundra, at home / {deal}   Ann  Bo / 1      40  25 / 2      55  70 / Total  95  95",
        "{deal} 1 2 / Ann 40 55 / Bo 25 70",
    ],
)
def test_only_players_and_deals_are_counted(said, text):
    assert totals(read(said(text))) == {"Ann": 95, "Bo": 95}


def test_a_column_that_is_left_out_or_doubtful_is_noted_and_can_be_ticked(said):
    text = said("Xy,Ann,Bo / 5,40,25 / 5,50,70 / 5,5,0")
    assert "“Xy” was not read as a player" in notes(read(text))
    assert totals(read(text, columns={"Xy": True})) == {"Xy": 15, "Ann": 95, "Bo": 95}
    text = said("{deal},Ann,Bo,Xy / 1,40,25,5 / 2,55,70,5")
    assert "“Xy” was read as a player" in notes(read(text))
    assert list(totals(read(text, columns={"Xy": False}))) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "{match},{deal},Ann,Bo / 1,1,280,40 / 1,2,230,45 / 2,1,40,25 / 2,2,55,70",
        "{match},{deal},Ann,Bo / 1,1,510,40 / 2,1,40,25 / ,2,55,70",
        "{session},Ann,Bo / 1,280,40 / 1,230,45 / 2,40,25 / 2,55,70",
        "{match},Ann,Bo / 1,280,40 / 1,230,45 / 2,40,25 / 2,55,70",
        "{deal},Ann,Bo / 1,280,40 / 2,230,45 / {total},510,85 / 1,40,25 / 2,55,70",
        "{deal},Ann,Bo / 1,280,40 / 2,230,45 / Friday / {deal},Ann,Bo / 1,40,25 / 2,55,70",
        "{deal},Cy,Di,Ann / 1,280,40,5 /  / {deal},Ann,Bo / 1,40,25 / 2,55,70",
        "Ann,Bo / 280,40 / 230,45 /  / Ann,Bo / 40,25 / 55,70",
        "Cy,Di / 280,40 / 230,45 /  / Ann,Bo / 40,25 / 55,70",
        "Ann,Bo / {match} 1 / 100,40 / 130,45 / {match} 2 / 40,25 / 55,70",
        "Ann,Bo / 100,40 / 130,45 / {total},230,85 / {match} 2 / 40,25 / 55,70",
        "Ann,Bo / 280,40 / 230,45 /  / 40,25 / 55,70",
        "Date,Ann,Bo / 2024-05-01,280,40 / ,230,45 / 2024-05-08,40,25 / 2024-05-08,55,70",
        "{deal},Ann,Bo,,{deal},Ann,Bo / 1,510,40,,1,40,25 / ,,,,2,55,70",
        "{deal},1,2 / Cy,5,5 / Di,5,10 / {deal},1,2 / Ann,40,55 / Bo,25,70",
        "{session},{player},{deal} 1,{deal} 2 / 1,Cy,5,5 / 1,Bo,5,10 / 2,Ann,40,55 / 2,Bo,25,70",
        "{match},{deal},{player},{score} / 1,1,Ann,5 / 1,1,Bo,5 / 2,1,Ann,95 / 2,1,Bo,95",
    ],
)
def test_one_of_several_matches_must_be_chosen(said, text):
    with pytest.raises(BadNotation, match="holds 2 matches"):
        read(said(text))
    assert totals(read(said(text), match=2)) == {"Ann": 95, "Bo": 95}


@pytest.mark.parametrize("blank", ["", "-", "–", " — "])
def test_a_blank_is_a_deal_not_played(said, blank):
    text = said(f"{{deal}},Ann,Bo,Cy / 1,10,20,5 / 2,15,10,{blank} / 3,{blank},{blank},{blank}")
    rummy = read(text)
    assert rummy.pad.deals == [[10, 20, 5], [15, 10, None]]
    assert "Cy has no score in 1 deal" in notes(rummy)
    golf = read(text, "golf-6", options={"holes": 2})
    assert (golf.pad.totals, golf.pad.winners) == ([25, 30, 5], [0])
    assert "Cy cannot win" in notes(golf)


def test_a_sum_between_deals_may_skip_whoever_sat_out():
    sheet = read("Ann,Bo,Cy / 20,5,5 / 20,20, / 40,25, / 55,70,5 / 95,95,10")
    assert totals(sheet) == {"Ann": 95, "Bo": 95, "Cy": 10}


def test_names_that_only_look_like_headings_are_players():
    names = ["Astrid", "David", "Dag", "McDonald", "Sigrid"]
    assert read(f"{','.join(names)} / 5,10,15,20,25").pad.names == names


def test_a_blank_among_running_totals_keeps_the_total():
    sheet = read("Ann,Bo,Cy / 40,25,5 / 95,,10 / 100,30,15", running_totals=True)
    assert sheet.pad.deals == [[40, 25, 5], [55, None, 5], [5, 5, 5]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sak,Färg / Hatt,Röd", "No scores"),
        ("Ann,Bo", "No scores"),
        ("{deal},{player},{score}", "No scores"),
        ("{deal} 1,{deal} 2 / 40,55 / 25,70", "names were not found"),
        ("Ann,Bo / 50,20 / 30,40 / 70,60 / 25,15 / 95,75", "70, but the deals add up to 80"),
        ("Vara,Pris,Antal / Mjölk,15,2 / Bröd,30,1", "No scores"),
        ("{player},Round One,Round Two / Ann,40,55 / Bo,25,70", "does not say which deal"),
        ("{player},Height,Weight / Ann,170,65 / Bo,180,80", "does not say which deal"),
        ("Dear diary / It rained", "No scores"),
        ("Ann,Bo / 20,5 / 20,20 / 40,25 / 55,70", "Row 4, column A: This row is the sum"),
        (
            "Ann,Bo / 5,5 / 5,10 / 10,15 / 5,5 / 15,20 / 5,5 / 20,30",
            "30, but the deals add up to 25",
        ),
        ("Ann Berg Bo / 40 25 / 55 70", "separated by spaces"),
        ("{deal} Ann Bo Cy / 1 40 25 5 / 2 55    5", "separated by spaces"),
        ("{deal},{player},{score} / 1,Ann,5 / 1,Bo,5 / 1,Bo,10", "Bo has two scores"),
    ],
)
def test_the_right_cause_is_named(said, text, cause):
    with pytest.raises(BadNotation, match=cause):
        read(said(text))


def test_a_password_is_named():
    with pytest.raises(BadNotation, match="password"):
        read(
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
            + bytes(1400)
            + "EncryptedPackage".encode("utf-16-le")
        )


def test_passing_the_target_without_a_made_bid_is_explained():
    assert "only a made bid wins" in notes(read("We,They / 520,0", "five-hundred-australian"))


def test_a_second_joining_does_not_wipe_out_a_total():
    with pytest.raises(BadNotation, match="Row 5, column D: Flo has joined once"):
        read("Deal,Ann,Bo,Flo / 1,40,25, / Joins,,,25 / 2,5,10,60 / Joins,,,0")
