"""Bad input is refused with the right kind of error, in words that name the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortbord
from kortbord import BadNotation, IllegalMove, InvalidRules

WORDS = (
    "draw take stop meld add swap discard call pass bid bury name play flip knock peek trade skip"
)
WORDS += " X X= X=K X=8H X=X 4D 10♥ as 0 1 99 -1 1.3 . ² ٣ 7H 6NT 11S misere S " + "9" * 150
TEXTS = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5).map(" ".join)


def test_a_refusal_names_the_rule():
    deal = kortbord.arrange(kortbord.rules("femhundra", target=300), ["KS AS 2S", "3C"])
    deal.play(0, "draw")
    with pytest.raises(IllegalMove) as refusal:
        deal.play(0, "meld 2S AS KS")
    assert str(refusal.value) == "King, ace, two is not a run in Femhundra."
    assert refusal.value.code == "round_the_corner"


def test_a_refusal_says_when_a_house_rule_is_the_cause():
    deal = kortbord.arrange(kortbord.rules("danish-500", wrap_runs=False), ["KS AS 2S", "3C"])
    deal.play(0, "draw")
    with pytest.raises(IllegalMove, match="in these house rules"):
        deal.play(0, "meld KS AS 2S")


@pytest.mark.parametrize(
    ("preset", "move", "error"),
    [
        ("femhundra", "", BadNotation),
        ("femhundra", "knock", BadNotation),
        ("femhundra", "take", BadNotation),
        ("femhundra", "discard 1S", BadNotation),
        ("femhundra", None, BadNotation),
        ("femhundra", "take 0", IllegalMove),
        ("femhundra", "take 999", IllegalMove),
        ("five-hundred", "bid 7", BadNotation),
        ("five-hundred", "bid 5H", IllegalMove),
        ("five-hundred", "bid 11NT", IllegalMove),
        ("golf-6", "peek 1", BadNotation),
        ("golf-6", "flip 6", IllegalMove),
    ],
)
def test_unreadable_and_illegal_moves_differ(preset, move, error):
    with pytest.raises(error):
        kortbord.Deal(kortbord.rules(preset), 4, seed=1).play(0, move)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("500", {}, "femhundra.*danish-500.*500-rum.*five-hundred"),
        ("femhundre", {}, "Try: femhundra"),
        ("femhundra", {"joker": 1}, "Try: jokers"),
        ("femhundra", {"preset": "golf-6"}, "no option “preset”"),
        ("femhundra", {"jokers": 4}, "0…3"),
        ("femhundra", {"jokers": True}, "0…3"),
        ("femhundra", {"jokers": None}, "0…3"),
        ("femhundra", {"wrap_runs": 1}, "true, false"),
        ("femhundra", {"pile_take": ["whole"]}, "whole, top_or_whole"),
        ("golf-6", {"cards": 4}, "no opening flips"),
        ("golf-6", {"matches": "lines"}, "nine cards"),
    ],
)
def test_bad_rules(name, options, words):
    with pytest.raises(InvalidRules, match=words):
        kortbord.rules(name, **options)


@pytest.mark.parametrize(
    ("preset", "hands", "places", "words"),
    [
        ("femhundra", ["AS", "AS"], {}, "ace of spades appears 2 times"),
        ("femhundra", ["AS", "X"], {}, "no jokers"),
        ("femhundra", ["AS", ""], {}, "at least one card"),
        ("femhundra", ["AS", "2S"], {"kitty": "3S"}, "no kitty"),
        ("femhundra", ["AS"], {}, "2 to 8 players"),
        ("golf-4", ["AS 2S 3S", "AH 2H 3H 4H"], {}, "exactly 4"),
    ],
)
def test_impossible_arrangements(preset, hands, places, words):
    with pytest.raises(InvalidRules, match=words):
        kortbord.arrange(kortbord.rules(preset), hands, **places)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(["danish-500", "five-hundred", "cambio"]), TEXTS)
def test_any_text_is_played_counted_or_refused_in_one_line(preset, text):
    rules = kortbord.rules(preset)
    deal = kortbord.Deal(rules, 4, seed=1)
    deal.play(0, deal.legal_moves(0)[0])
    attempts = [
        lambda: deal.play(deal.to_act[0], text),
        lambda: kortbord.count(rules, table=text),
        lambda: kortbord.count(rules, layout=text),
    ]
    for attempt in attempts:
        try:
            attempt()
        except (BadNotation, IllegalMove) as error:
            assert len(str(error).splitlines()) == 1
