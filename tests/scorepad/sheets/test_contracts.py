import pytest

from kortbord import BadNotation
from kortbord.scorepad.sheets.bids import read_bid
from tests.scorepad.sheets.files import read, totals


@pytest.mark.parametrize(
    ("bid", "spellings"),
    [
        ("8H", "8H, 8 h, 8♥️, eight hearts, 8 of Hearts, hjärter åtta, 8 hjerter, H8"),
        ("10C", "10C, 10 clubs, 10 klöver, ti klør"),
        ("7D", "7♦, 7 ruter, 7 ruder, ７Ｄ"),
        ("6NT", "6NT, 6 N.T., 6 no-trumps, 6 sang, 6 sans, 6 utan trumf, 6 uden trumf"),
        ("misere", "misere, Misère, misär"),
        ("open-misere", "open-misere, Open misère, öppen misär, åben misère, misère ouvert"),
        ("pass", "pass, All passed, alla pass, alle pas"),
        (None, "5H, 11S, 8, hearts, 8X"),
    ],
)
def test_bids(bid, spellings):
    assert {read_bid(text) for text in spellings.split(", ")} == {bid}


@pytest.mark.parametrize(
    "text",
    [
        "Budgivare;Bud;Stick / Vi;8 hjärter;9 / De;7 spader;6",
        "500 / Runde;Melder;Melding;Stik / 1;Vi;8 hjerter;9 / 2;De;7 spar;6 / 3;;; ",
        "Tricks,Bid,Team / 9,8H,Vi / ,pass, / 6,7S,De",
        "Bidder,Bid,Suit,Tricks / Vi,8,hearts,9 / De,7,spades,6",
        "Bidder,Bid,Tricks,Vi,De / Vi,8H,9,300,10 / De,7S,6,40,-140 / Total,,,340,-130",
        "Bidder,Bid,Tricks,Vi,De / Vi,8H,9,300,10 / De,7S,6,340,-130",
        "Bidder,Bid,Tricks,Notes / Vi,8H,9,close / De,7S,6, / Total,340,-130,",
        "Bidder,Bid,Vi,De / Vi,8H,9,1 / De,7S,4,6",
        "Bidder,Bid,Vi tricks,De tricks / Vi,8H,9,1 / De,7S,4,6",
        "Vi,De / 300,10 / 40,-140",
    ],
)
def test_layouts(text):
    assert totals(read(text, "five-hundred")) == {"Vi": 340, "De": -130}


def test_a_side_is_known_however_it_is_spelled_and_whatever_its_name():
    text = "Bidder,Bid,Tricks / PAR,6S,6 / Total.,6S,6 / Par,6S,6 / Total,6S,6"
    assert totals(read(text, "five-hundred")) == {"Par": 160, "Total": 160}


@pytest.mark.parametrize(
    ("bidder", "sides"), [("They", ["We", "They"]), ("Vi", ["Vi", "De"]), ("Ann", ["Ann", "They"])]
)
def test_a_side_that_never_bid_is_still_there(bidder, sides):
    found = totals(read(f"Bidder,Bid,Tricks / {bidder},6S,7", "five-hundred"))
    assert list(found) == sides
    assert (found.pop(bidder), *found.values()) == (40, 30)


def test_three_players_with_a_column_of_tricks_each():
    text = "Bidder,Bid,Tricks: Ann,Tricks: Bo,Tricks: Cy / Bo,7D,2,7,1"
    assert totals(read(text, "five-hundred")) == {"Ann": 20, "Bo": 180, "Cy": 10}


def test_only_a_made_contract_wins_in_australia():
    text = "Bidder,Bid,Tricks / We,10D,10 / They,7S,7"
    assert read(text, "five-hundred").pad.winners == [0]
    assert read(text, "five-hundred-australian").pad.winners == []


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("Bidder,Bid,Tricks / We,8X,9", "Row 2, column B (Bid)", "“8X” is not a bid"),
        ("Bidder,Bid,Tricks / We,8H,11", "Row 2, column C (Tricks)", "11"),
        ("Bidder,Bid,Tricks / We,8H,", "Row 2, column C (Tricks)", "empty"),
        ("Bidder,Bid,Tricks / We,8H,8 / ,7S,7", "Row 3, column A (Bidder)", "not one of"),
        ("Bidder,Bid,Tricks / We,6S,6 / They,6S,6 / Thye,6S,6", "Row 2, column C", "Thye"),
        ("Bidder,Bid,Tricks,We,They / We,8H,9,320,10", "Row 2, column D (We)", "score 300"),
        ("Bidder,Bid,Tricks / We,8H,9 / Total,300,20", "Row 3, column C", "add up to 10"),
        ("Bidder,Bid / We,8H", "Row 1, column A", "Tricks"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, place, cause):
    with pytest.raises(BadNotation) as refusal:
        read(text, "five-hundred")
    assert str(refusal.value).startswith(place)
    assert cause in str(refusal.value)
