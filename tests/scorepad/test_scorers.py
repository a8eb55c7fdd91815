import random

import pytest

import kortbord
from kortbord import BadNotation
from kortbord.core.parts import Part
from kortbord.games import family_of
from kortbord.scorepad.lines import Entry, SideEntry
from kortbord.scorepad.scorers import scorer_for


def scorer(preset: str, sides: int = 2, **options):
    return scorer_for(kortbord.rules(preset, **options), sides)


def test_rummy_is_counted_three_ways_with_bonus_and_fines():
    sides = (
        SideEntry(table="QS QH QD, 5H 6H 7H"),
        SideEntry(table=40, hand=25, fines=2),
        SideEntry(score=-15),
        SideEntry(table="9S", hand="X AC"),
    )
    counts = scorer("danish-500", 4, going_out_bonus=50).count(Entry(sides, ender=0), [0] * 4)
    assert [count.score for count in counts] == [95, -85, -15, -35]
    assert not any(count.doubt for count in counts)


@pytest.mark.parametrize(("other", "knocker_scores"), [(5, 11), (6, 6), (7, 6)])
def test_the_knocker_pays_only_if_beaten(other, knocker_scores):
    entry = Entry((SideEntry(layout="A 2 / 3 KH"), SideEntry(other)), ender=0)
    assert scorer("cabo").line(entry, ["Ann", "Bo"], [0, 0]).scores == (knocker_scores, other)


@pytest.mark.parametrize(
    ("preset", "options", "written", "doubt"),
    [
        ("femhundra", {}, SideEntry(42), "steps of 5"),
        ("femhundra", {}, SideEntry(table=42, hand=2), "steps of 5"),
        ("femhundra", {}, SideEntry(2000), "from -380 to 380"),
        ("femhundra", {}, SideEntry(hand="AS AS"), "at most 1"),
        ("femhundra", {"going_out_bonus": 2}, SideEntry(42), None),
        ("500-rum", {}, SideEntry(42), None),
        ("five-hundred", {}, SideEntry(45), "steps of 10"),
        ("golf-6", {}, SideEntry(61), "from -8 to 60"),
    ],
)
def test_impossible_scores_are_queried(preset, options, written, doubt):
    count = scorer(preset, **options).count(Entry((written, SideEntry())), [0, 0])[0]
    assert doubt in str(count.doubt) if doubt else count.doubt is None


@pytest.mark.parametrize("preset", kortbord.presets())
def test_no_score_from_a_real_deal_is_queried(preset):
    judge, chance = scorer(preset, 3), random.Random(preset)
    for seed in range(3):
        deal = kortbord.Deal(judge.rules, 3, seed)
        while not deal.is_over:
            deal.play(seat := deal.to_act[0], chance.choice(deal.legal_moves(seat)))
        assert [judge.doubt(score) for score in deal.scores] == [None] * 3


@pytest.mark.parametrize(
    ("preset", "written", "cause"),
    [
        ("femhundra", SideEntry(table="KS AS 2S"), "Ann: King, ace, two is not a run"),
        ("femhundra", SideEntry(table=20, hand=5), "no cards left"),
        ("femhundra", SideEntry(table=-20), "without a minus"),
        ("femhundra", SideEntry(5, fines=1), "not a whole deal"),
        ("femhundra", SideEntry(5, table=5), "not a whole deal"),
        ("femhundra", SideEntry(), "not a whole deal"),
        ("femhundra", SideEntry(10**9), "at most"),
        ("golf-6", SideEntry(layout="7 K"), "rows"),
        ("golf-6", SideEntry(table=5), "not a whole deal"),
    ],
)
def test_entries_that_cannot_be_counted(preset, written, cause):
    with pytest.raises(BadNotation, match=cause):
        scorer(preset).line(Entry((written, SideEntry(0)), ender=0), ["Ann", "Bo"], [0, 0])


@pytest.mark.parametrize(
    ("preset", "cards", "trumps", "ruling", "rule"),
    [
        ("femhundra", "KS AS 2S", "", "Not a meld", "not a run in Femhundra"),
        ("danish-500", "KS AS 2S", "", "A run, worth 30", "round the corner"),
        ("500-rum", "AH 2H 3H", "", "A run, worth 6", "low or high"),
        ("500-rum", "7H 7S X", "", "A set, worth 29", "different suits"),
        ("femhundra", "7H 7S", "", "Not a meld", "at least three"),
        ("femhundra", "7H 7S X", "", "Not a meld", "no jokers"),
        ("five-hundred", "AH JD KH", "H", "The jack of diamonds wins", "left bower"),
        ("five-hundred", "JD JH", "H", "The jack of hearts wins", "right bower"),
        ("five-hundred", "JH X", "H", "The joker wins", "highest trump"),
        ("five-hundred", "AS 4H", "H", "The four of hearts wins", "highest trump wins"),
        ("five-hundred", "5S AH JC 6S", "NT", "The six of spades wins", "suit led"),
        ("five-hundred", "AS X", "NT", "The joker wins", "none of that suit"),
        ("five-hundred", "AS 13S", "NT", "Not a possible trick", "red thirteens"),
        ("five-hundred", "TH 11H 13H 12H 9H 2S", "NT", "The thirteen of hearts wins", "suit led"),
        ("five-hundred", "TH 11H 13H 12H 2H 3S", "NT", "The thirteen of hearts wins", "suit led"),
        ("cambio-snap", "KH 2 3 4 5", "", "The layout scores 13", "Every card counts"),
        ("cambio-snap", "-", "", "The layout scores 0", "An ace is 1"),
        ("golf-6", "7 K 5 / 7 4 3", "", "The layout scores 12", "A column all of one rank"),
        ("cambio", "KH KS / X 2", "", "The layout scores 14", "a red king -1"),
    ],
)
def test_the_referee_rules_and_names_the_rule(preset, cards, trumps, ruling, rule):
    rules = kortbord.rules(preset)
    verdict = Part.REFEREE.of(family_of(rules).name)(rules, cards, trumps)
    assert str(verdict.ruling).startswith(ruling)
    assert rule in str(verdict.rule)
    assert verdict.is_allowed != ruling.startswith("Not")


def test_a_knock_is_judged_among_those_who_played():
    entry = Entry((SideEntry(is_absent=True), SideEntry(8), SideEntry(5)), ender=1)
    line = scorer("golf-4", 3, wrong_knock="double").line(entry, [*"ABC"], [0] * 3)
    assert line.scores == (None, 16, 5)
